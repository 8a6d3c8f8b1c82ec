name: runcoach
domains:
  plan:
    slots:
      runner: {description: Name of the runner being coached., open: true}
      distance: {description: Race distance they are training for., values: [5k, 10k, half marathon, marathon]}
      race: {description: Name of the event they have entered., open: true}
      runs_pw: {description: Runs per week., type: number, open: true}
      long_day: {description: Day of the weekly long run., kind: day}
      rest_day: {description: Day with no training., kind: day}
      surface: {description: What they mostly run on., values: [road, trail, treadmill, track]}
      call_time: {description: Time of the coach's weekly phone call., type: time, open: true}
      has_watch: {description: Owns a GPS watch., values: [yes, no]}
kinds:
  day: {values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
