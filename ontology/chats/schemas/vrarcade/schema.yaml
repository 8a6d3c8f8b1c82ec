name: vrarcade
domains:
  session:
    slots:
      experience: {description: virtual reality game played, open: true, values: [Zombie Siege, Deep Dive]}
      headsets: {description: players in the session, type: number, open: true}
      mins: {description: session length in minutes, values: ["30", "60", "90"]}
      day: {description: day of the session}
      start: {description: session start, type: time, open: true}
      glasses: {description: someone wears spectacles, values: [yes, no]}
  takehome:
    slots:
      console: {description: games console rented for home, values: [playstation, xbox, switch]}
      pads: {description: controllers included, type: number, open: true}
      game: {description: game supplied with the console, open: true}
      collect_day: {description: day the console is collected, kind: day}
      return_day: {description: day the console is brought back, kind: day}
kinds:
  day: {values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
