name: tattoo
domains:
  tattoo:
    slots:
      design: {description: "what the picture is of", open: true, values: [swallow, rose]}
      placement: {description: "part of the body being inked", values: [arm, leg, back, chest]}
      artist: {description: "tattooist asked for", open: true}
      day: {description: "sitting day", values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
      time: {description: "sitting time", type: time, open: true}
  piercing:
    slots:
      site: {description: "what gets pierced", values: [ear, nose, navel, eyebrow]}
      metal: {description: "jewellery material", values: [titanium, gold, steel]}
      day: {description: "piercing day", values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
      time: {description: "piercing time", type: time, open: true}
  deposit:
    slots:
      amount: {description: "sum paid up front", open: true}
      payer: {description: "name on the card", open: true}
