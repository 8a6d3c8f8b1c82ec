name: forecast
domains:
  weather:
    slots:
      city: {description: place to get the forecast for, open: true}
      day: {description: day of the forecast}
      units: {description: temperature scale, values: [celsius, fahrenheit]}
  alert:
    slots:
      city: {description: place to watch, open: true}
      day: {description: day the alert is sent}
      about: {description: weather to be warned about, values: [rain, snow, wind, frost, heat]}
      time: {description: when to send the alert, type: time, open: true}
      sound: {description: should the alert make a sound, values: [yes, no]}
kinds:
  day: {values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
