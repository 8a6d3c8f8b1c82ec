name: robotvac
domains:
  vacuum:
    slots:
      room: {description: room to vacuum, open: true, values: [kitchen, hallway]}
      suction: {description: suction power, values: [quiet, normal, max]}
      time: {description: when the vacuum starts, type: time, open: true}
      mop: {description: also mop the floor, values: [yes, no]}
  washer:
    slots:
      cycle: {description: wash programme, values: [cotton, wool, quick, delicates]}
      temp: {description: water temperature, values: [20, 30, 40, 60, 90]}
      time: {description: when the wash starts, type: time, open: true}
      extra_rinse: {description: rinse one more time, values: [yes, no]}
