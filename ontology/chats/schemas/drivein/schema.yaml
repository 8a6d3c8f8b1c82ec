name: drivein
domains:
  screening:
    slots:
      film: {description: film to watch at the drive-in, open: true}
      night: {description: night of the screening, values: [thursday, friday, saturday, sunday]}
      showtime: {description: start of the film, type: time, open: true}
      vehicle: {description: what you arrive in, values: [car, suv, pickup, van]}
      occupants: {description: people in the vehicle, type: number, open: true}
      radios: {description: loan radios for the film's sound, type: number, open: true}
      blankets: {description: blankets borrowed, type: number, open: true}
      subtitles: {description: subtitled showing wanted, values: [yes, no]}
      member_id: {description: loyalty number, open: true}
