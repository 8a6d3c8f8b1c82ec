# Version 3 of the text normaliser. Frozen: checkpoints were trained on it, so a change belongs in a new version.
# Spellings converge on those of MultiWOZ's labels and text. dst_core/text/steps.py runs the steps in order.
rounds: 8
doubt: true
terms:
  start: '(?<![^ ])'
  end: '(?![^ ])'
  hour12: '1[0-2]|0?[1-9]'
  hour24: '2[0-4]|[01]?[0-9]'
  minute: '[0-5][0-9]'
  am: 'am|a \. m(?: \.)?|a m'
  pm: 'pm|p \. m(?: \.)?|p m'
  # Words that add nothing after a time.
  tail: '(?: (?:${am}|${pm}|o clock|hrs|hr|h)${end})*+'
  day: '(?:mon|tues|wednes|thurs|fri|satur|sun)day|today|tomorrow|tonight'
  of_day: 'in the|this|that|(?:(?:on|this|next) )?${day}(?: in the)?'
  daypart: '${of_day} (?:morning|afternoon|evening)|(?:at|(?:on )?${day}) night|tonight'
  certain: '(?:0[0-9]|1[2-9]|2[0-4]):${minute}|1[01]:${minute}(?= am${end})'
  # What must not come before a short word, if it is to be read as one and not as a name.
  unnamed: '(?<!\bname is )(?<!\bname s )(?<!\bname )(?<!\bname : )(?<!\bcalled )(?<!\bnamed )(?<!\bunder )(?<!\bmr )(?<!\bms )(?<!\bmrs )(?<!\bdr )'
  day_cue: 'on|this|next|coming|every|until|till|til|except|starting'
  # Words before which a number is a price or a count, and words after which it is likely to be a time.
  unit: 'pounds?|gbp|quid|pence|dollars?|usd|bucks|euros?|eur|[$£€%]|each|per|apiece|a (?:ticket|night|person|head|piece)|people|persons?|adults?|guests?|kids?|children|of|nights?|days?|weeks?|stars?|tickets?|seats?|rooms?|minutes?|mins?|hours?|miles?|km|kg|cm|inch|inches|litres?|percent'
  no_unit: '${end}(?! ${unit}${end})'
  cue: '(?<!priced )(?<!price )(?<!valued )(?<!cheap )(?<!cheaper )at|by|after|before|until|till|til|leave|leaves|leaving|depart|departs|departing|arrive|arrives|arriving|(?:earlier|later|sooner) than|(?:at|by|leave|leaving|arrive|arriving|for) (?:about|around)|${day}|time(?: is| to| of| :)?'
  weak_cue: 'for|around|about|from|to|make (?:it|that)|say|maybe|actually|or|and|no|not|,'
  clause_end: '(?=$| (?:[.,?!]|on|to|from|and|or|but|so|for|at|in|if|with|please|thanks|then|instead|sharp|ish|is|would|works|${day})${end})'
  hour_word: 'one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen|twenty'
steps:
  # Characters
  - when: '[^ -~]'
    steps:
      # Sorting a long run of combining marks takes quadratic time.
      - {find: '(?:[^\x00-\x7f\w]|[\uff9e\uff9f]){30}(?=[^\x00-\x7f])', write: '\g<0> '}
      - {find: '[\u00b4\u02b9\u02bb\u02bc\u2018\u2019\u201b\u2032]', write: "'"}
      - {find: '[\u00a9\u00ae\u00ad\u034f\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u206f\u20e3\u2122\ufe00-\ufe0f\ufeff\U0001f3fb-\U0001f3ff\U000e0000-\U000e01ef]', write: ''}
      - unicode: NFKD
      - lower: true
      - {find: '(?<=[a-z])[\u0300-\u036f]+', write: ''}
      - unicode: NFC
      - {find: 'ß', write: ss}
      - {find: 'æ', write: ae}
      - {find: 'œ', write: oe}
      - {find: 'ø', write: o}
      - {find: 'ł', write: l}
      - {find: 'đ', write: d}
      - {find: 'ı', write: i}
      - {find: '[\u2010-\u2015\u2212]', write: '-'}
      - {find: '(?<=[0-9]) ?[\u2605\u2606\u2b50]', write: '*'}
      - {find: '[\s\x00-\x1f\x7f-\x9f¡¿«»\u201a\u201c-\u201f\u2039\u203a\ud800-\uf8ff\ufffd]+', write: ' '}
      - {find: '[£€\u2022\u2190-\u21ff\u2300-\u23ff\u25a0-\u27bf\u2b00-\u2bff\U0001f000-\U0001faff]', write: ' \g<0> '}
  - lower: true

  # What stays whole: e-mail and web addresses, dates, phone numbers, codes, postcodes and the numbers of flats.
  - when: '@|www|http'
    steps:
      - shield: '(?<![\w.+-])(?:[\w.+-]{1,64}@[a-z][\w-]{0,63}(?:\.[\w-]{1,63})+|(?:https?://|www\.)[\w./-]{0,200}\w)'
  - when: '[0-9]'
    steps:
      - shield: '(?<![\w/.:-])(?:[0-9]{1,4}([/.-])[0-9]{1,2}\1[0-9]{2,4}|[0-9]{1,3}[a-z]?/[0-9]{1,4})(?![\w/:-]|\.[0-9])'
      - shield: '(?<![\w.:+-])(?:\+[0-9]{1,3}[ -]?(?:\(?[0-9]{1,5}\)?[ -]?){1,5}[0-9]{2}|(?:\([0-9]{2,5}\) ?|[0-9]{2,5}[ .-])[0-9]{3,4}[ .-][0-9]{3,4}|0[0-9]{3,4}[ -][0-9]{6,7}|[0-9]{3}-[0-9]{4})(?![\w:-])'
      - shield: '\b[a-z]{1,2}[0-9][0-9a-z]? [0-9](?!am|pm)[a-z]{2}\b'
      - shield: '(?<![\w-])[a-z]{1,4}(?:-[0-9]{3,12}[a-z]?){1,4}(?![\w:-]|\.[0-9])'

  # Contractions, signs and punctuation
  - when: "['`]"
    steps:
      - {find: "(?<=[a-z])(?:`|'')(?=[a-z])", write: "'"}
      - words: {can't: cannot, won't: will not, ain't: is not, shan't: shall not, c'mon: come on, y'all: you all,
          ca n't: cannot, wo n't: will not}
      - {find: 'n''t\b', write: ' not'}
      - {find: '(?<=[a-z]) ?''m\b', write: ' am'}
      - {find: '(?<=[a-z]) ?''re\b', write: ' are'}
      - {find: '(?<=[a-z]) ?''ll\b', write: ' will'}
      - {find: '(?<=[a-z]) ?''ve\b', write: ' have'}
      - {find: '(?<=[a-z]) ?''d\b', write: ' would'}
      - shield: '\b[odl]''(?!clock)[a-z]{2,}'
  - when: '[-&/@*+=;"<>()''`\[\]{}~]'
    steps:
      - {find: '\bw/o(?:ut)?\b', write: without}
      - {find: '\bw/', write: 'with '}
      - {find: '\bb/c\b', write: because}
      - {find: '\bb ?[&+] ?b(s?)\b', write: 'bed and breakfast\1'}
      - {find: '[&/]', write: ' and '}
      - {find: '@ ?(?=[0-9])', write: ' at '}
      - {find: '(?<![\w*:.])([0-7]) ?\*(?!\*| ?[0-9]+\b(?! [a-z]))', write: '\1 star '}
      - {find: '(?<![\w:.])(${hour24}(?:[:.]${minute})?(?: ?[ap]m)?) ?- ?(?=${hour24}(?:(?:[:.]${minute})? ?[ap]\.?m|:${minute})\b)', write: '\1 until '}
      - {find: ';', write: ','}
      - {find: '[+=]', write: ' \g<0> '}
      - {find: '[-@*"<>()''`\[\]{}~]', write: ' '}
  # The first pattern finds the lines that are not already spaced out.
  - when: '[.,?!:](?:(?<=[^ ].)|(?=[^ ]))| (?= )'
    steps:
      - {find: '[?!]|[.,:](?:(?<![0-9].)|(?![0-9]))', write: ' \g<0> '}
      - {find: ' {2,}', write: ' '}
      - {find: '^ | $', write: ''}
  - when: '[0-9][a-z]|[a-z][0-9]'
    steps:
      - {find: '${start}(at|by|for|after|before)(?=[0-9]{1,2}(?:[:.][0-9]{2}|[ap]m|${end}))', write: '\1 '}
      - find: '${start}([0-9]{1,4}(?:[:.][0-9]{2})?)(am|pm|[ap](?= \. m)|hrs?|h|hours?|o(?= clock)|oclock|ish|noon|ppl|pax|people|persons?|adults?|guests?|nights?|nites?|nts|days?|stars?|tickets?|tix|seats?|mins?|minutes?|pounds?|gbp|quid|inch|inches)${end}'
        write: '\1 \2'

  # Words
  - words: {
      # Contractions without their apostrophe. MultiWOZ writes "that's" as "that s".
      dont: do not, doesnt: does not, didnt: did not, isnt: is not, arent: are not, wasnt: was not, werent: were not,
      havent: have not, hasnt: has not, hadnt: had not, wouldnt: would not, couldnt: could not, shouldnt: should not,
      mustnt: must not, neednt: need not, aint: is not, wont: will not, cant: cannot, can not: cannot, don t: do not,
      doesn t: does not, im: i am, ive: i have, weve: we have, youve: you have, theyve: they have, youre: you are,
      theyre: they are, youll: you will, theyll: they will, itll: it will, thatll: that will, youd: you would,
      theyd: they would, thatd: that would, itd: it would, thats: that s, whats: what s, theres: there s, heres: here s,
      wheres: where s, whens: when s, hows: how s, whos: who s, lets: let s,
      id like: i would like, id love: i would love, id prefer: i would prefer, id rather: i would rather,
      id also like: i would also like, id really: i would really, id want: i would want, id say: i would say,
      wed like: we would like, wed love: we would love, wed prefer: we would prefer, wed rather: we would rather,
      wed also like: we would also like, wed really: we would really,
      ill be: i will be, ill take: i will take, ill need: i will need, ill have: i will have, ill go: i will go,
      ill also: i will also, ill want: i will want, ill try: i will try, ill just: i will just, ill book: i will book,
      ill get: i will get, ill stay: i will stay, ill leave: i will leave, ill do: i will do,
      # Chat
      u: you, u . k: u . k, u . s: u . s, ur: your, r u: are you, u r: you are, we r: we are, pls: please, plz: please,
      plse: please, thx: thanks, thnx: thanks, thanx: thanks, thks: thanks, ty: thank you, tysm: thank you so much,
      thankyou: thank you, ppl: people, pax: people, tix: tickets, nite: night, nites: nights, nts: nights,
      tonite: tonight, 2nite: tonight, 2night: tonight, tmrw: tomorrow, tmr: tomorrow, tmw: tomorrow, 2moro: tomorrow,
      tomoz: tomorrow, b4: before, abt: about, btw: by the way, idk: i do not know, dunno: do not know,
      idc: i do not care, idm: i do not mind, nvm: never mind, nevermind: never mind, wanna: want to, gonna: going to,
      gotta: got to, gimme: give me, lemme: let me, kinda: kind of, cuz: because, coz: because, bc: because, sry: sorry,
      smth: something, sth: something, rly: really, frm: from, thru: through, tho: though, approx: approximately,
      oclock: o clock, mins: minutes, fourty: forty,
      # Weekdays. The short forms that are also words follow below.
      tue: tuesday, tues: tuesday, weds: wednesday, thu: thursday, thur: thursday, thurs: thursday, fri: friday,
      wensday: wednesday, wednsday: wednesday, wendsday: wednesday,
      # Spelling variants
      center: centre, centers: centres, theater: theatre, theaters: theatres, wi fi: wifi, guesthouse: guest house,
      guesthouses: guest houses, b and b: bed and breakfast, b n b: bed and breakfast, bnb: bed and breakfast,
      bandb: bed and breakfast, bed n breakfast: bed and breakfast, night club: nightclub, night clubs: nightclubs,
      swimmingpool: swimming pool, swimmingpools: swimming pools, concerthall: concert hall, concerthalls: concert halls,
      carpark: car park, pricerange: price range, gastro pub: gastropub, gastro pubs: gastropubs, sea food: seafood,
      steak house: steakhouse, pan asian: panasian, barbecue: barbeque, bbq: barbeque, portugese: portuguese,
      mutliple: multiple, archeology: archaeology, stanstead: stansted, kings x: kings cross, king s x: kings cross,
      liverpool st: liverpool street, new st: new street,
      # Names whose labels have no apostrophe
      addenbrooke s: addenbrookes, benny s: bennys, bishop s: bishops, catharine s: catharines, churchill s: churchills,
      clown s: clowns, darry s: darrys, fitzbillie s: fitzbillies, hobson s: hobsons, john s: johns, kettle s: kettles,
      king s: kings, mary s: marys, nando s: nandos, people s portraits: peoples portraits, queen s: queens,
      rosa s: rosas, scudamore s: scudamores, sheep s: sheeps, traveller s: travellers, william s: williams}
  - when: ' (?:st|mon|wed|sat|sun)\b|^(?:st|mon|wed|sat|sun)\b'
    steps:
      - {find: '${start}st (?:\. )?(?=(?:john|mary|catharine|catherine|barnabas|andrew|michael)s?\b)', write: 'saint '}
      # Alone, "sat" and "sun" may be a name or a word, so they are left to the model.
      - {find: '${start}${unnamed}mon${end}(?! (?:ami|amie|amour|cheri|dieu|petit)\b)', write: monday}
      - {find: '${start}${unnamed}(?<!newly )(?<!\bget )wed${end}', write: wednesday}
      - {find: '${start}(${day_cue}) sat${end}(?! navs?\b)', write: '\1 saturday'}
      - {find: '${start}(${day_cue}) sun${end}(?! (?:dried|terrace|deck|room|lounge|loungers?|beds?|street|road|lane|inn|hotel)\b)', write: '\1 sunday'}
      - {find: '${start}${unnamed}sat (?=(?:morning|afternoon|evening|night)\b)', write: 'saturday '}
      - {find: '${start}${unnamed}sun (?=(?:morning|afternoon|evening|night)\b)', write: 'sunday '}

  # Numbers
  - when: '(?:ten|twenty|five) t'
    steps:
      - {find: '${start}(?<!from )(?<!between )(ten|twenty|twenty five) (?:to|till|til) (?=(?:one|two|three|four|five|six|seven|eight|nine|ten)${no_unit})', write: '\1 minutes to '}
  - when: ' (?:ten|fifteen|twenty|thirty|forty|fifty|hundred)\b'
    steps:
      - {find: '\b(${hour_word}) (?=(?:ten|fifteen|(?:twenty|thirty|forty|fifty)(?: five)?+)${no_unit}(?! (?:past|to ${hour_word})\b))', write: '\1 : '}
      - {find: '\b([a-z]{3,5}teen|twenty|twenty (?:one|two|three)) hundred(?: hours|${no_unit}(?! and))', write: '\1 : 00'}
  - words: {
      zero: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11,
      twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18, nineteen: 19,
      twenty: 20, twenty one: 21, twenty two: 22, twenty three: 23, twenty four: 24, twenty five: 25, twenty six: 26,
      twenty seven: 27, twenty eight: 28, twenty nine: 29, thirty: 30, thirty one: 31, thirty two: 32,
      thirty three: 33, thirty four: 34, thirty five: 35, thirty six: 36, thirty seven: 37, thirty eight: 38,
      thirty nine: 39, forty: 40, forty one: 41, forty two: 42, forty three: 43, forty four: 44, forty five: 45,
      forty six: 46, forty seven: 47, forty eight: 48, forty nine: 49, fifty: 50, fifty one: 51, fifty two: 52,
      fifty three: 53, fifty four: 54, fifty five: 55, fifty six: 56, fifty seven: 57, fifty eight: 58, fifty nine: 59}

  # Times. One with no am, pm or part of the day stays in doubt: "half past six" is 6:30.
  - when: 'noon\b(?<!afternoon)|mid ?(?:day|night)'
    steps:
      - {find: '${start}(?:12(?:[:.]00)? (?:o clock |pm )?)?(?:noon|mid ?day)${end}', write: '12:00 pm'}
      - {find: '${start}(?:(?:12|00|24)(?:[:.]00)? (?:o clock |am )?)?mid ?night${end}', write: '12:00 am'}
  - when: '[0-9]'
    steps:
      - when: 'quarter |half |past |[0-9] (?:minutes |to )'
        steps:
          - {find: '${start}(?:a )?quarter (?:past|after) (?=${hour12}(?::00)?${no_unit})', write: '15 past '}
          - {find: '${start}(?:a )?quarter (?:to|till|til|before|of) (?=${hour12}(?::00)?${no_unit})', write: '15 minutes to '}
          - {find: '${start}half (?:past (?=${hour12}(?::00)?${no_unit})|(?=${hour12}${no_unit}))', write: '30 past '}
          - time: '${start}(?P<past>5|10|15|20|25|30|[12]?[0-9](?= minutes)) (?:minutes )?past (?P<hour>${hour12})(?::00)?(?: o clock)?(?: (?P<am>${am})| (?P<pm>${pm}))?${tail}${no_unit}'
          # "5 to 7" is a range unless something says that it is a time.
          - {find: '${start}((?:at|by|after|before) (?:5|10|20|25)|^(?:10(?! to 1[12])|20|25)) to (?=${hour12}(?::00(?= [ap]m))?(?: (?:${am}|${pm}|o clock)${end}|${clause_end}))', write: '\1 minutes to '}
          - time: '${start}(?P<to>[12][0-9]|[1-9]) minutes to (?P<hour>${hour12})(?::00)?(?: o clock)?(?: (?P<am>${am})| (?P<pm>${pm}))?${tail}${no_unit}'
      - when: '[0-9](?: ?[.h] ?[0-9]| (?:: |oh? )?[0-9]|[0-9]{2}| h)'
        steps:
          - time: '${start}(?P<hour>${hour24})(?: : |h)(?P<minute>${minute})${no_unit}'
          - time: '${start}(?P<hour>${hour24}) oh? (?P<minute>[1-9])${no_unit}'
          - time: '${start}(?P<hour>${hour24})(?:\.| (?!1[0-2]))?(?P<minute>${minute})(?= (?:${am}|${pm}|o clock|${daypart})${end})'
          - time: '${start}(?P<hour>2[0-4]|[01][0-9])\.?(?P<minute>${minute}) (?:hrs?|h|hours)${end}${tail}'
          - time: '${start}(?P<hour>0[0-9])\.?(?P<minute>[0-5][05])${no_unit}'
          - time: '${start}(?P<keep>${cue} )(?P<hour>${hour24})\.(?P<minute>${minute})${no_unit}'
          - time: '${start}(?P<keep>${weak_cue} |^)(?P<hour>${hour24})\.(?P<minute>00|15|30|45)${no_unit}'
          - time: '${start}(?P<keep>${cue} |^(?!2015)(?=[0-9]{2}(?:15|30|45)))(?P<hour>${hour24}) ?(?P<minute>[0-5][05])${clause_end}'
          - time: '${start}(?P<keep>(?:at|by|after|before|until) |^)(?P<hour>${hour24}) h${end}${tail}'
      - when: '[0-9] (?:[ap][ m]|o clock|h)'
        steps:
          - time: '${start}(?P<hour>${hour24})(?::(?P<minute>${minute})(?::00)?)?(?: o clock)? (?:(?P<am>${am})|(?P<pm>${pm}))${end}${tail}'
          - time: '${start}(?P<hour>${hour24})(?::(?P<minute>${minute}))? o clock${end}${tail}'
          - time: '${start}(?P<hour>${hour24}):(?P<minute>${minute}) (?:hrs?|h)${end}${tail}'
      - {find: '${start}([0-9]{1,2}:${minute}):00${end}', write: '\1'}
      - when: 'morning|afternoon|evening|night\b'
        steps:
          # "a table for 7 tonight" gives no time; "at 7 tonight" does.
          - time: '${start}(?P<keep>${cue} |(?:around|about|make it|make that|say) |^(?=[0-9]+ (?:in|at) ))(?P<hour>${hour12})(?= ${daypart}${end})'
          - time: '${start}(?P<hour>12):(?P<minute>${minute})(?= (?P<am>in the morning|at night|tonight)${end})'
          - time: '${start}(?P<hour>0?[1-9]|1[01]):(?P<minute>${minute})(?= (?:(?P<am>${of_day} morning)|(?P<pm>${of_day} (?:afternoon|evening)))${end})'
          - time: '${start}(?P<hour>0?[5-9]|1[01]):(?P<minute>${minute})(?= (?P<pm>(?:at|(?:on )?${day}) night|tonight)${end})'
          - time: '${start}(?P<keep>(?:(?<!good )(?P<am>morning)|(?<!good )(?P<pm>tonight|afternoon|evening)) (?:at|by|around|after) )(?P<hour>[1-9]|1[01])(?::(?P<minute>${minute}))?${no_unit}(?! am${end})'
      - when: '[0-9] (?:and|to|until|till|til) [0-9]'
        steps:
          - range: '${start}(?P<keep>(?:between|from) |(?=[^ ]+ (?:until|till|til) |[^ ]+:))(?P<start>(?:1[0-2]|[1-9])(?::${minute})?)(?= (?:and|to|until|till|til) (?P<end>${certain}))'
  - unshield: true
