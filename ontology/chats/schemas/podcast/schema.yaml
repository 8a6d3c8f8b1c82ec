name: podcast
domains:
  episode:
    slots:
      title: {description: title of the podcast episode, open: true}
      guest: {description: person interviewed, open: true}
      release_day: {description: day the episode goes out, kind: day}
      explicit: {description: contains strong language, values: [yes, no]}
      category: {description: directory category, values: [comedy, true crime, business, science, history]}
  edit:
    slots:
      due_day: {description: day the edited audio is due, kind: day}
      length_min: {description: target running time in minutes, type: number, open: true}
      format: {description: audio file type, values: [mp3, wav, flac]}
  promo:
    slots:
      platform: {description: social network for the teaser, values: [instagram, tiktok, youtube]}
      caption: {description: text posted with the teaser, open: true}
      day: {description: day the teaser is posted}
      post_time: {description: time the teaser is posted, type: time, open: true}
kinds:
  day: {values: [monday, tuesday, wednesday, thursday, friday]}
