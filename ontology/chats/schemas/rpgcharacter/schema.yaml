name: rpgcharacter
domains:
  hero:
    slots:
      name: {description: name of the character, open: true}
      race: {description: the character's people, values: [human, elf, dwarf, orc]}
      class: {description: the character's job, values: [fighter, wizard, rogue, cleric]}
      level: {description: character level, type: number, open: true}
      weapon: {description: weapon carried, open: true, values: [sword, bow]}
  shop:
    slots:
      item: {description: item to buy, open: true}
      qty: {description: how many to buy, type: number, open: true}
      owner: {description: character who receives the item, open: true}
      magic: {description: should the item be enchanted, values: [yes, no]}
