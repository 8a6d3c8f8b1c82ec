name: motorhomestore
domains:
  storage:
    slots:
      vehicle: {description: what is being stored, values: [caravan, motorhome, trailer, horsebox]}
      length_ft: {description: overall length in feet, type: number, open: true}
      bay: {description: kind of space, values: [outdoor, covered, indoor]}
      hookup: {description: mains power at the bay, values: [yes, no]}
      in_date: {description: date storage begins, open: true}
      out_date: {description: date storage ends, open: true}
      owner: {description: account holder for the storage, open: true}
  service:
    slots:
      job: {description: workshop job, values: [damp check, gas test, winterising, wash]}
      vehicle: {description: what is being serviced, values: [caravan, motorhome, trailer, horsebox]}
      date: {description: date of the work, open: true}
      bill_to: {description: who pays for the work, open: true}
