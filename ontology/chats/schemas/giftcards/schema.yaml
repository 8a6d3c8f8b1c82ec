name: giftcards
domains:
  voucher:
    slots:
      sender: {description: name shown as the giver, open: true}
      recipient: {description: name of the person receiving the voucher, open: true}
      amount: {description: value of the voucher, type: number, open: true}
      format: {description: how it is issued, values: [email, plastic card, printable]}
      occasion: {description: theme of the design, values: [birthday, wedding, christmas, thank you, new baby]}
      msg: {description: personal message, open: true}
      send_time: {description: time of day it is sent, type: time, open: true}
  topup:
    slots:
      card_no: {description: code of the existing card being topped up, open: true}
      amount: {description: money added to the card, type: number, open: true}
      holder: {description: owner of the existing card, open: true}
      auto: {description: repeat the top-up every month, values: ["yes", "no"]}
