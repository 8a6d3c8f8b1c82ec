# What the responder says. Each act has a few wordings, used in turn. What it listens for is in cues.yaml.
lines:
  greeting: ["Hello! I can help you with {things}."]
  help: ["I can help you with {things}. What are you looking for?"]
  go_on: ["What can I help you find?", "What else do you need?"]
  unheard: ["Sorry, I did not catch that.", "Sorry, I missed that."]
  agreed: ["Great.", "Lovely.", "Very good."]
  described: ["Okay, {things}.", "Right, {things}.", "Got it, {things}."]
  noted: ["Okay, I have noted {things}.", "Thanks, I have got {things}.", "Right, I have noted {things}."]
  set: ["Okay, I have set {things}.", "Thanks, I have set {things}."]
  changed: ["I have changed {things}.", "Okay, I have changed {things}."]
  waived: ["I will leave {things} open.", "Okay, I will keep {things} open."]
  removed: ["I have taken off {things}.", "Okay, I have dropped {things}."]
  named: ["the {label}"]
  to_value: ["the {label} to {value}"]
  for_domain: ["{things} for your {noun}"]
  unheld: ["This tracker can only hold listed values, so it may not have what you typed: it took the {label} to be {value}."]
  unheld_answer: ["This tracker can only hold listed values, and it found none for the {label} in that."]
  ask: ["What {label} would you like?", "Could you tell me the {label} for your {noun}?"]
  ask_count: ["How many {label}?", "How many {label} would you like?"]
  ask_yes_no: ["Do you need {label}?", "Would you like {label} with your {noun}?"]
  ask_described: ["Could you tell me the {description}?", "Can you give me the {description}?"]
  ask_described_count: ["How many {description}?"]
  ask_described_yes_no: ["{description}: yes or no?"]
  ask_choice: ["Which {label} would you like: {choices}?"]
  which: ["Which {label} do you mean: {choices}?"]
  examples: ["For example, {choices}."]
  own_words: ["Just type it in your own words."]
  yes_or_no: ["Please say yes or no."]
  exact: ["I need to know that to book."]
  same_place: ["The {noun} cannot start and end at the same place."]
  resume: ["Now back to your {noun}."]
  next: ["Now for your {noun}."]
  unfinished: ["Your request for {a_noun} is not finished, so nothing is booked for that."]
  wait: ["I will come to that next."]
  several: ["There are several matches.", "There are a few to choose from."]
  offer: ["I recommend {venue}.", "I would suggest {venue}.", "{venue} is a good choice."]
  found: ["I have found {venue}.", "Yes, I know {venue}."]
  unlisted: ["I have no details on {venue}, but we can go ahead with it."]
  differs: ["{venue} does not fit {things} that you asked for."]
  only: ["{venue} is the only one that matches."]
  no_other: ["I have nothing else that matches, but you can change what you asked for."]
  no_later: ["There is no later one that day."]
  no_earlier: ["There is no earlier one that day."]
  shall_book: ["Would you like me to book it?", "Shall I book it for you?"]
  shall_book_named: ["Shall I book {venue}?", "Would you like me to book {venue}?"]
  shall_book_plain: ["Shall I book your {noun}?", "Would you like me to book your {noun}?"]
  shall_rebook: ["Shall I update your booking?", "Would you like me to change the booking?"]
  suits: ["Does that work for you?", "Would that suit you?"]
  suits_named: ["Would {venue} suit you?"]
  unsure: ["I will not book without a clear yes.", "Just to be sure."]
  no_match: ["Sorry, nothing matches that. I have {choices}. Would you like one of those?",
    "I am afraid I have no match. For the {label} I have {choices}. Would one of those do?"]
  among_others: ["{choices}, among others"]
  no_match_but_one: ["Sorry, nothing matches that. For the {label} I only have {choices}. Would that do?"]
  no_match_yes_no: ["Sorry, nothing matches that. Could we leave the {label} open?"]
  no_match_at_all: ["Sorry, nothing matches that. Could you try a different {label}?"]
  no_match_still: ["I still have no match, so tell me if you would like to change anything."]
  book: ["I have made a pretend booking for your {noun} {details}."]
  book_venue: ["I have made a pretend booking at {venue} {details}."]
  rebook: ["Your earlier booking is replaced."]
  reference: ["The reference number is {reference}.", "Your reference number is {reference}."]
  booked_already: ["That is already booked."]
  stuck: ["I cannot finish without {things}, so tell me whenever you are ready."]
  settled: ["Lovely, enjoy your visit.", "Good, I hope you enjoy it."]
  declined: ["Okay, I will not book it.", "All right, I have not booked it."]
  passed: ["Okay, not that one."]
  left: ["Okay.", "All right."]
  kept: ["Okay, your booking stays as it was."]
  unanswered: ["I will leave it for now. Say \"book it\" whenever you are ready."]
  other: ["Would you like another suggestion?", "Shall I look for another?"]
  cancel: ["Okay, I have dropped your request for {a_noun}."]
  cancel_booking: ["Okay, I have cancelled your pretend booking for {a_noun}."]
  reset: ["Okay, let us start again."]
  no_fact: ["Sorry, I do not have that information."]
  more: ["Is there anything else I can help you with?", "Can I help with anything else today?",
    "Do you need anything else?"]
  bye: ["Thank you. Goodbye!", "Goodbye, and have a great day!"]

# Replies that the page offers as buttons.
suggestions:
  offer: ["Yes, please", "No, thanks"]
  another: [Something else]
  shift: [An earlier one, A later one]
  any: ["I don't mind"]
  waive: ["Any {label} is fine"]
  request: ["I need {a_noun}"]
  book: [Book it]
  bye: ["That's all, thanks"]
examples:
  time: ["09:30", "13:00", "18:45"]
  number: ["1", "2", "4"]

# A question from a slot's description, by the first pattern that fits. Any other description is a noun phrase.
questions:
  '(.*)\?': "{}?"
  '(?:whether or not|whether|true if|yes if|if) (.*)': "Could you tell me whether {}?"
  '(how (?:many|much) \w+|(?:which|what) \w+)': "{}?"
  '((?:what|which|where|when|who|why|how)\b.*?\b(?:do|does|would|should|will|are|can) (?:you|we|I)\b.*)': "{}?"
  '((?:what|which|where|when|who|whom|whose|why|how)\b.*)': "Could you tell me {}?"
  '((?:is|are|do|does|should|will|would|has|have|can) .*)': "{}?"
  '(?:the )?number of (\w+s|people|children)': "How many {}?"
  '(?:the|an?) (.*)': "Could you tell me the {}?"
  '((?:\w+ )?(?:name|day|date|time|type|kind|size|length|subject|address|number)(?: .*)?)': "What is the {}?"
  '((?:your|their|any) .*)': "Could you tell me {}?"

# Values that always take a capital, words inside a name that never do, and names that follow neither rule.
capitalised: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]
uncapitalised: [a, and, at, by, de, du, from, of, "on", the]
spellings: {adc theatre: ADC Theatre, hk fusion: HK Fusion, a and b guest house: A and B Guest House, home: home, work: work,
  station: the station, train station: the train station, airport: the airport, hospital: the hospital, office: the office,
  seafood: seafood, vegetarian: vegetarian, vegan: vegan, gastropub: gastropub, international: international, sushi: sushi,
  barbeque: barbeque, fusion: fusion, halal: halal, kosher: kosher, steakhouse: steakhouse, traditional: traditional}

# What can be asked about an offer, by the venues' column.
facts:
  address: {cues: [address, where is, "where's", where exactly, what street, which street], line: "The address is {}.",
    question: "What is the address?"}
  phone: {cues: [phone, telephone, contact number, their number, call them], line: "The phone number is {}."}
  postcode: {cues: [postcode, post code, postal code, zip code], line: "The postcode is {}."}
  fare: {cues: [how much, fare, price, cost, costs], line: "It costs {}.", question: "How much is it?"}
  entrance fee: {cues: [how much, fee, admission, entry, price, cost, free], line: "The entrance fee is {}.",
    question: "How much is it?"}
  duration: {cues: [how long, travel time, journey time, duration], line: "The journey takes {}."}
  leaveat: {cues: [leave, leaves, depart, departs, departure time], line: "It leaves at {}."}
  arriveby: {cues: [arrive, arrives, arrival, get in, get there], line: "It arrives at {}."}
  trainid: {cues: [train id, train number], line: "It is train {}."}
  internet: {cues: [wifi, wi fi, internet], lines: {"yes": "It has wifi.", "no": "It has no wifi."},
    question: "Does it have wifi?"}
  parking: {cues: [parking, car park, park], lines: {"yes": "It has parking.", "no": "It has no parking."}}
  stars: {cues: [star, stars, rating, rated], line: "It has {} stars."}
  pricerange: {cues: [how much, price, prices, cost, expensive, cheap, pricey], line: "It is in the {} price range."}
  area: {cues: [area, part of town, side of town, where is, "where's", central, centre, north, south, east, west],
    line: "It is in the {}."}
  food: {cues: [food, cuisine, serve], line: "It serves {} food."}
  type: {cues: [type, kind of, sort of, guest house, guesthouse], line: "It is listed under {}.",
    lines: {hotel: "It is a hotel.", guest house: "It is a guest house."}}

# By schema name and domain:
#   noun      what to call the thing                  order     the order of the questions
#   either    slots of which one is enough            exact     slots for which "any" will not do
#   distinct  two slots that must differ              proper    slots whose values take capitals
#   heads     values in place of the noun             examples  what to suggest from a long list
#   phrases   values as they follow the noun          booked    what a confirmation spells out, in order
#   lines     wordings that replace the general ones; an offer or a booking may name any column of its venue
schemas:
  multiwoz:
    attraction:
      noun: place to visit
      order: [type, area]
      proper: [name]
      lines:
        unlisted: ["I have no details on {venue}, but I have noted it."]
    hotel:
      noun: place to stay
      order: [area, pricerange, book day, book people, book stay]
      exact: [book day, book people, book stay]
      proper: [name]
      heads: {type: "{}"}
      phrases: {stars: "rated {} star|stars", book people: "for {} person|people", book day: "from {}",
        book stay: "for {} night|nights"}
      booked: [book people, book day, book stay]
    restaurant:
      noun: restaurant
      order: [food, area, pricerange, book day, book people, book time]
      exact: [book day, book people, book time]
      proper: [name, food]
      heads: {food: "{} restaurant"}
      phrases: {book people: "for {} person|people", book day: "on {}", book time: "at {}"}
      booked: [book people, book day, book time]
      lines:
        shall_book: ["Would you like me to book a table?", "Shall I reserve a table for you?"]
    taxi:
      noun: taxi
      order: [departure, destination, leaveat]
      either: [[leaveat, arriveby]]
      exact: [departure, destination]
      distinct: [departure, destination]
      proper: [departure, destination]
      examples: {departure: &places [cambridge train station, fitzwilliam museum, kings college], destination: *places}
      phrases: {departure: "from {}", destination: "to {}", leaveat: "leaving at {}", arriveby: "arriving by {}"}
      booked: [departure, destination, leaveat, arriveby]
      lines:
        book: ["I have booked a pretend taxi {details}."]
    train:
      noun: train
      order: [destination, departure, day, leaveat, book people]
      either: [[leaveat, arriveby]]
      exact: [departure, destination, day, book people]
      distinct: [departure, destination]
      proper: [departure, destination]
      examples: {departure: &stations [cambridge, london kings cross, ely, stansted airport], destination: *stations}
      phrases: {departure: "from {}", destination: "to {}", day: "on {}", leaveat: "leaving after {}",
        arriveby: "arriving by {}", book people: "for {} person|people"}
      booked: [departure, destination, day, book people]
      lines:
        several: ["There are several trains.", "There are a few to choose from."]
        offer: ["{venue} leaves at {leaveat} and arrives at {arriveby}.",
          "I have train {venue}, which leaves at {leaveat} and arrives at {arriveby}."]
        shall_book: ["Would you like me to book it?", "Shall I book tickets for you?"]
        book_venue: ["I have made a pretend booking on {venue} {details}. It leaves at {leaveat} and arrives at {arriveby}."]
