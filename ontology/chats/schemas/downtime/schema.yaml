name: downtime
domains:
  stop:
    slots:
      machine: {description: factory machine that stopped, open: true}
      cause: {description: why it stopped, values: [jam, power cut, no material, overheating]}
      from: {description: time it stopped, type: time, open: true}
      until: {description: time it restarted, type: time, open: true}
      scrap: {description: units spoiled, type: number, open: true}
      logged_by: {description: who reports the stoppage, open: true}
  service:
    slots:
      machine: {description: machine to be serviced, open: true}
      task: {description: maintenance job, open: true, values: [lubrication, calibration]}
      tech: {description: who does the maintenance, open: true}
      isolate: {description: must the machine be locked out first, values: ["yes", "no"]}
