name: newspaper
domains:
  subscription:
    slots:
      edition: {description: how the paper is read, values: [print, digital, both]}
      address: {description: where the paper is delivered, open: true}
      start: {description: date of the first issue, open: true}
      email: {description: subscriber's e-mail, open: true}
  pause:
    slots:
      from: {kind: start, description: first date without a paper, open: true}
      until: {kind: start, description: date the paper resumes, open: true}
  advert:
    slots:
      section: {description: classified section, values: [for sale, jobs, announcements, lost and found]}
      headline: {description: heading of the advert, open: true}
      date: {kind: start, description: date the advert first runs, open: true}
      weeks: {description: how many weeks it runs, type: number, open: true}
      email: {description: e-mail for replies to the advert, open: true}
kinds:
  start: {open: true}
