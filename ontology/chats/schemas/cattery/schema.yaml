name: cattery
domains:
  boarding:
    slots:
      cat: {description: name of the cat staying, open: true}
      check_in: {description: date the cat arrives, open: true}
      check_out: {description: date the cat goes home, open: true}
      pen: {description: type of pen, values: [standard, family, garden view]}
      food: {description: what the cat is fed, values: [wet, dry, raw]}
      jabs: {description: vaccinations are up to date, values: [yes, no]}
  grooming:
    slots:
      cat: {description: name of the cat being groomed, open: true}
      service: {description: grooming job, values: [brush, bath, claw trim, shave]}
      date: {description: date of the groom, open: true}
      slot: {description: appointment time, values: ["09:00", "11:00", "14:00", "16:00"]}
