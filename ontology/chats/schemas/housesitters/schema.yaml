name: housesitters
domains:
  sit:
    slots:
      home: {description: address of the house being looked after, open: true}
      first_night: {description: date the sitter moves in, open: true}
      last_night: {description: date of the sitter's final night, open: true}
      sitter: {description: house sitter's name, open: true}
      animals: {description: animals to care for, values: [nothing, dogs, cats, poultry, fish]}
      guests_ok: {description: The sitter may have visitors., values: ["yes", "no"]}
  plants:
    slots:
      home: {description: address where plants are watered, open: true}
      where: {description: where the plants grow, values: [indoors, balcony, greenhouse, garden]}
      visits: {description: watering visits per week, type: number, open: true}
      from_date: {description: date watering starts, open: true}
      helper: {description: who does the watering, open: true}
