name: university
kinds:
  term: {values: [autumn, spring, summer]}
  campus: {values: [city, lakeside, north]}
domains:
  enrolment:
    slots:
      course: {description: module the student wants to take, open: true, values: [Algebra, Microeconomics]}
      term: {description: term in which the module is taken}
      campus: {description: campus where it is taught}
      student_id: {description: student number, open: true}
      mode: {description: mode of study, values: [full time, part time]}
  resit:
    slots:
      subject: {description: exam to be taken again, open: true}
      term: {description: term of the resit}
      extra_time: {description: whether the candidate gets extra time, values: [yes, no]}
  transcript:
    slots:
      student_id: {description: student number on the transcript, open: true}
      copies: {description: how many copies to print, type: number, open: true}
      campus: {description: campus office for collection}
