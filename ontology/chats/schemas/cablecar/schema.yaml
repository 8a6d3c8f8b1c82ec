name: cablecar
domains:
  ascent:
    slots:
      date: {description: date of the cable car ride, open: true}
      up_time: {description: time going up, type: time, open: true}
      down_time: {description: time coming down, type: time, open: true}
      n_adult: {description: adults riding, type: number, open: true}
      n_child: {description: children riding, type: number, open: true}
      cabin: {description: type of cabin, values: [shared, private, glass floor]}
      dog: {description: a dog is coming, values: [yes, no]}
      resident_no: {description: local resident discount card number, open: true}
