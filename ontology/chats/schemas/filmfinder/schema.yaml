name: filmfinder
domains:
  film:
    slots:
      genre: {description: kind of film}
      actor: {description: someone who stars in the film, open: true}
      director: {description: who directed it, open: true}
      year: {description: year of release, type: number, open: true}
      subtitles: {description: show subtitles, values: [yes, no]}
  series:
    slots:
      title: {description: name of the TV show, open: true}
      genre: {description: kind of TV show}
      actor: {description: someone who stars in the show, open: true}
      season: {description: season number, type: number, open: true}
      episode: {description: episode number, type: number, open: true}
kinds:
  genre: {values: [comedy, horror, action, romance, science fiction, documentary]}
