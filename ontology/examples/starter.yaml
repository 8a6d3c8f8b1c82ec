# The tracker reads each description, so use plain words.
name: day-out

kinds:  # what several slots share
  day:
    values: [monday, tuesday, wednesday, thursday,
             friday, saturday, sunday]

domains:
  boat:
    slots:
      craft:
        description: kind of boat to hire
        values: [canoe, kayak, rowing boat, punt]
        required: true  # the system asks for it
      day:
        description: day of the boat hire
        required: true
      start:
        description: time at which the boat hire starts
        type: time
      name:
        description: name of the person who hires the boat
        open: true  # takes any words
  picnic:
    slots:
      day:
        description: day of the picnic
        required: true
      people:
        description: number of people at the picnic
        type: number
        required: true
