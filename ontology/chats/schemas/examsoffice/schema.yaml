name: examsoffice
domains:
  resit:
    slots:
      candidate: {description: student retaking the exam, open: true}
      subject: {description: exam being retaken, open: true, values: [maths, biology, history]}
      series: {description: exam season, values: [summer, autumn, winter]}
      extra_time: {description: is the student entitled to extra time, values: ["yes", "no"]}
  remark:
    slots:
      candidate: {description: student whose paper is marked again, open: true}
      subject: {description: paper to be marked again, open: true, values: [maths, biology, history]}
  invig:
    slots:
      staff: {description: invigilator on duty, open: true}
      room: {description: room they supervise, open: true}
      start: {description: duty begins, type: time, open: true}
      finish: {description: duty ends, type: time, open: true}
