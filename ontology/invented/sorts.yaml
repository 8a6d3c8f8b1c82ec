# Sorts of slot. Invented schemas are drawn from them, and a slot with no wording of its own borrows from the sort that
# its name, description and examples suggest. `|` parts a list, and phrases carry the marks of a schema's.
#   names: what such a slot is called      cues: other words that suggest it      shape: a pattern for its examples
#   pool: its open values      values: a closed list, where `=` adds synonyms      like: the sort whose fields it inherits
#   group: sorts whose values could be taken for one another      unit: what a number counts
#   offered: the system recommends its values      start, end: the wording of twin slots      weight: how often it is invented
choice: {weight: 0, phrases: '{} {noun}|{}|with {}|Make it {}.|I would like {}.|{} please.|Go for {}.|It should be {}.|{}, if possible.'}
text: {weight: 0, pool: anything, group: text, phrases: 'for {}|with {}|It is {}.'}
flag:
  weight: 14
  values: yes|no
  names: >-
    insurance|gift wrap|wheelchair access|parking|breakfast|express service|reminder|receipt|newsletter|warranty|child seat|air conditioning|interpreter|equipment hire|assembly|tracking|signature|priority boarding|extra legroom|projector|catering|sea view|balcony|recording|certificate|text alerts|auto renewal|engraving|guide|locker|towels|lighting|heating|subtitles|hearing loop|outdoor seating|wifi|photos|helmet|late checkout|paper copy|cancellation cover|installation|sound system|decorations|refreshments|step-free access|spare key|translation|invoice
day:
  weight: 12
  group: date
  names: day|weekday|day of the week|preferred day|booking day
  values: monday=mon|tuesday=tues|wednesday=weds|thursday=thurs|friday=fri|saturday=sat|sunday=sun
  phrases: on {}|for {}|this {}|{}|next {}|this coming {}|on {} morning|{} afternoon|{} works for me.|I can do {}.|I am free on {}.
  references: on the same day|that day|same day|for that same day|on the day of the {other}|the same day as the {other}|that day as well|on the day I have the {other}
  questions: Which day?|What day suits you?|What day would you like the {noun}?
  start: {names: start day|first day|outbound day|pickup day, phrases: 'from {}|starting {}|beginning on {}|starting on {}|It starts on {}.', references: 'starting the same day|from the day of the {other}', questions: 'Which day does it start?|From which day?'}
  end: {names: end day|last day|return day, phrases: 'until {}|ending {}|till {}|back on {}|returning {}|It ends on {}.', references: 'until the day of the {other}', questions: 'Which day does it end?|Until which day?'}
date:
  weight: 9
  group: date
  pool: date
  names: date|preferred date|booking date|due date|calendar date
  cues: when|deadline|day
  shape: '.*\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\b.*\d.*|\d.*\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec).*|\d+[/-]\d+([/-]\d+)?'
  phrases: on {}|for {}|on the {}|for the {}|{}|The date is {}.|{} would suit me.|Can you do {}?
  references: on the same date|same date|that day|on the same day|on the date of the {other}|the same day as the {other}
  questions: Which date?|What date do you have in mind?|On what date is the {noun}?
  start: {names: start date|first day|departure date|check-in date|from date, phrases: 'from {}|starting {}|from the {}|beginning on {}|It starts on {}.', references: 'starting the same day|from the date of the {other}', questions: 'When does it start?|From what date?'}
  end: {names: end date|last day|return date|check-out date|expiry date, phrases: 'until {}|to {}|ending on {}|till the {}|back on {}|It ends on {}.', references: 'until the date of the {other}', questions: 'When does it end?|Until what date?'}
birthday: {group: date, pool: birthday, names: date of birth|birth date|dob, cues: born, phrases: 'for someone born on {}|born {}|I was born on {}.|My date of birth is {}.', questions: 'What is your date of birth?|When were you born?'}
time:
  weight: 12
  type: time
  group: time
  names: time|preferred time|time slot|booking time|hour
  phrases: at {}|for {}|around {}|at about {}|at {} sharp|{}|I can be there at {}.|Can you do {}?|{} suits me.
  references: at the same time|same time|at that time too|at the same time as the {other}
  questions: What time?|What time suits you?|At what time would you like the {noun}?
  start: {names: start time|departure time|pickup time|opening time|earliest time, phrases: 'from {}|starting at {}|beginning at {}|leaving at {}|after {}|It starts at {}.', references: 'starting at the same time as the {other}', questions: 'When should it start?|From what time?'}
  end: {names: end time|finish time|arrival time|closing time|latest time, phrases: 'until {}|ending at {}|finishing by {}|till {}|done by {}|It has to be over by {}.', references: 'ending at the time of the {other}', questions: 'When should it end?|Until what time?'}
person:
  weight: 10
  group: person
  pool: person
  names: name|customer|customer name|full name|client|contact name|guest name|account holder|attendee|applicant|member|passenger|owner|learner|visitor|claimant|borrower|organiser|player|subscriber|resident
  cues: who|person|caller|student|child|user|holder|visitor|employee|booking|pupil|candidate|driver|rider|donor|guest|manager|tenant|parent|buyer
  phrases: for {}|under {}|under the name {}|in the name of {}|booked under {}|on behalf of {}|My name is {}.|I'm {}.|This is {}.|It's for {}.|The name's {}.|Put it under {}.|{} here.|It is for my friend {}.|for my colleague {}
  references: under the same name|same name|for the same person|in the same name as the {other}|in that name too|for whoever the {other} is for
  questions: What name shall I put it under?|Who is it for?|Can I take a name?|May I have your name?
  start: {names: sender|sender name|payer|giver, phrases: 'from {}|sent by {}|It is from {}.', references: 'from the same person as the {other}', questions: 'Who is it from?'}
  end: {names: recipient|recipient name|payee|addressee, phrases: 'to {}|addressed to {}|going to {}|Send it to {}.', references: 'to the person named on the {other}', questions: 'Who is it going to?'}
staff: {weight: 3, group: person, pool: person, names: instructor|stylist|adviser|trainer|teacher|agent|technician|host|consultant|coach|engineer|barber|guide, cues: staff|specialist|tutor|therapist, phrases: 'with {}|to see {}|run by {}|I would like to see {}.|Is {} available?|I usually have {}.', references: 'with the same person|with whoever does the {other}', questions: 'Who would you like to see?|Anyone in particular?'}
author: {group: person, pool: person, names: author|artist|performer|director|speaker|composer, phrases: 'by {}|featuring {}|It is by {}.|Anything by {}.', references: 'by the same person'}
surname: {group: person, pool: family, names: surname|last name|family name, phrases: 'under {}|under the surname {}|My surname is {}.', references: 'under the same surname'}
forename: {group: person, pool: given, names: first name|given name|forename, phrases: 'for {}|My first name is {}.|Call me {}.'}
pet: {group: person, pool: pet, names: pet|pet name|dog's name, cues: animal|dog|cat|horse, phrases: 'for {}|for my dog {}|for our cat {}|Her name is {}.|He is called {}.', references: 'for the same pet|for the same animal'}
company: {weight: 2, group: person, pool: company, names: company|employer|organisation|supplier|business name|provider, cues: firm|business|insurer, phrases: 'for {}|with {}|on behalf of {}|I work for {}.|The company is {}.', references: 'for the same company|for the same firm as the {other}'}
address:
  weight: 8
  group: place
  pool: address
  names: address|location|street address|site|home address|meeting point|postal address
  cues: where|street|property
  shape: '\d+\w? .* (road|street|lane|avenue|close|drive|way|rd|st|ave)\b.*'
  phrases: at {}|to {}|over at {}|for {}|I live at {}.|The address is {}.|We're at {}.|Come to {}.
  references: at the same address|same address|at the same place|there too|to that address|at the same address as the {other}|where the {other} is
  questions: What is the address?|Where should that be?|Whereabouts?
  start: &from {names: origin|pickup address|starting point|collection point|from|pickup, phrases: 'from {}|leaving from {}|starting at {}|collected from {}|picked up at {}|Collect from {}.', references: 'from the same place as the {other}|from where the {other} is|from the address of the {other}', questions: 'Where from?|Where does it start?'}
  end: &to {names: destination|drop-off address|end point|to|drop-off, phrases: 'to {}|going to {}|over to {}|dropped off at {}|heading to {}|It is going to {}.', references: 'to the same place as the {other}|to where the {other} is|to the address of the {other}', questions: 'Where to?|Where is it going?'}
town:
  weight: 6
  group: place
  pool: town
  names: city|town|branch|location|region
  cues: area|neighbourhood|village|station|airport|port|departure|destination|origin|from|to
  phrases: in {}|near {}|around {}|over in {}|somewhere in {}|I'm in {}.|We are based in {}.
  references: in the same city|in the same town|there as well|in the same place as the {other}
  questions: Which city?|In which town?|Where are you based?
  start: {names: origin|departure city|from|departure|starting point, phrases: 'from {}|leaving from {}|out of {}|departing {}|I am setting off from {}.', references: 'from the town where the {other} is|from the same city as the {other}', questions: 'Where from?|Where are you leaving from?'}
  end: {names: destination|arrival city|to|destination city, phrases: 'to {}|going to {}|into {}|bound for {}|I am heading to {}.', references: 'to the town where the {other} is|to the same city as the {other}', questions: 'Where to?|Where are you going?'}
spot: {group: place, pool: spot, names: place|landmark|spot, cues: taxi|cab, phrases: 'at {}|near {}|outside {}', references: 'at the same place|at the same spot as the {other}', start: *from, end: *to}
country: {group: place, pool: country, names: country|country of residence, phrases: 'in {}|for {}|I live in {}.', references: 'in the same country|for the same country as the {other}'}
venue: {weight: 3, offered: true, group: place, pool: venue, names: venue|venue name|shop|studio|club, cues: store|salon|theatre|cinema, phrases: 'at {}|at the {}|over at {}|I would like to go to {}.|The place is called {}.', references: 'at the same venue|at the same place as the {other}'}
eatery: {like: venue, weight: 0.3, pool: eatery, names: restaurant|cafe|caterer, cues: pub|bar}
lodging: {like: venue, weight: 0.3, pool: lodging, names: hotel|accommodation, cues: hostel|inn}
sight: {like: venue, weight: 0.3, pool: sight, names: attraction|museum, cues: gallery}
postcode: {group: code, pool: postcode, names: postcode|zip code|postal code, phrases: 'in {}|for postcode {}|My postcode is {}.', references: 'for the same postcode'}
phone: {weight: 4, group: code, pool: phone, names: phone|phone number|mobile|contact number|telephone, cues: call|cell, shape: '[+(0][\d ()-]{8,}', phrases: 'with phone number {}|contact number {}|Call me on {}.|My number is {}.|You can reach me on {}.|Text {}.', references: 'with the same phone number|on the same number as the {other}', questions: 'What is your phone number?|What number can we reach you on?'}
email: {weight: 3, group: email, pool: email, names: email|email address|e-mail|contact email, shape: '.+@.+', phrases: 'with confirmation to {}|email {}|My email is {}.|Send the details to {}.|Write to {}.', references: 'with the same email|to the email I gave for the {other}', questions: 'What is your email address?|Where shall I email it?'}
code: {weight: 4, group: code, pool: code, names: reference|order number|booking reference|ticket number|membership number|id|serial number|policy number|case number, cues: code|identifier|ref, shape: '[a-z]{1,4}-?\d{3,}\w*', phrases: 'with reference {}|ref {}|number {}|under {}|The reference is {}.|It says {} here.', references: 'with the same reference|under the same reference as the {other}'}
account number: {group: code, pool: digits, names: account number|customer number|meter reading|card number, phrases: 'on account {}|number {}|The number is {}.', references: 'on the same account'}
plate: {group: code, pool: plate, names: registration|number plate|licence plate, cues: plate|reg, phrases: 'for {}|reg {}|The plate is {}.', references: 'for the same car|with the same reg'}
promo: {group: code, pool: promo, names: promo code|voucher code|discount code|coupon, phrases: 'with code {}|using {}|I have the code {}.|Apply {}.', references: 'with the same code'}
username: {group: code, pool: username, names: username|login|handle, phrases: 'for user {}|I log in as {}.|My username is {}.', references: 'for the same user'}
seat: {group: code, pool: seat, names: seat|seat number|bay|pitch number|room number, phrases: 'in {}|I would like {}.'}
money:
  weight: 4
  group: money
  pool: money
  names: amount|budget|sum|price|value|deposit
  cues: rent|balance|cost|fee|money|salary|income|pay|spend
  shape: '[£$€].+|.+ (pounds|dollars|euros)'
  phrases: for {}|of {}|for about {}|worth {}|at {}|Make it {}.|It comes to {}.
  references: for the same amount|for as much as the {other}|same amount
  questions: How much?|What amount?
  start: {names: minimum price|lowest price|minimum, phrases: 'from {}|over {}|for at least {}|for no less than {}', questions: 'What is the minimum?'}
  end: {names: maximum price|price limit|maximum, phrases: 'up to {}|under {}|for at most {}|for no more than {}|I cannot go above {}.', questions: 'What is the most you would pay?'}
duration: {weight: 2, group: measure, pool: duration, names: duration|length|term|period, cues: long, shape: '\d+ (minute|hour|day|week|month|year)s?', phrases: 'for {}|lasting {}|over {}|It should last {}.', references: 'for just as long|for as long as the {other}', questions: 'For how long?'}
weight: {group: measure, pool: weight, names: weight|load, phrases: 'weighing {}|of about {}|It weighs {}.', questions: 'How heavy is it?'}
length: {group: measure, pool: length, names: dimensions|width|height|measurements, phrases: 'measuring {}|of {}|It measures {}.'}
number: {weight: 5, type: number, group: number, pool: count, names: quantity|count|number|how many|units, phrases: 'times {}|x {}|{} of them|quantity {}|I need {} of them.|Make it {} of those.|We will take {}.', references: 'in the same quantity|as many as the {other}', questions: 'How many?|How many do you need?'}
party: {like: number, weight: 7, unit: party, names: people|number of people|guests|party size|headcount|attendees|participants|group size|passengers, cues: riders|swimmers|walkers|covers|persons|travellers|diners|players|visitors, phrases: 'for {} people|for {}|for {} of us|for a group of {}|for {} guests|for a party of {}|There are {} of us.|We are {}.|{} people are coming.', references: 'for the same group|for all of us|for the same number of people|for everyone|for as many people as the {other}', questions: 'How many people?|For how many?|How many of you are there?'}
tickets: {like: party, weight: 2, names: tickets|number of tickets|seats|places, cues: '', phrases: 'with {} tickets|for {} people|{} seats|for {}|I need {} tickets.', questions: 'How many tickets?'}
adults: {like: number, weight: 1, pool: few, names: adults|number of adults, phrases: 'for {} adults|{} adults|with {} grown-ups|There are {} adults.', references: 'for the same number of adults', questions: 'How many adults?'}
children: {like: number, weight: 1, pool: few, names: children|number of children|kids, phrases: 'with {} children|{} kids|for {} children|We are bringing {} kids.', references: 'with the same number of children', questions: 'How many children?'}
nights: {like: number, weight: 2, unit: nights, names: nights|number of nights|length of stay, cues: stay, phrases: 'for {} nights|{} nights|staying {} nights|We are staying {} nights.', references: 'for the same number of nights|for as many nights as the {other}', questions: 'How many nights?|How long will you stay?'}
days: {like: number, weight: 2, unit: days, names: days|number of days|hire period, phrases: 'for {} days|{} days|over {} days|I need it for {} days.', references: 'for the same number of days|for just as long as the {other}', questions: 'How many days?|For how long?'}
hours: {like: number, weight: 2, pool: few, names: hours|number of hours, phrases: 'for {} hours|{} hours|lasting {} hours|It will take {} hours.', references: 'for the same number of hours', questions: 'How many hours?|For how long?'}
weeks: {like: number, weight: 1, names: weeks|number of weeks, phrases: 'for {} weeks|over {} weeks|{} weeks', references: 'for the same number of weeks', questions: 'How many weeks?'}
months: {like: number, weight: 1, names: months|number of months, phrases: 'for {} months|over {} months|{} months', references: 'for the same number of months', questions: 'How many months?'}
rooms: {like: number, weight: 1, pool: few, names: rooms|bedrooms|number of rooms, phrases: 'with {} rooms|{} bedrooms|for {} rooms|It has {} bedrooms.', references: '', questions: 'How many rooms?'}
bags: {like: number, weight: 1, pool: few, names: bags|number of bags|luggage, phrases: 'with {} bags|{} suitcases|I have {} bags.', references: 'with the same number of bags', questions: 'How many bags?'}
copies: {like: number, weight: 1, names: copies|number of copies, phrases: '{} copies|with {} copies|I need {} copies.', references: '', questions: 'How many copies?'}
sessions: {like: number, weight: 1, names: sessions|number of sessions, phrases: 'for {} sessions|{} sessions|in a block of {}', references: '', questions: 'How many sessions?'}
age: {like: number, weight: 1.5, pool: age, names: age|age in years, cues: old, phrases: 'for a {} year old|aged {}|age {}|I am {} years old.|She is {}.', references: 'for the same age', questions: 'How old?|What age?'}
floor: {like: number, weight: 0.7, pool: few, names: floor|storey, phrases: 'on floor {}|on level {}|We are on floor {}.', references: 'on the same floor', questions: 'Which floor?'}
rating: {like: number, weight: 0.7, pool: few, names: rating|stars|score, phrases: 'rated {}|with {} stars|{} star {noun}', references: 'with the same rating', questions: 'What rating?'}
year: {like: number, weight: 0.7, pool: year, names: year|model year, phrases: 'from the year {}|made in {}|It dates from {}.', references: 'from the same year', questions: 'Which year?'}
title: {weight: 3, group: text, pool: title, names: title|film|book title|show|song|event name, cues: headline|exhibition|piece|movie|book|album|play|event, phrases: 'for {}|called {}|titled {}|It is called {}.|I am after {}.', references: 'for the same title'}
fault: {weight: 3, group: text, pool: fault, names: problem|fault|issue|damage|defect, cues: wrong|symptom|repair, phrases: 'for a {}|because of a {}|about a {}|to look at a {}|It has a {}.|I have got a {}.|There is a {}.', references: 'for the same problem|about the same issue as the {other}', questions: 'What is the problem?|What seems to be wrong?'}
reason: {weight: 3, group: text, pool: reason, names: reason|purpose|cause|grounds, cues: why|complaint, phrases: 'because of {}|due to {}|for {}|about {}|on account of {}|It is because of {}.|The reason is {}.', references: 'for the same reason', questions: 'What is the reason?|Why is that?'}
topic: {weight: 3, group: text, pool: topic, names: topic|subject|theme|field|agenda, cues: course, phrases: 'about {}|on {}|covering {}|to discuss {}|{} {noun}|It is about {}.|I need help with {}.', references: 'on the same subject|about the same thing as the {other}', questions: 'What is it about?'}
item: {weight: 4, group: text, pool: item, names: item|product|article|goods|contents|equipment, cues: object|thing|device|tool|garment|machine, phrases: 'for a {}|for my {}|for the {}|with a {}|It is a {}.|I need a {}.', references: 'for the same item|for the same thing as the {other}', questions: 'Which item?|What is it for?'}
dish: {group: text, pool: dish, names: dish|meal|main course|menu choice, cues: dessert|snack, phrases: 'with {}|with the {}|I will have the {}.|{} for me.', references: 'with the same dish'}
cuisine: {group: text, pool: cuisine, names: cuisine|food|style of cooking, phrases: 'with {} food|{} {noun}|serving {}|We like {} food.', references: 'with the same cuisine'}
colour: {weight: 3, group: look, pool: colour, names: colour|color|shade, phrases: 'in {}|{} {noun}|Make it {}.|I like {}.|Do you have it in {}?', references: 'in the same colour|in a matching colour|the same shade as the {other}'}
flavour: {group: text, pool: flavour, names: flavour|filling|scent, cues: flavor, phrases: '{} {noun}|in {}|with {}|I love {}.', references: 'in the same flavour'}
material: {group: look, pool: material, names: material|fabric|finish, phrases: 'in {}|made of {}|{} {noun}|It should be {}.', references: 'in the same material|made of the same stuff as the {other}'}
language:
  weight: 2
  group: language
  pool: language
  names: language|preferred language
  phrases: in {}|{} {noun}|I speak {}.
  references: in the same language|in the same language as the {other}
  start: {names: source language|original language, phrases: 'from {}|out of {}|The original is in {}.'}
  end: {names: target language|new language, phrases: 'into {}|to {}|I need it put into {}.'}
make: {weight: 2, group: text, pool: make, names: brand|make|manufacturer, phrases: 'by {}|{} {noun}|made by {}|It is a {}.', references: 'of the same brand|by the same maker as the {other}'}
model: {group: text, pool: model, names: model|vehicle|handset, cues: car, phrases: 'for a {}|for my {}|I have a {}.', references: 'for the same model'}
job: {group: text, pool: job, names: occupation|job title|role|profession, cues: job, phrases: 'for a {}|as a {}|I work as a {}.'}
animal: {group: text, pool: animal, names: breed|species, phrases: 'for a {}|for my {}|She is a {}.', references: 'for the same breed'}
plant: {group: text, pool: plant, names: flowers|plants|variety, cues: flower|plant, phrases: 'with {}|of {}|She loves {}.', references: 'with the same flowers'}
occasion: {group: text, pool: occasion, names: occasion|celebration, phrases: 'for a {}|for our {}|It is for a {}.', references: 'for the same occasion'}
activity: {group: text, pool: activity, names: activity|sport|discipline, cues: hobby, phrases: 'for {}|{} {noun}|I want to try {}.', references: 'for the same activity'}
genre: {group: text, pool: genre, names: genre|style, cues: music, phrases: '{} {noun}|with some {}|I am into {}.', references: 'in the same genre'}
message: {group: text, pool: message, names: message|inscription|wording|greeting, cues: text|written, phrases: 'saying {}|that says "{}"|with the words {}|Write {} on it.|It should read "{}".', references: 'with the same message'}
instruction: {group: text, pool: instruction, names: instructions|note|special request, cues: notes|comment, phrases: 'with a note to {}|Tell them to {}.|Please {}.', references: 'with the same instructions'}
allergen: {group: text, pool: allergen, names: allergy|allergen|intolerance, cues: allergies, phrases: 'for someone allergic to {}|I am allergic to {}.|My son reacts to {}.'}
size: {weight: 3, names: size, values: tiny|small=little|medium=mid-size|large=big|extra large=xl, phrases: '{} {noun}|in {}|size {}|in a {}|Make it a {} one.', references: 'in the same size|the same size as the {other}'}
tier: {like: choice, weight: 3, names: tier|plan|package|service level, values: basic=entry level|standard=normal|plus|premium=top of the range|deluxe=luxury, references: 'on the same tier|at the same level as the {other}'}
medal: {like: choice, names: membership level|grade|band, values: bronze|silver|gold|platinum}
cabin: {names: class|fare class|cabin, values: economy=coach|premium economy|business=business class|first class, phrases: 'in {}|{} {noun}|travelling {}', references: 'in the same class'}
speed: {like: choice, weight: 2, names: speed|shipping|turnaround, values: standard=regular=normal|express=fast=quick|overnight=next-day|economy=slow}
priority: {names: priority|urgency|severity, values: low=minor|normal=routine|high|urgent=critical=emergency, phrases: 'as {} priority|{} priority {noun}|marked {}|It is {}.', references: 'with the same priority'}
skill: {weight: 2, names: level|ability|experience, values: beginner=novice=total newbie|intermediate|advanced=experienced|professional=pro, phrases: 'at {} level|{} {noun}|for a {}|I am {}.', references: 'at the same level'}
payment: {weight: 2, names: payment method|payment|way to pay, values: cash|card=credit card=debit card|bank transfer=wire|cheque=check|paypal|voucher|direct debit, phrases: 'paid by {}|paying with {}|by {}|I will pay by {}.|Do you take {}?', references: 'paid the same way|paying as I did for the {other}'}
frequency: {weight: 2, names: frequency|schedule|how often, values: one-off=just once|daily=every day|weekly=every week=once a week|fortnightly=every other week|monthly=every month=once a month|yearly=annual=every year, phrases: '{}|{} {noun}|Make it {}.', references: 'just as often|as often as the {other}'}
channel: {names: contact method|channel|notification method, values: email=e-mail|phone=telephone|text=sms|post=letter|app, phrases: 'by {}|via {}|Contact me by {}.', references: 'by the same channel'}
format: {like: choice, names: format|mode, values: online=remote=virtual|in person=face to face|hybrid}
edition: {like: choice, names: edition|version, values: hardback=hardcover|paperback=softcover|ebook=digital|audiobook=audio}
daypart: {weight: 2, group: time, names: time of day|session|part of the day, values: morning=before lunch|afternoon=after lunch|evening=after work, phrases: 'in the {}|{} {noun}|{}|{} is best.', references: 'at the same time of day'}
season: {names: season|term, values: spring|summer|autumn=fall|winter, phrases: 'in {}|for the {}|{} {noun}', references: 'in the same season'}
month: {group: date, names: month, values: january=jan|february=feb|march|april|may|june|july|august|september=sept|october=oct|november=nov|december=dec, phrases: 'in {}|for {}|during {}', references: 'in the same month'}
zone: {names: area|district|zone|side of town, values: north|south|east|west|centre=center=middle|suburbs=outskirts, phrases: 'in the {}|somewhere in the {}|around the {}', references: 'in the same area|near the {other}'}
cost: {group: money, names: price range|price band, values: cheap=budget=inexpensive|moderate=mid-range|expensive=high-end=upmarket, phrases: '{} {noun}|in the {} range|that is {}', references: 'in the same price range'}
position: {names: seating|position|section, values: window|aisle|front|back=rear|balcony|stalls|terrace, phrases: 'by the {}|at the {}|in the {} section', references: 'in the same section'}
setting: {like: choice, names: setting|environment, values: indoor=inside=indoors|outdoor=outside=open-air|covered=sheltered}
diet: {like: choice, names: diet|dietary needs|menu, values: vegetarian=veggie|vegan=plant-based|halal|kosher|gluten free=coeliac|pescatarian}
condition: {like: choice, names: condition|state, values: new=brand new|used=second-hand=pre-owned|refurbished=reconditioned}
trip: {like: choice, names: ticket type|journey type, values: single=one way|return=round trip|day pass|season ticket}
concession: {like: choice, names: rate|concession|age group, values: adult|child=kid|student|senior=pensioner|family}
account:
  names: account|account type
  values: current=checking|savings|joint|business|credit
  phrases: on my {} account|for the {} account|{} {noun}
  references: on the same account
  start: {names: source account|from account, phrases: 'from {}|out of my {} account|from the {} account'}
  end: {names: target account|to account, phrases: 'to {}|into my {} account|to the {} account'}
currency: {group: money, names: currency, values: euros|dollars|pounds=sterling|yen|francs|rupees|pesos, phrases: 'in {}|I want {}.', references: 'in the same currency'}
fuel: {like: choice, names: fuel|power source|engine, values: petrol=gasoline|diesel|electric=battery-powered|hybrid|solar}
gearbox: {like: choice, names: transmission|gearbox, values: manual=stick shift|automatic=auto}
bed: {like: choice, names: room type|bed type, values: single|double|twin|king=king-size|suite|dormitory=dorm}
shape: {like: choice, names: shape|cut, values: round=circular|square|oval|rectangular=oblong|heart=heart-shaped}
pattern: {like: choice, names: pattern|design, values: plain=solid|striped=stripy|floral=flowery|checked=tartan|spotted=polka dot}
sheen: {like: choice, names: coating|surface, values: matt=matte|gloss=shiny=glossy|satin|textured}
heat: {like: choice, names: strength|spice level|intensity, values: mild=gentle|medium|strong=intense|extra strong}
milk: {names: milk, values: whole=full fat|skimmed=skinny|oat|soya=soy|almond, phrases: 'with {} milk|with {}|{} milk please.', references: 'with the same milk'}
action: {names: request type|action|service, values: repair=fix|replacement=swap|inspection=check-up|upgrade|refund=money back|renewal|valuation, phrases: 'for a {}|{} {noun}|I need a {}.|It is a {} job.'}
department: {names: department|team|desk, values: sales|billing=accounts|support=helpdesk|legal|human resources=hr|marketing|security, phrases: 'with {}|for {}|for the {} team|Put me through to {}.', references: 'with the same department'}
system: {names: platform|operating system, values: windows=pc|mac=macos|linux|android|ios=iphone, phrases: 'on {}|for {}|I use {}.', references: 'on the same platform'}
home: {names: property type|building type, values: flat=apartment|house|bungalow|studio|office|shop, phrases: 'for a {}|in a {}|It is a {}.', references: 'for the same kind of property'}
cover: {like: choice, names: cover|coverage, values: third party|comprehensive=fully comp|theft only|accidental damage}
instrument: {names: instrument, values: piano|guitar|violin=fiddle|drums|cello|flute|saxophone=sax, phrases: 'for {}|on the {}|{} {noun}|I play the {}.', references: 'for the same instrument'}
species: {names: kind of animal|pet type, values: dog=puppy|cat=kitten|rabbit=bunny|bird|horse|reptile, phrases: 'for a {}|for my {}|I have a {}.'}
privacy: {like: choice, names: visibility|access, values: private=exclusive|shared|public}
dress: {like: choice, names: dress code|tone, values: casual=relaxed=informal|smart|formal=black tie|fancy dress=costume}
hairdo: {like: choice, names: treatment|service wanted|job type, values: cut=trim|colouring=dye|blow dry|highlights|perm|braids}
garden job: {like: choice, names: task|work needed, values: mowing=grass cutting|pruning=cutting back|weeding|planting|hedge trimming}
car job: {like: choice, names: work|check type, values: oil change|brakes=brake pads|tyres=tires|full service|diagnostics|exhaust}
vehicle: {names: vehicle type|car class, values: compact=small car|saloon=sedan|estate=station wagon|suv=4x4|convertible=soft top, phrases: 'with a {}|in a {}|I would like a {}.|{} {noun}'}
cycle: {like: choice, names: bike type|category, values: road=racing|mountain=off-road|city=commuter|tandem|folding}
loss: {names: incident type|what happened, values: lost=missing|stolen=nicked|damaged=broken|expired=out of date|faulty=defective, phrases: 'as it is {}|because it was {}|Mine is {}.|It got {}.'}
mealtime: {names: sitting|meal type, values: breakfast|brunch|lunch|high tea|supper, phrases: 'for {}|with {}|We are coming for {}.'}
board: {names: board|meal plan, values: self catering|half board|full board|all inclusive=all-in, phrases: 'with {}|{} {noun}|on {}'}
view: {names: view|outlook, values: sea=ocean|garden|mountain|lake|courtyard, phrases: 'with a {} view|facing the {}|overlooking the {}'}
leave: {like: choice, names: leave type|absence type, values: annual=holiday=vacation|parental=paternity|unpaid|study|compassionate}
contract: {like: choice, names: contract type|employment, values: full time|part time|temporary=temp|freelance=self-employed|internship}
tenure: {names: tenure|deal, values: rent=lease|buy=purchase|borrow|swap=trade, phrases: 'to {}|I want to {}.|We are looking to {}.'}
paper: {like: choice, names: paper|stock, values: recycled|glossy=shiny|card|parchment|laminated}
binding: {like: choice, names: binding|fastening, values: spiral=coil|stapled|glued|stitched=sewn|loose}
ink: {like: choice, names: print mode|ink, values: full colour|black and white=mono=greyscale|sepia}
metal: {names: metal|alloy, values: gold|silver|platinum|titanium|rose gold|pewter, phrases: 'in {}|{} {noun}|made of {}', references: 'in the same metal'}
gem: {names: stone|gem, values: diamond|ruby|sapphire|emerald|opal|pearl, phrases: 'with a {}|{} {noun}|set with a {}'}
fit: {like: choice, names: fit|silhouette, values: slim=tight=skinny|classic|loose=baggy=oversized|tailored}
firmness: {like: choice, names: firmness|pressure, values: soft=light|firm=hard|deep}
bread: {names: bread|bun, values: white|wholemeal=brown=wholewheat|rye|sourdough|ciabatta, phrases: 'on {}|with {}|on {} bread'}
sauce: {names: sauce|dressing|dip, values: ketchup|mayonnaise=mayo|mustard|pesto|vinaigrette|gravy, phrases: 'with {}|with some {}|Add {}.'}
cooking: {like: choice, names: preparation|cooking method, values: grilled|fried|steamed|baked=oven-cooked|raw|smoked}
temperature: {like: choice, names: temperature|serving style, values: hot=warm|iced=cold=chilled|frozen}
wine: {like: choice, names: wine|bottle, values: red|white|rose|sparkling=fizzy=bubbly|dessert}
handover: {like: choice, names: fulfilment|handover, values: collection=pickup=click and collect|posted=mailed=shipped|download}
surface: {names: ground|playing surface, values: grass=lawn|clay|astroturf=artificial|sand|tarmac, phrases: 'on {}|{} {noun}'}
terrain: {like: choice, names: difficulty|route grade, values: easy=gentle|moderate|hard=tough=difficult|extreme}
grouping: {like: choice, names: lesson type|class size, values: individual=one to one=solo|pair=duo|group}
audience: {names: audience|who attends, values: toddlers|teenagers=teens|women=ladies|men=gents|seniors=pensioners|families, phrases: 'for {}|aimed at {}|It is for {}.'}
school subject: {names: school subject|paper sat, values: maths=math=mathematics|physics|chemistry|biology|history|geography|english, phrases: 'in {}|for {}|{} {noun}', references: 'in the same subject'}
degree: {like: choice, names: qualification|study level, values: undergraduate=bachelor|postgraduate=masters|doctoral=phd|diploma}
document: {names: document|document type|proof of identity, values: passport|driving licence=drivers license|birth certificate|utility bill|payslip, phrases: 'with my {}|for a {}|I have my {}.'}
utility: {like: choice, names: utility|supply, values: gas|electricity=power|water|broadband=internet}
appliance: {names: appliance|device type, values: washing machine=washer|freezer|microwave|boiler|router=modem|desktop, phrases: 'for my {}|for the {}|It is the {}.', references: 'for the same appliance'}
room: {names: room|part of the house, values: kitchen|bathroom|living room=lounge|bedroom|attic=loft|garage|hallway, phrases: 'in the {}|for the {}|It is in the {}.', references: 'in the same room'}
waste: {like: choice, names: waste type|bin, values: general=household|recycling|garden=green|glass|bulky}
pest: {names: pest|infestation, values: mice=rats=rodents|wasps|ants|moths|pigeons, phrases: 'for {}|to deal with {}|We have {}.'}
screen: {like: choice, names: screen type|showing, values: imax|subtitled=captioned|dubbed|relaxed|drive-in}
layout: {like: choice, names: layout|seating plan, values: boardroom|classroom|cabaret|horseshoe=u-shape|standing}
billing: {like: choice, names: billing|payment plan, values: upfront=in advance=prepaid|instalments=spread out|pay as you go}
risk: {like: choice, names: risk|approach, values: cautious=safe=careful|balanced|adventurous=risky=aggressive}
side: {names: side|hand, values: left|right|both, phrases: 'on the {}|for the {} side|It is the {} one.'}
