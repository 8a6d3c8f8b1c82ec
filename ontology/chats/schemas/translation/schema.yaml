name: translation
kinds:
  date: {open: true}
  language: {open: true, values: [English, French, Spanish]}
domains:
  document:
    slots:
      type: {description: what kind of document is to be translated, open: true}
      source: {kind: language, description: language it is written in now}
      target: {kind: language, description: language it should be put into}
      pages: {description: page count, type: number, open: true}
      certified: {description: needs an official stamp, values: [yes, no]}
      due: {kind: date, description: date the translation is needed by}
  interpreter:
    slots:
      language: {description: foreign language the interpreter must speak}
      date: {description: date of the assignment, open: true}
      time: {description: time of the assignment, type: time, open: true}
      venue: {description: where the interpreter is needed, open: true}
