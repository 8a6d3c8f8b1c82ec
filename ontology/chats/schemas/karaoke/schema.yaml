name: karaoke
domains:
  booth:
    slots:
      theme: {description: decor of the private room, values: [disco, tokyo, jungle, rock]}
      singers: {description: size of the group, type: number, open: true}
      from_time: {description: when the session begins, type: time, open: true}
      until: {description: when the session ends, type: time, open: true}
      host: {description: name on the room booking, open: true}
  bar:
    slots:
      drink: {description: drink to be brought to the room, open: true, values: [prosecco, lager]}
      glasses: {description: number of glasses, type: number, open: true}
      bring_at: {description: time the drinks are served, type: time, open: true}
  contest:
    slots:
      performer: {description: person entering the singing contest, open: true}
      song: {description: title of the contest song, open: true}
      duet: {description: is the entry a duet, values: [yes, no]}
