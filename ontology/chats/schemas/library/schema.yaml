name: library
domains:
  loan:
    slots:
      title: {description: title of the book to borrow, open: true}
      format: {description: edition wanted, values: [print, ebook, audiobook, large print]}
      branch: {description: branch where the book is picked up, values: [central, riverside, hillview]}
      card: {description: library card number, open: true, values: [L20481, L99310]}
  room:
    slots:
      branch: {description: branch of the study room, values: [central, riverside, hillview]}
      date: {description: date of the room booking, open: true, values: [4 June, 28/03/2026]}
      start: {description: when the booking begins, type: time, open: true}
      end: {description: when the booking finishes, type: time, open: true}
      people: {description: group size, values: [1, 2, 3, 4, 5, 6]}
  renewal:
    slots:
      title: {description: book being renewed, open: true}
      card: {description: card the book is out on, open: true}
