name: walkingtours
domains:
  walk:
    slots:
      route: {description: subject of the guided walk, values: [ghosts, street art, food, architecture]}
      lang: {description: language the guide speaks}
      date: {description: date of the walk, open: true}
      meet_time: {description: time to meet the guide, type: time, open: true}
      walkers: {description: how many people join, type: number, open: true}
      step_free: {description: the route must avoid stairs, values: [yes, no]}
  audioguide:
    slots:
      lang: {description: language of the recording}
      headsets: {description: number of headsets, type: number, open: true}
      date: {description: date the headsets are borrowed, open: true}
      deliver_to: {description: hotel or address the headsets are sent to, open: true}
kinds:
  lang: {values: [english, spanish, german, french, mandarin]}
