name: wills
domains:
  will:
    slots:
      testator: {description: person whose will it is, open: true}
      executor: {description: person who will carry out the will, open: true}
      heir: {description: who inherits the estate, open: true}
      children: {description: number of children, type: number, open: true}
  poa:
    slots:
      donor: {description: person granting the power of attorney, open: true}
      attorney: {description: person given the power to act, open: true}
      covers: {description: decisions the power covers, values: [money, welfare, both]}
  signing:
    slots:
      where: {description: where the papers are signed, values: [office, home, online]}
      time: {description: time of the signing, type: time, open: true}
      witnesses: {description: should the firm supply witnesses, values: ["yes", "no"]}
