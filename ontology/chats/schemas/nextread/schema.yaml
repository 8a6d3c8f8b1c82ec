name: nextread
domains:
  ebook:
    slots:
      title: {description: title of the book to read, open: true}
      author: {description: who wrote the ebook, open: true}
      genre: {description: kind of book, values: [crime, fantasy, history, poetry, biography]}
      max_pages: {description: longest length in pages, type: number, open: true}
      free: {description: only free books, values: [yes, no]}
  audio:
    slots:
      title: {description: title of the audiobook, open: true}
      author: {description: who wrote the audiobook, open: true}
      narrator: {description: who reads it aloud, open: true}
      chapter: {description: chapter to play, type: number, open: true}
