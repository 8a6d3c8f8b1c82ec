# How MultiWOZ's labels are cleaned, so that scores compare with published ones. The repairs are those of TRADE
# (Wu et al. 2019) and DST-STAR (Ye et al. 2021). A label is lower-cased, and then meets the rules in this order.
domains: [attraction, hotel, restaurant, taxi, train]
# Other releases' names for slots.
parts: {price range: pricerange, leave at: leaveat, arrive by: arriveby, bookday: book day, bookpeople: book people,
  bookstay: book stay, booktime: book time}
# ConvLab-3's names for slots, and the slots that its belief state has and no tracker here fills.
convlab_parts: {pricerange: price range, leaveat: leave at, arriveby: arrive by}
convlab_untracked: {hospital: [department]}
ignored_parts: [book booked, book ticket]
# Pattern -> replacement: the spelling of the preprocessed corpus.
spelling:
  '[\u2018\u2019]': "'"
  'n''t\b': ' not'
  '\b(do|does)nt\b': '\1 not'
  '\bb ?(?:&|and) ?b\b': bed and breakfast
  '[&/]': ' and '
  '\bguesthouse': guest house
  theater: theatre
  ';': ','
  '[-"<>@()'']': ' '
# These become digits, from 0, and then `5 pm` becomes `17:00`.
numbers: [zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve]
# Pattern -> replacement, inside any label.
inside:
  '\b\d:\d\d\b': '0\g<0>'
  '[?!]|(?<!\d)[.,]|[.,](?!\d)': ' \g<0> '
  archaelogy: archaeology
  anthropogy: anthropology
  portugese: portuguese
  '\b2 2\b': 2 two
  '^24:': '00:'
# Label -> the whole labels that mean it, in any slot.
values:
  none: [not mentioned, not mendtioned, not men, not, fun, art, cb30aq, 0 star rarting]
  dontcare: [do not care, does not care, any]
  yes: [y, free internet, free parking]
  no: [n, does not]
  centre: [center, cen, ce, scentre, city center, near city center, town center, town centre, center of town,
    centre of town, centre of cambridge, in town]
  north: [in the north, north part of town]
  south: [the south]
  east: [east side, east area]
  west: [west part of town]
  moderate: [mo, mode, moderately]
  monday: [monda]
  friday: [next friday]
  3: [3 .]
  4: [4 star, 4 stars]
  guest house: [guest, guest houses]
  architecture: [architectural, ol]
  church: [churches]
  college: [coll, colleges]
  concert hall: [concert, concerthall]
  multiple sports: [sports, mutiple sports, mutliple sports]
  museum: [mus, musuem]
  nightclub: [night club]
  swimming pool: [pool, swimmingpool]
# The same, in slots whose names end so.
slots:
  area: {none: [moderate], north: [no], west: [we], centre: [cent]}
  attraction-area: {none: [norwich, ely, museum, same area as hotel]}
  restaurant-area: {none: [stansted airport, cambridge, silver street]}
  attraction-type: {none: [gastropub, la raza, galleria, gallery, science, m]}
  day: {none: [t, no], wednesday: [we]}
  pricerange: {cheap: [ch]}
  hotel-pricerange: {none: [2]}
  hotel-internet: {none: [4], yes: [free]}
  hotel-parking: {yes: [free]}
  hotel-type:
    none: [nigh, moderately priced, bed and breakfast, centre, venetian, intern, a cheaper hotel]
    hotel: [hotel with free parking and free wifi, 4, 3 star hotel]
