name: marquee
domains:
  tent:
    slots:
      style: {description: type of marquee, values: [pole, frame, tipi, stretch]}
      capacity: {description: guests it must hold, type: number, open: true}
      site: {description: where it is put up, open: true}
      up_date: {description: date it is erected, open: true}
      down_date: {description: date it is taken down, open: true}
      heated: {description: heaters included, values: [yes, no]}
  furniture:
    slots:
      chairs: {description: number of chairs, type: number, open: true}
      tables: {description: number of tables, type: number, open: true}
      delivery_date: {description: date the furniture arrives, open: true}
  survey:
    slots:
      address: {description: place the surveyor visits to measure, open: true}
      time: {description: time of the measuring visit, type: time, open: true}
