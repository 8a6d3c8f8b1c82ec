name: onlineshop
domains:
  order:
    slots:
      product: {description: what the customer is buying, open: true}
      size: {description: clothing size ordered}
      quantity: {description: how many, type: number, open: true}
      address: {description: shipping address, open: true}
      gift_wrap: {description: gift wrapping wanted, values: [yes, no]}
  return:
    slots:
      order_code: {description: code of the order being sent back, open: true, values: [A-10023, ORD5561]}
      product: {description: what is being sent back, open: true}
      reason: {description: why it is returned, values: [too small, too big, faulty, unwanted]}
      address: {description: where the courier picks it up, open: true}
  restock:
    slots:
      product: {description: sold-out product to be told about, open: true}
      size: {description: size being waited for}
      email: {description: where to send the back-in-stock message, open: true}
kinds:
  size: {values: [small, medium, large, extra large]}
