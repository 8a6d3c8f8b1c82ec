name: gameserver
domains:
  world:
    slots:
      name: {description: name of the game world to create, open: true}
      mode: {description: game mode, values: [survival, creative, adventure]}
      max_players: {description: player limit, type: number, open: true}
      pvp: {description: players can fight each other, values: [yes, no]}
      admin: {description: player who runs the world, open: true}
  invite:
    slots:
      player: {description: player to invite, open: true}
      world: {description: world they are invited to, open: true}
      day: {description: day to play, values: [thursday, friday, saturday, sunday]}
      time: {description: time to play, type: time, open: true}
