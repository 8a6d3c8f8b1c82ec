name: newsfeed
domains:
  news:
    slots:
      topic: {description: what the stories are about, open: true}
      source: {description: news outlet, open: true}
      stories: {description: how many stories, type: number, open: true}
      read_aloud: {description: speak the stories, values: [yes, no]}
  digest:
    slots:
      topic: {description: subject of the regular summary, open: true}
      how_often: {description: how often it is sent, values: [daily, weekly, monthly]}
      time: {description: when it is sent, type: time, open: true}
      email: {description: address it goes to, open: true}
