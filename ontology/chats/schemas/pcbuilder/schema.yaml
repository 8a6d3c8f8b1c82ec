name: pcbuilder
domains:
  pc:
    slots:
      use: {description: what the computer is for, values: [gaming, office, video editing, programming]}
      cpu: {description: processor maker, values: [intel, amd]}
      ram_gb: {description: memory in GB, values: [8, 16, 32, 64]}
      budget: {description: most to spend on the computer, type: number, open: true}
      colour: {description: case colour, open: true}
  keyboard:
    slots:
      brand: {description: keyboard maker, open: true}
      colour: {description: keyboard colour, open: true}
      backlit: {description: keys light up, values: [yes, no]}
      budget: {description: most to spend on the keyboard, type: number, open: true}
