name: outofoffice
domains:
  away:
    slots:
      first_day: {description: first date the auto-reply is on, open: true}
      last_day: {description: last date the auto-reply is on, open: true}
      message: {description: text of the auto-reply, open: true}
      cover: {description: colleague named as the contact, open: true}
      forward_to: {description: colleague who receives forwarded mail, open: true}
      audience: {description: who gets the auto-reply, values: [colleagues, outsiders, everyone]}
      decline: {description: automatically turn down meeting invitations, values: ["yes", "no"]}
      status: {description: label shown on the profile, values: [holiday, sick, training, travelling]}
