name: toolshare
domains:
  borrow:
    slots:
      tool: {description: tool to borrow, open: true, values: [drill, ladder, sander]}
      member: {description: member borrowing it, open: true}
      out_day: {description: day the tool is taken, kind: day}
      back_day: {description: day the tool is returned, kind: day}
      demo: {description: wants to be shown how to use it, values: [yes, no]}
  donate:
    slots:
      tool: {description: tool being given to us, open: true}
      condition: {description: state of the donated tool, values: [new, used, broken]}
      donor: {description: who is giving it, open: true}
      day: {description: day the donation is dropped off}
  bench:
    slots:
      day: {description: day the workbench is reserved}
      hrs: {description: hours at the bench, type: number, open: true}
kinds:
  day: {values: [monday, wednesday, thursday, friday, saturday, sunday]}
