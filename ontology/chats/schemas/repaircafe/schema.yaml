name: repaircafe
domains:
  mend:
    slots:
      thing: {description: the broken object, open: true}
      table: {description: which repair table it goes to}
      owner: {description: whose object it is, open: true}
      age_yrs: {description: how old the object is in years, type: number, open: true}
      venue: {description: where the owner will bring it}
      time: {description: time the owner comes, type: time, open: true}
  helper:
    slots:
      name: {description: volunteer repairer, open: true}
      table: {description: table the volunteer works at}
      venue: {description: where the volunteer helps}
      own_tools: {description: volunteer brings their own tools, values: [yes, no]}
kinds:
  table: {values: [electronics, sewing, woodwork, bikes, sharpening]}
  venue: {values: [scout hut, methodist hall, old school]}
