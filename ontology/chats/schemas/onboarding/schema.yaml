name: onboarding
domains:
  starter:
    slots:
      name: {description: new employee, open: true}
      job_title: {description: their role, open: true}
      manager: {description: who they report to, open: true}
      buddy: {description: colleague who shows them around, open: true}
      first_day: {description: date they start, open: true}
  laptop:
    slots:
      os: {description: operating system, values: [windows, mac, linux]}
      signs: {description: who takes delivery of the laptop, open: true}
      date: {description: date the laptop is delivered, open: true}
      monitors: {description: extra screens, values: ["0", "1", "2", "3"]}
  induction:
    slots:
      date: {description: date of the welcome session, open: true}
      remote: {description: is the welcome session held online, values: ["yes", "no"]}
