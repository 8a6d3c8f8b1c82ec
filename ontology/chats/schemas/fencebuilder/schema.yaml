name: fencebuilder
domains:
  fence:
    slots:
      style: {description: kind of fence, values: [panel, picket, trellis, post and rail]}
      len_m: {description: length of the run in metres, type: number, open: true}
      ht_ft: {description: height in feet, values: ["3", "4", "5", "6"]}
      timber: {description: wood for the fence}
      stain: {description: colour the fence is stained, open: true}
      remove_old: {description: take away the existing fence, values: [yes, no]}
  deck:
    slots:
      width_m: {description: deck width in metres, type: number, open: true}
      depth_m: {description: how far the deck comes out in metres, type: number, open: true}
      timber: {description: wood for the deck}
      stain: {description: colour the deck is stained, open: true}
  gate:
    slots:
      timber: {description: wood for the gate}
      lock: {description: fit a lock on the gate, values: [yes, no]}
kinds:
  timber: {values: [pine, oak, cedar, larch]}
