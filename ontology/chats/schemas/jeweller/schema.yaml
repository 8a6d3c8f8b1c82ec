name: jeweller
domains:
  ring:
    slots:
      metal: {values: [gold, silver, platinum]}
      stone: {open: true, values: [diamond, ruby]}
      budget: {open: true}
      deadline: {open: true}
  engraving:
    slots:
      item: {open: true}
      text: {open: true}
      font: {values: [script, block, italic]}
      deadline: {open: true}
  repair:
    slots:
      item: {open: true}
      metal: {values: [gold, silver, platinum]}
      fault: {open: true}
