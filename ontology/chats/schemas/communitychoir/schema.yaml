name: communitychoir
domains:
  join:
    slots:
      singer: {description: name of the new singer, open: true}
      voice: {description: voice the person sings}
      reads_music: {description: can read sheet music, values: [yes, no]}
      group: {description: which choir to join, values: [youth, daytime, gospel, chamber]}
  score:
    slots:
      title: {description: song the sheet music is for, open: true}
      voice: {description: voice part of the sheet music}
      copies: {description: number of copies, type: number, open: true}
      large_print: {description: print it in big type, values: [yes, no]}
  solo:
    slots:
      singer: {description: who is auditioning for a solo, open: true}
      title: {description: song sung at the audition, open: true}
      slot: {description: audition time, values: ["10:00", "11:30", "18:00", "19:00", "20:30"]}
kinds:
  voice: {values: [soprano, alto, tenor, bass]}
