name: shredding
domains:
  paper:
    slots:
      from: {description: address where paper is collected for shredding, open: true}
      day: {description: paper collection day}
      time: {description: paper collection time, type: time, open: true}
      sacks: {description: sacks of paper, type: number, open: true}
      witness: {description: who watches the paper being shredded, open: true}
  drives:
    slots:
      from: {description: address where hard drives are collected, open: true}
      day: {description: hard drive collection day}
      time: {description: hard drive collection time, type: time, open: true}
      count: {description: hard drives to destroy, type: number, open: true}
      witness: {description: who watches the drives being destroyed, open: true}
  bins:
    slots:
      to: {description: address where lockable bins are delivered, open: true}
      day: {description: bin delivery day}
      count: {description: lockable bins wanted, type: number, open: true}
kinds:
  day: {values: [monday, tuesday, wednesday, thursday, friday]}
