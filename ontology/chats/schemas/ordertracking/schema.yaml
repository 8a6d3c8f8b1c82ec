name: ordertracking
domains:
  order:
    slots:
      ref: {description: order reference, open: true}
      old_addr: {description: address currently on the order, open: true}
      new_addr: {description: address the order should go to instead, open: true}
      bill_addr: {description: address for the receipt, open: true}
      speed: {description: shipping service, values: [economy, standard, express]}
      signature: {description: someone must sign for it, values: [yes, no]}
      not_before: {description: earliest delivery time, type: time, open: true}
      not_after: {description: latest delivery time, type: time, open: true}
      updates: {description: how the customer hears about progress, values: [sms, email, whatsapp, phone call]}
