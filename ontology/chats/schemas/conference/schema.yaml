name: conference
domains:
  registration:
    slots:
      attendee: {description: Name printed on the badge, open: true}
      affiliation: {description: University or company of the attendee, open: true}
      rate: {description: Fee category, values: [student, academic, industry]}
  talk:
    slots:
      title: {description: Title of the submitted talk, open: true}
      speaker: {kind: attendee, description: Person presenting}
      day: {description: Day the talk is scheduled, values: [wednesday, thursday, friday]}
      minutes: {description: Length of the talk in minutes, values: [10, 20, 45]}
  banquet:
    slots:
      name: {kind: attendee, description: Name on the dinner booking}
      day: {description: Evening of the conference dinner, values: [wednesday, thursday, friday]}
      diet: {description: Dietary requirement, values: [vegetarian, vegan, halal, kosher]}
      places: {description: Seats at the dinner, type: number, open: true}
kinds:
  attendee: {open: true}
