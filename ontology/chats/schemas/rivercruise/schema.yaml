name: rivercruise
domains:
  waterbus:
    slots:
      from_pier: {description: pier where you board, kind: pier}
      to_pier: {description: pier where you get off, kind: pier}
      leave_after: {description: earliest departure, type: time, open: true}
      arrive_by: {description: latest arrival, type: time, open: true}
      riders: {description: number of fares, type: number, open: true}
      bike: {description: taking a bicycle on board, values: [yes, no]}
  dinner_cruise:
    slots:
      pier: {description: pier the dinner boat leaves from}
      diners: {description: people dining, type: number, open: true}
      deck: {description: where the table is, values: [upper, lower]}
      occasion: {description: what is being celebrated, open: true, values: [birthday, anniversary]}
kinds:
  pier: {values: [old town, cathedral, docklands, botanic garden, tower]}
