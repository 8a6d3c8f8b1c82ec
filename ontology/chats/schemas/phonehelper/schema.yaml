name: phonehelper
domains:
  text:
    slots:
      to: {description: who gets the text, open: true}
      body: {description: words of the message, open: true}
      app: {description: app used to send it, values: [sms, whatsapp, email]}
      send_at: {description: when to send it, type: time, open: true}
  call:
    slots:
      contact: {description: who to call, open: true}
      video: {description: is it a video call, values: [yes, no]}
      line: {description: which of their numbers, values: [mobile, home, work]}
      time: {description: when to call, type: time, open: true}
