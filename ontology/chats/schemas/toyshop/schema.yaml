name: toyshop
domains:
  toy:
    slots:
      category: {description: sort of toy, values: [building sets, dolls, puzzles, soft toys, vehicles, crafts]}
      child_age: {description: age of the child in years, type: number, open: true}
      theme: {description: character or subject the child loves, open: true}
      budget: {description: top price, type: number, open: true}
      batteries_ok: {description: toys that need batteries are acceptable, values: [yes, no]}
      child: {description: name of the child, open: true}
  layaway:
    slots:
      payer: {description: adult paying by instalments, open: true}
      deposit: {description: amount paid up front, type: number, open: true}
      weekly: {description: amount paid each week, type: number, open: true}
  wrapping:
    slots:
      print: {description: picture on the wrapping paper, open: true}
      tag_to: {description: who the tag is addressed to, open: true}
      tag_from: {description: who the tag says it is from, open: true}
