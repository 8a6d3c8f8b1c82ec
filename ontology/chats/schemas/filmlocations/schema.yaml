name: filmlocations
kinds:
  place: {open: true}
domains:
  scout:
    slots:
      setting: {description: "sort of place the script calls for", open: true, values: [castle, diner]}
      town: {description: "town to search in", kind: place}
      date: {description: "date of the recce", open: true}
  extras:
    slots:
      number: {description: "background actors needed", type: number, open: true}
      date: {description: "date they're on set", open: true}
      call: {description: "time they must report", type: time, open: true}
      town: {description: "town they report to", kind: place}
  catering:
    slots:
      meals: {description: "meals served from the truck", type: number, open: true}
      date: {description: "date of service", open: true}
      time: {description: "when the food is served", type: time, open: true}
