name: videogames
domains:
  game:
    slots:
      title: {description: name of the game, open: true}
      platform: {description: system the game runs on}
      genre: {description: type of game, values: [racing, puzzle, shooter, strategy, role playing]}
      max_price: {description: most to spend on the game, type: number, open: true}
      multiplayer: {description: can be played with others, values: [yes, no]}
  controller:
    slots:
      platform: {description: system the controller is for}
      colour: {description: controller colour, open: true, values: [black, white]}
      wireless: {description: works without a cable, values: [yes, no]}
      qty: {description: how many controllers, type: number, open: true}
kinds:
  platform: {values: [pc, playstation, xbox, switch]}
