format: 1
name: multiwoz
kinds:
  area:
    values: [centre, east, north, south, west]
    names: [area, part of town, location, side of town, neighbourhood, district, end of town]
    phrases: ['in the {}', 'in the {} of town', 'in the {} part of town', 'on the {} side', 'in the {} area', 'somewhere
        in the {}', 'located in the {}', 'towards the {} of the city', 'over in the {}', 'around the {}', 'out in the
        {}', 'at the {} end of town', 'on the {} side of the city', 'based in the {}', 'in {} Cambridge', 'that''s in
        the {}', 'anywhere in the {}', 'It should be in the {}.', 'The {} would suit me best.', 'I''d like to be in the
        {}.', 'Keep it to the {} of town.', 'Try the {}.', 'The {} is handiest for us.', 'Look in the {}.']
    references: [in the same area, in the same part of town, nearby, 'near the {other}', 'close to the {other}', 'in the
        same area as the {other}', close by, 'within walking distance of the {other}', 'round the corner from the {other}',
      on the same side of town, in that area, near there, 'next to the {other}', 'not far from the {other}', 'near my
        {other}', in the same neighbourhood, around there, in that part of town, 'by the {other}', 'a short walk from
        the {other}', 'in the same part of town as my {other}', near it, same area, 'in the area of the {other}', close
        to where I'm staying @hotel, near where we're eating @restaurant, near where we are staying @hotel]
    synonyms:
      centre: [center, city centre, town centre, middle, city center, 'central {noun}', 'downtown {noun}', 'centrally
          located {noun}', 'city centre {noun}', '{noun} downtown', '{noun} in the middle of town', '{noun} right in the
          heart of the city', '{noun} somewhere central', '{noun} in the heart of town', '{noun} that''s central', '{noun}
          in the downtown area', '{noun} bang in the middle of the city', '{noun} as central as possible', I want to be
          central., Downtown would be best., Somewhere central.]
      north: [north side, north end, 'northern {noun}', '{noun} up north', '{noun} in the northern part of town', '{noun}
          north of the centre', '{noun} on the northern edge', '{noun} to the north', '{noun} northside']
      south: [south side, south end, 'southern {noun}', '{noun} down south', '{noun} in the southern part of town', '{noun}
          south of the centre', '{noun} on the southern edge', '{noun} to the south', '{noun} southside']
      east: [east side, east end, '{noun} out east', '{noun} in the eastern part of town', '{noun} east of the centre',
        '{noun} on the eastern edge', '{noun} to the east', '{noun} eastside']
      west: [west side, west end, '{noun} out west', '{noun} in the western part of town', '{noun} west of the centre',
        '{noun} on the western edge', '{noun} to the west', '{noun} westside']
      dontcare: ['{noun} anywhere in town', '{noun} anywhere', '{noun} in any part of town', '{noun} wherever', '{noun}
          anywhere in the city', Anywhere is fine., I don't mind where., It doesn't matter where it is., Wherever is fine.,
        I don't care where., It can be anywhere., Anywhere will do., I'm not fussed where it is.]
  attraction type:
    values: [architecture, boat, church, cinema, college, concert hall, entertainment, multiple sports, museum, nightclub,
      park, swimming pool, theatre]
    names: [type, kind of attraction, type of attraction, sort of place, category]
    phrases: ['like a {}', 'such as a {}', 'maybe a {}', 'ideally a {}', 'of the {} type', 'in the {} category', '[{}]',
      '[good {}]', '[{} to visit]', '[nice {}]', '[{} attraction]', '[{} to look around]', 'I''d like to visit a {}.',
      'We fancy seeing a {}.', 'A {} would be fun.', 'Is there a {} worth seeing?']
    synonyms:
      architecture: [old buildings, historic buildings, '[some interesting architecture]', '[some old buildings to look
          at]', '[architectural landmark]', I love old buildings., I'm into architecture.]
      boat: [boats, boating, punting, boat trip, '[boat ride]', '[river cruise]', '[punt on the river]', We want to go
          punting., I'd like to get out on the river., We'd like to hire a boat.]
      church: [churches, chapel, '[old church]']
      cinema: [cinemas, movie theater, movies, '[somewhere to see a film]', '[place to catch a movie]', I want to watch
          a film., We feel like going to the movies., Let's go to the pictures.]
      college: [colleges, university college, '[some colleges]', I'd like to tour the colleges., I want to look round
          the university.]
      concert hall: [concerthall, concert venue, music venue, '[somewhere to hear live music]', I'd like to go to a concert.,
        We want to hear some live music.]
      entertainment: [entertainment venue, '[some entertainment]']
      multiple sports: [sports, sports centre, '[somewhere to play sports]', I'd like to do some sport.]
      museum: [museums, art gallery, gallery, '[some museums]', '[art museum]', '[somewhere with exhibitions]', I'd like
          to look at some art., We want to see an exhibition., I love museums.]
      nightclub: [night club, club, nightclubs, clubs, '[somewhere to dance]', '[some nightlife]', We want to go clubbing.,
        I feel like going dancing., 'Where can we dance all night?']
      park: [parks, green space, '[somewhere green for a stroll]', '[some gardens]', '[place for a picnic]', I'd like
          a walk in a park., We want somewhere green to walk.]
      swimming pool: [pool, swimmingpool, swimming, pools, '[somewhere to swim]', '[place for a swim]', I want to go swimming.,
        The kids fancy a swim., 'Where can I take a dip?']
      theatre: [theater, theatres, playhouse, '[somewhere to see a play]', I'd like to see a play., We want to catch a
          show on stage.]
      dontcare: ['{noun} of any kind', '{noun} of any sort', Any kind of attraction will do., I don't mind what we see.]
  day:
    values: [friday, monday, saturday, sunday, thursday, tuesday, wednesday]
    names: [day, date, day of the week]
    phrases: ['on {}', 'for {}', 'this {}', 'next {}', 'this coming {}', '{}', 'on the {}', 'for this {}', 'for next {}',
      'on {} if possible', 'It''s for {}.', '{} is the day.', 'I need it on {}.', '{} works best.', 'That would be {}.',
      'We''re thinking {}.']
    references: [on the same day, for the same day, that day, 'on the same day as the {other}', same day, for that day,
      that same day, 'on the day of the {other}', 'for the same day as my {other}', on that date, on the same date, 'same
        day as the {other}', later that day, that evening, that night, the same evening, for the day I arrive @train,
      on the day we get in @train, on the day we check in @hotel, on the day of the meal @restaurant, for the day I travel
        @train, on the day we travel @train, on the first day of our stay @hotel, on the day we eat out @restaurant]
    synonyms:
      monday: [mon, mondays]
      tuesday: [tues, tue]
      wednesday: [weds, wed]
      thursday: [thurs, thu, thur]
      friday: [fri, fridays]
      saturday: [sat, saturdays]
      sunday: [sun, sundays]
      dontcare: ['{noun} on any day', '{noun} any day of the week', '{noun} whichever day', Any day works., I don't mind
          which day.]
  people:
    values: ['1', '2', '3', '4', '5', '6', '7', '8']
    names: [number of people, party size, headcount, group size, people]
    phrases: ['for {} people', 'for {}', 'for {} of us', 'for a party of {}', 'for {} adults', 'for a group of {}', 'for
        {} persons', 'for the {} of us', 'for {} ppl', 'for {} guests', 'for {} pax', 'for all {} of us', 'for a family
        of {}', 'There are {} of us.', 'We''re {} people.', 'We''ll be {} in total.', '{} people are coming.', 'It''s
        for {} people.', 'We are a party of {}.', 'There will be {} of us altogether.', '{} of us.']
    references: [for the same number of people, for the same group, for all of us, for the same people, for the same party,
      for everyone, for the whole group, 'for the same number of people as the {other}', same people, same number of people,
      'for the same number as the {other}', for everybody, for the lot of us, 'for as many people as the {other}', same
        group, 'same headcount as the {other}', 'for the same group as the {other}', for us all]
    synonyms:
      '1': ['{noun} for just me', '{noun} for one person', '{noun} for myself', '{noun} just for me', '{noun} only for
          myself', '{noun} for me alone', '{noun} for 1 adult', It's just me., I'm on my own., Just me., Only me., I'm
          going solo., I'll be by myself., Just myself., Nobody else is coming., '{noun} for me only', '{noun} for a single
          person', '{noun} for me on my own', '{noun} for a solo traveller', I'm alone., It's only for me.]
      '2': ['{noun} for me and my wife', '{noun} for my husband and me', '{noun} for me and a friend', '{noun} for my
          partner and I', '{noun} for a couple', '{noun} for both of us', '{noun} for me and my girlfriend', '{noun} for
          me plus one', '{noun} for myself and a colleague', '{noun} for me and my son', '{noun} for my boyfriend and
          myself', '{noun} for the pair of us', Me and my wife., It's me and my husband., Just my partner and me., I'm
          bringing a friend., My wife and I., Me and my mum., I'm going with my daughter., '{noun} for myself plus one',
        '{noun} for me and one other', '{noun} for me and my kid', '{noun} for me and my brother', '{noun} for my sister
          and me', '{noun} for me and my boss', '{noun} for one adult and one child', '{noun} for my date and me', It's
          just us two., Me plus my partner., One other person is coming with me.]
      '3': ['{noun} for me and two friends', '{noun} for me plus two', '{noun} for my wife, our son and me', '{noun} for
          me and my two kids', '{noun} for two adults and a child', '{noun} for me and my parents', Me and two others.,
        I'm bringing two friends., '{noun} for myself and two colleagues', '{noun} for myself plus two guests', '{noun}
          for me and my two sisters', '{noun} for my two sons and me', '{noun} for one adult and two children', '{noun}
          for me, my husband and our daughter', '{noun} for a trio', Me and my two brothers., Two other people are coming
          with me., It's me plus two more.]
      '4': ['{noun} for me and three friends', '{noun} for two couples', '{noun} for two adults and two children', '{noun}
          for me plus three', '{noun} for my wife and me and our two kids', Me and three others., Two adults and two kids.,
        '{noun} for myself and three colleagues', '{noun} for myself plus three guests', '{noun} for me and my three sisters',
        '{noun} for my three kids and me', Three other people are coming with me., It's me plus three more.]
      '5': ['{noun} for me and four friends', '{noun} for two adults and three kids', '{noun} for me plus four', Me and
          four others., '{noun} for myself and four colleagues', '{noun} for myself plus four guests', '{noun} for me
          and my four kids', Four other people are coming with me.]
      '6': ['{noun} for half a dozen of us', '{noun} for me and five friends', '{noun} for three couples', Me and five
          others., '{noun} for myself plus five guests', '{noun} for four adults and two kids', Five other people are
          coming with me.]
      '7': ['{noun} for me and six friends', Me and six others., '{noun} for myself plus six guests', Six other people
          are coming with me.]
      '8': ['{noun} for me and seven friends', '{noun} for four couples', Me and seven others.]
    open: true
    type: number
  stay:
    values: ['1', '2', '3', '4', '5', '6', '7', '8']
    names: [number of nights, length of stay, nights, duration, stay]
    phrases: ['for {} nights', 'for {} days', '{} nights', 'for a {} night stay', 'staying {} nights', 'for a total of
        {} nights', 'for {} nites', 'over {} nights', 'for about {} nights', 'We''re staying {} nights.', 'I''ll be there
        for {} nights.', 'It''s a {} night stay.', 'We need {} nights.', 'I''m in town for {} days.', '{} nights in all.']
    synonyms:
      '1': ['{noun} for one night', '{noun} for a night', '{noun} for a single night', '{noun} overnight', '{noun} just
          for the night', '{noun} for just the one night', It's only one night., We're only staying overnight., Just the
          one night.]
      '2': ['{noun} for a couple of nights', '{noun} for a couple of days', '{noun} for a couple nights', We're staying
          a couple of nights., '{noun} for a two-night break', Just a couple of days.]
      '7': ['{noun} for a week', '{noun} for a whole week', '{noun} for one week', '{noun} for the full week', We're staying
          a week., A week., I'll be there all week., '{noun} for the entire week', '{noun} for a week-long stay', We need
          it for the whole week., I'm in town for a week., One full week.]
    open: true
    type: number
  internet:
    values: ['no', 'yes']
    names: [wifi, internet, free wifi, internet access, wi-fi, wireless, free internet, broadband]
    synonyms:
      'yes': ['{noun} where I can get online', '{noun} with a decent internet connection', '{noun} with good wifi', '{noun}
          where I can check my email', I have to be able to get online., I need to work online from the room., I can't
          live without wifi., I need to stay connected., '{noun} with a connection for my laptop', '{noun} where I can
          use the web', I can't manage without internet., I won't stay anywhere without wifi., No wifi would be a deal
          breaker., I have video calls to make., I'd be lost without the internet.]
      'no': ['{noun} with no internet connection', I won't be going online.]
  parking:
    values: ['no', 'yes']
    names: [parking, free parking, car park, parking space, on-site parking, car parking, parking spot]
    synonyms:
      'yes': ['{noun} with somewhere to park the car', '{noun} where I can park', '{noun} with a car park', '{noun} with
          a place to leave the car', '{noun} with room for my car', '{noun} with a parking lot', '{noun} with a garage',
        'I''m driving, so I need to park.', We need somewhere to park., I'm bringing the car and need a space., I have
          to leave my car somewhere., I'll need to park the car., '{noun} with space for our van', '{noun} where I can
          leave my vehicle', I can't stay anywhere without parking., No parking would be a deal breaker., We're coming
          by car and have to park.]
      'no': ['{noun} without a car park', 'I have no car, so no parking.', 'We''re not driving, so we don''t need parking.',
        I don't need to park.]
  pricerange:
    values: [cheap, expensive, moderate]
    names: [price, price range, budget, cost, price bracket, pricing]
    phrases: ['in the {} price range', 'in the {} range', 'that''s {}', 'on the {} side', 'with {} prices', 'in the {}
        bracket', 'preferably {}', 'something {}', 'that is fairly {}', 'at the {} end', '{} {noun}', 'fairly {} {noun}',
      'nice {} {noun}', 'really {} {noun}', '{} priced {noun}', 'It should be {}.', 'Keep it {}.', 'Make it something
        {}.', 'Price wise, {}.', 'I''m after something {}.', 'Somewhere {} would be good.']
    references: [in the same price range, at the same sort of price, 'in the same price range as the {other}', 'priced
        like the {other}', on the same budget, in a similar price range, same price range, 'at a similar price to the
        {other}', in the same bracket, that costs about the same, 'with the same budget as the {other}', 'same price as
        the {other}']
    synonyms:
      cheap: [inexpensive, budget, low cost, affordable, cheaper, cheapish, economical, low priced, dirt cheap, cheapest,
        'budget {noun}', 'bargain {noun}', 'cheap and cheerful {noun}', 'budget friendly {noun}', 'no frills {noun}',
        'cheaply priced {noun}', '{noun} that won''t break the bank', '{noun} on a budget', '{noun} that doesn''t cost
          much', '{noun} on a shoestring', '{noun} that''s easy on the wallet', '{noun} as cheap as possible', '{noun}
          that won''t cost an arm and a leg', '{noun} on the cheap', '{noun} that a student can afford', '{noun} that
          doesn''t break the bank', '{noun} for as little as possible', '{noun} that won''t cost the earth', I'm on a
          tight budget., Money is tight., I'm broke., I don't want to spend much., I'm a bit skint., It mustn't break
          the bank., The cheaper the better., We're trying to save money., I can't afford much., We're watching the pennies.,
        low budget, cut price, less expensive, lower priced, least expensive, 'thrifty {noun}', 'low-end {noun}', 'basic,
          low cost {noun}', 'pocket friendly {noun}', 'value for money {noun}', '{noun} that isn''t pricey', '{noun} that''s
          not expensive', '{noun} that isn''t too dear', '{noun} where I won''t pay much', '{noun} for not much money',
        '{noun} that costs next to nothing', '{noun} at a low price', '{noun} at rock bottom prices', '{noun} that''s
          kind to my bank balance', '{noun} that won''t empty my pockets', '{noun} that''s light on the purse', '{noun}
          for very little', '{noun} that won''t set me back a lot', '{noun} where we needn''t spend a fortune', '{noun}
          at the lower end on price', '{noun} that saves us money', '{noun} that doesn''t charge a lot', Nothing expensive.,
        Nothing too pricey., I haven't got much money., I can't spend a lot., I'd like to spend as little as I can., I
          don't want to pay a fortune., We need to keep costs down., I'm short of cash., Funds are low., It shouldn't
          cost a lot., Keep the price low., I don't have a big budget.]
      moderate: [mid-range, moderately priced, mid-priced, medium, average, reasonably priced, midrange, reasonable, middling,
        'moderately priced {noun}', 'mid-range {noun}', 'middle of the road {noun}', 'medium priced {noun}', '{noun} that''s
          not too cheap and not too expensive', '{noun} neither cheap nor expensive', '{noun} at a reasonable price',
        '{noun} in the middle price wise', '{noun} with average prices', '{noun} that''s moderately priced', '{noun} not
          too pricey but not too cheap', Something in between on price., Nothing too cheap or too fancy., Middle of the
          road on price., My budget is average., mid, mid-level, mid-tier, fairly priced, sensibly priced, 'average priced
          {noun}', 'mid-market {noun}', 'ordinary priced {noun}', 'run of the mill {noun}', 'middle priced {noun}', 'middle
          tier {noun}', 'middle range {noun}', '{noun} in the middle of the price range', '{noun} in the middle bracket',
        '{noun} at a fair price', '{noun} at a normal sort of price', '{noun} between cheap and expensive', '{noun} that''s
          neither budget nor luxury', '{noun} at a sensible price', '{noun} with middling prices', 'Not the cheapest,
          not the dearest.', I can spend a fair amount but not a fortune., Somewhere in the middle for price., A medium
          budget., 'Normal prices, nothing extreme.']
      expensive: [pricey, upscale, high-end, upmarket, posh, fancy, luxury, luxurious, pricier, premium, 'fancy {noun}',
        'swanky {noun}', 'top-end {noun}', 'classy {noun}', 'posh {noun}', 'upscale {noun}', 'high class {noun}', 'lavish
          {noun}', '{noun} at the top of the range', '{noun} where we can splash out', '{noun} to splurge on', '{noun}
          with no expense spared', '{noun} that''s a bit fancy', I want to splash out., We're going to splurge., Spare
          no expense., The fancier the better., I want to treat myself to some luxury., Let's go upmarket., costly, deluxe,
        high priced, top of the line, most expensive, 'exclusive {noun}', 'ritzy {noun}', 'plush {noun}', 'fine {noun}
          with high prices', 'top notch {noun}', 'first class {noun}', '{noun} that costs a lot', '{noun} at the higher
          end on price', '{noun} for a real treat', '{noun} where we can push the boat out', '{noun} fit for a king',
        '{noun} that''s seriously posh', '{noun} where we can spoil ourselves', I want the best that money can buy., We
          have plenty to spend., I've got a big budget., I want to spend a lot., Let's live it up., 'Nothing cheap, I
          want luxury.']
      dontcare: ['{noun} at any price', '{noun} whatever it costs', '{noun} regardless of price', I don't care what it
          costs., I don't mind how much it is., 'Cheap or expensive, I don''t mind.', Cost is not an issue., Whatever
          it costs is fine.]
  stars:
    values: ['0', '1', '2', '3', '4', '5']
    names: [star rating, stars, rating, number of stars]
    phrases: ['with {} stars', 'rated {} stars', 'with a {} star rating', 'that has {} stars', 'with a rating of {}',
      '{} stars', '{} star', 'with a star rating of {}', 'rated {}', '{} star {noun}', '{}-star {noun}', '{} star rated
        {noun}', '{}* {noun}', 'It should have {} stars.', '{} stars would be ideal.', 'I only stay at {} star places.',
      'Make it a {} star.']
    synonyms:
      '0': ['{noun} with no stars', 'unrated {noun}']
      dontcare: ['{noun} with any number of stars', I don't mind how many stars it has., Stars don't matter.]
    type: number
  hotel type:
    values: [guest house, hotel]
    names: [type, type of place, kind of accommodation, type of accommodation]
    phrases: ['of the {} type', 'that is a {}', 'preferably a {}', 'ideally a {}', '[{}]', '[nice {}]', '[little {}]',
      '[room in a {}]', 'It should be a {}.', 'I''d prefer a {}.', 'We''d rather stay in a {}.']
    synonyms:
      guest house: [guesthouse, b&b, bed and breakfast, guesthouses, bnb, b and b, A guest house rather than a hotel.,
        'I''d like a guesthouse, not a hotel.']
      hotel: ['[proper hotel]', '[actual hotel]', '[real hotel]', '{noun} of the hotel type', '{noun} that is a hotel
          and not a guest house', A hotel rather than a guest house., 'It has to be a hotel, not a guesthouse.', 'I want
          a real hotel, no b&b.']
      dontcare: ['Hotel or guest house, I don''t mind.', Either a guesthouse or a hotel is fine.]
  time:
    values: ['00:00', '00:15', '00:30', '00:45', '01:00', '01:15', '01:30', '01:45', '02:00', '02:15', '02:30', '02:45',
      '03:00', '03:15', '03:20', '03:30', '03:45', '04:00', '04:15', '04:30', '04:45', '05:00', '05:15', '05:16', '05:17',
      '05:24', '05:30', '05:35', '05:36', '05:40', '05:45', '05:52', '05:54', '06:00', '06:01', '06:09', '06:15', '06:30',
      '06:43', '06:45', '06:55', '07:00', '07:15', '07:17', '07:21', '07:30', '07:35', '07:45', '07:54', '08:00', '08:01',
      '08:07', '08:09', '08:10', '08:15', '08:16', '08:30', '08:32', '08:44', '08:45', '08:52', '09:00', '09:06', '09:11',
      '09:15', '09:23', '09:29', '09:30', '09:32', '09:39', '09:40', '09:45', '09:50', '09:54', '09:59', '10:00', '10:07',
      '10:15', '10:19', '10:30', '10:32', '10:45', '10:48', '10:50', '10:54', '11:00', '11:01', '11:06', '11:11', '11:15',
      '11:21', '11:29', '11:30', '11:35', '11:45', '11:50', '11:52', '11:54', '12:00', '12:07', '12:08', '12:15', '12:19',
      '12:26', '12:30', '12:32', '12:45', '12:48', '13:00', '13:01', '13:03', '13:05', '13:11', '13:15', '13:17', '13:30',
      '13:32', '13:38', '13:39', '13:45', '13:51', '13:52', '13:54', '14:00', '14:07', '14:09', '14:15', '14:30', '14:43',
      '14:45', '15:00', '15:01', '15:06', '15:07', '15:11', '15:15', '15:23', '15:25', '15:30', '15:45', '15:50', '15:54',
      '16:00', '16:15', '16:30', '16:32', '16:45', '16:58', '17:00', '17:01', '17:05', '17:15', '17:21', '17:29', '17:30',
      '17:45', '17:58', '17:59', '18:00', '18:03', '18:06', '18:07', '18:15', '18:21', '18:23', '18:30', '18:36', '18:40',
      '18:45', '19:00', '19:11', '19:15', '19:16', '19:27', '19:30', '19:32', '19:40', '19:45', '19:54', '19:57', '19:58',
      '20:00', '20:01', '20:07', '20:15', '20:19', '20:30', '20:36', '20:45', '21:00', '21:01', '21:11', '21:15', '21:20',
      '21:25', '21:29', '21:30', '21:45', '21:50', '22:00', '22:01', '22:07', '22:09', '22:15', '22:30', '22:45', '23:00',
      '23:15', '23:27', '23:30', '23:45']
    open: true
    type: time
  food:
    values: [afghan, african, afternoon tea, american, asian, asian oriental, australian, austrian, barbeque, basque,
      belgian, bistro, brazilian, british, canapes, cantonese, caribbean, catalan, chinese, christmas, corsica, creative,
      crossover, cuban, danish, eastern european, english, eritrean, european, french, fusion, gastropub, german, greek,
      halal, hungarian, indian, indonesian, international, irish, italian, jamaican, japanese, korean, kosher, latin american,
      lebanese, light bites, malaysian, mediterranean, mexican, middle eastern, modern american, modern eclectic, modern
        european, modern global, molecular gastronomy, moroccan, new zealand, north african, north american, north indian,
      northern european, panasian, persian, polish, polynesian, portuguese, romanian, russian, scandinavian, scottish,
      seafood, singaporean, south african, south indian, spanish, sri lankan, steakhouse, sushi, swedish, swiss, thai,
      the americas, traditional, turkish, tuscan, unusual, vegetarian, venetian, vietnamese, welsh, world]
    names: [food, cuisine, type of food, kind of food, food type, style of cooking]
    phrases: ['serving {} food', 'that serves {}', 'with {} food', 'that does {}', 'for {} food', 'with {} cuisine', 'specialising
        in {}', 'with a {} menu', 'offering {} dishes', 'doing {} food', '{} {noun}', 'good {} {noun}', 'authentic {}
        {noun}', '[{} place]', '[some {} food]', '[{} spot]', '[{} meal]', '[{} joint]', '[some {}]', '[{} dinner]', 'I
        fancy {}.', 'I''m in the mood for {}.', 'We feel like {} food.', 'I''m craving {}.', 'I could murder some {}.',
      'We''d like to eat {}.', 'Let''s have {}.', 'I''m hungry for {} food.', 'Where can I get {} food?', '{} food sounds
        good.', 'I''m starving and want {}.']
    synonyms:
      indian: [curry, '[curry]', '[curry house]', '[somewhere for a curry]', '{noun} that does a good curry', I fancy
          a curry., We feel like tikka masala., I could murder a curry., biryani, tandoori, korma, vindaloo, balti]
      italian: [pizza, pasta, '[pizzeria]', '[pizza place]', '[trattoria]', '[somewhere for pasta]', I fancy a pizza.,
        We're in the mood for spaghetti., lasagne, risotto, carbonara, gnocchi, I could go for some ravioli.]
      chinese: [dim sum, szechuan, '[somewhere for dim sum]', I feel like chow mein., I fancy some Peking duck., dumplings,
        spring rolls, sweet and sour, wontons]
      mexican: [tacos, burritos, tex-mex, I'm craving tacos., enchiladas, fajitas, nachos, quesadillas]
      spanish: [tapas, paella, '[tapas bar]']
      seafood: [fish, sea food, shellfish, '[fish restaurant]', I feel like oysters., lobster, prawns, mussels, crab]
      gastropub: [gastro pub, pub grub, '[gastropub]']
      british: [traditional british, '[somewhere for a Sunday roast]', I fancy fish and chips.]
      vegetarian: [veggie, meat-free, I don't eat meat.]
      steakhouse: [steak, '[steak house]', I fancy a steak.]
      barbeque: [bbq, barbecue]
      japanese: [ramen]
      vietnamese: [pho]
      turkish: [kebab, kebabs, doner]
      thai: [pad thai, tom yum]
      french: [coq au vin, crepes, escargots]
      greek: [moussaka, souvlaki, gyros]
      korean: [kimchi, bibimbap]
      lebanese: [falafel, shawarma]
      moroccan: [tagine, couscous]
      dontcare: ['{noun} with any kind of food', '{noun} serving anything', I'll eat anything., Any food is fine., I'm
          not a picky eater., I don't mind what we eat., We eat everything.]
    open: true
  place:
    values: ['17', 2 two, a and b guest house, abbey pool, abbey pool and astroturf pitch, acorn guest house, adc theatre,
      addenbrookes hospital, alexander bed and breakfast, ali baba, alimentum, all saints church, allenbell, alpha milton
        guest house, anatolia, arbury lodge guest house, archway house, ashley hotel, ask, autumn house, avalon, aylesbray
        lodge guest house, backstreet bistro, ballare, bangkok city, bedouin, birmingham new street train station, bloomsbury
        restaurant, botanic gardens, bridge guest house, broughton house gallery, broxbourne train station, byard art,
      cafe jello gallery, cafe uno, camboats, cambridge, cambridge and county folk museum, cambridge arts theatre, cambridge
        artworks, cambridge belfry, cambridge book and print gallery, cambridge chop house, cambridge contemporary art,
      cambridge contemporary art museum, cambridge lodge restaurant, cambridge museum of technology, cambridge punter,
      cambridge train station, cambridge university botanic gardens, carolina bed and breakfast, castle galleries, charlie
        chan, cherry hinton hall and grounds, cherry hinton village centre, cherry hinton water play, chiquito, chiquito
        restaurant bar, christ college, churchill, churchills college, cineworld cinema, city centre north bed and breakfast,
      city stop restaurant, cityroomz, clare college, clare hall, clowns cafe, club salsa, cocum, copper kettle, corpus
        christi, cote, cotto, cow pizza kitchen and bar, curry garden, curry king, curry prince, curry queen, da vinci
        pizzeria, darrys cookhouse and wine shop, de luca cucina and bar, dojo noodle bar, don pasquale pizzeria, downing
        college, efes, efes restaurant, el shaddia guest house, ely train station, emmanuel college, eraina, express by
        holiday inn cambridge, finches bed and breakfast, fitzbillies restaurant, fitzwilliam museum, frankie and bennys,
      funky fun house, galleria, gallery at 12 a high street, gardenia, golden curry, golden house, golden wok, gonville
        and caius college, gonville hotel, good luck, gourmet burger kitchen, graffiti, grafton hotel, grafton hotel restaurant,
      great saint marys church, hakka, hamilton lodge, hk fusion, hobsons house, holy trinity church, home from home,
      hotel du vin and bistro, hotpot, hughes hall, huntingdon marriott hotel, india house, j restaurant, jesus college,
      jesus green outdoor pool, jinling noodle bar, junction theatre, kambar, kettles yard, king hedges learner pool,
      kings college, kings hedges learner pool, kings lynn train station, kirkwood house, kohinoor, kymmoy, la margherita,
      la mimosa, la raza, la tasca, lammas land park, lan hong house, lensfield hotel, leverton house, limehouse, little
        saint marys church, little seoul, loch fyne, london kings cross train station, london liverpool street train station,
      lovell lodge, lucky star, lynne strover gallery, magdalene college, mahal of cambridge, maharajah tandoori restaurant,
      meghna, meze bar, michaelhouse cafe, midsummer house restaurant, milton country park, missing sock, mumford theatre,
      museum, museum of archaeology and anthropology, museum of classical archaeology, nandos, nandos city centre, nirala,
      nusha, oak bistro, old schools, panahar, parkside police station, parkside pools, peking restaurant, pembroke college,
      peoples portraits exhibition at girton college, peterborough train station, pipasha restaurant, pizza express, pizza
        hut, pizza hut cherry hinton, pizza hut city centre, pizza hut fenditton, prezzo, primavera, queens, queens college,
      rajmahal, regency gallery, restaurant 17, restaurant 2 two, restaurant alimentum, rice boat, rice house, river bar
        steakhouse and grill, riverboat georgina, riverside brasserie, rosas bed and breakfast, royal spice, royal standard,
      ruskin gallery, saffron brasserie, saigon city, saint barnabas press gallery, saint catharines college, saint johns
        chop house, saint johns college, sala thong, scott polar museum, scudamores punting co, sesame restaurant and
        bar, shanghai family restaurant, sheeps green and lammas land park fen causeway, shiraz, sidney sussex college,
      sitar tandoori, soul tree nightclub, stansted airport train station, stazione restaurant and coffee bar, taj tandoori,
      tandoori, tandoori palace, tang chinese, tenpin, thanh binh, the cambridge corn exchange, the cow pizza kitchen
        and bar, the fez club, the gandhi, the gardenia, the hotpot, the junction, the lucky star, the man on the moon,
      the missing sock, the oak bistro, the place, the river bar steakhouse and grill, the slug and lettuce, the varsity
        restaurant, travellers rest, trinity college, ugly duckling, university arms hotel, vue cinema, wagamama, wandlebury
        country park, warkworth house, whale of a time, whipple museum of the history of science, williams art and antiques,
      worth house, yippee noodle bar, yu garden, zizzi cambridge]
    open: true
  station:
    values: [birmingham new street, bishops stortford, broxbourne, cambridge, ely, kings lynn, leicester, london kings
        cross, london liverpool street, norwich, peterborough, stansted airport, stevenage]
    synonyms:
      birmingham new street: [birmingham, new street, brum, birmingham new st]
      bishops stortford: [bishop's stortford, stortford, bishop stortford]
      kings lynn: [king's lynn, kings lyn]
      london kings cross: [kings cross, king's cross, london king's cross, kings x]
      london liverpool street: [liverpool street, liverpool st, london liverpool st]
      stansted airport: [stansted, stanstead, london stansted]
      cambridge: [cambs]
      london: [London]
    open: true
domains:
  attraction:
    nouns: [attraction, place to visit, sight, place to go, tourist attraction, something to do, somewhere to visit, something
        to see, somewhere to go, thing to do, some sightseeing, some things to do, some attractions, some places to visit]
    slots:
      area:
        questions: ['Which part of town should the attraction be in?', 'Where in town would you like to go sightseeing?',
          'Do you have an area in mind for the attraction?']
        required: true
      name:
        values: [abbey pool, abbey pool and astroturf pitch, adc theatre, all saints church, ballare, botanic gardens,
          broughton house gallery, byard art, cafe jello gallery, camboats, cambridge and county folk museum, cambridge
            arts theatre, cambridge artworks, cambridge book and print gallery, cambridge contemporary art, cambridge
            contemporary art museum, cambridge museum of technology, cambridge punter, cambridge university botanic gardens,
          castle galleries, cherry hinton hall and grounds, cherry hinton village centre, cherry hinton water play, christ
            college, churchill, churchills college, cineworld cinema, clare college, clare hall, club salsa, corpus christi,
          downing college, emmanuel college, fitzwilliam museum, funky fun house, gallery at 12 a high street, gonville
            and caius college, great saint marys church, holy trinity church, hughes hall, jesus college, jesus green
            outdoor pool, kambar, kettles yard, king hedges learner pool, kings college, kings hedges learner pool, lammas
            land park, little saint marys church, lynne strover gallery, magdalene college, milton country park, mumford
            theatre, museum, museum of archaeology and anthropology, museum of classical archaeology, nusha, old schools,
          parkside pools, pembroke college, peoples portraits exhibition at girton college, primavera, queens, queens
            college, regency gallery, riverboat georgina, ruskin gallery, saint barnabas press gallery, saint catharines
            college, saint johns college, scott polar museum, scudamores punting co, sheeps green and lammas land park
            fen causeway, sidney sussex college, soul tree nightclub, tenpin, the cambridge corn exchange, the fez club,
          the junction, the man on the moon, the place, trinity college, vue cinema, wandlebury country park, whale of
            a time, whipple museum of the history of science, williams art and antiques]
        names: [name, particular place]
        phrases: ['called {}', 'named {}', 'by the name of {}', 'that goes by {}', 'known as {}', '[the {}]', '[some information
            on {}]', '[the address of {}]', '[some details about {}]', 'I''d like to visit {}.', 'We want to go and see
            {}.', 'What''s the entrance fee at {}?', 'I''m planning a visit to {}.', 'When is {} open to visitors?']
        questions: ['Which attraction do you have in mind?', 'What is the attraction called?']
        kind: place
      type:
        questions: ['What type of attraction would you like to visit?', 'What sort of attraction interests you?', 'What
            kind of place would you like to see?']
        kind: attraction type
        required: true
  hotel:
    nouns: [hotel, room, place to stay, accommodation, hotel room, somewhere to stay, somewhere to sleep, some lodging,
      place to crash, bed, some hotels, some accommodation, place to sleep]
    slots:
      area:
        questions: ['Which part of town would you like to stay in?', 'What area should the hotel be in?', 'Where in town
            do you want to stay?']
        required: true
      book day:
        names: [check-in day, day, arrival day, start day, date]
        phrases: ['from {}', 'starting {}', 'on {}', 'starting on {}', 'for {}', 'checking in {}', 'beginning {}', 'arriving
            {}', 'from {} onwards', 'for {} night', 'checking in on {}', 'from this {}', 'starting next {}', '{}', 'We
            check in on {}.', 'The first night is {}.', 'We arrive on {}.', 'Check-in would be {}.', 'It''s from {}.']
        questions: ['What day will you check in to the hotel?', 'Which day does your stay begin?', 'From which day do
            you need the room?']
        references: [from the same day, starting the same day, on the same day, for the same day, that night, for that
            night, starting that day, 'on the same day as the {other}', same day, 'from the day of the {other}', checking
            in that same day, for the same night, that evening, from that day, 'for the same day as my {other}', starting
            the day I arrive @train, from the day we get in @train, for the night I arrive @train, on the day of the meal
            @restaurant, from the day we eat out @restaurant, on the day we travel @train, for the night of the dinner
            @restaurant]
        kind: day
        required: true
      book people:
        questions: ['How many people is the hotel room for?', 'How many guests will be staying?', 'For how many people
            should I book the hotel?']
        kind: people
        required: true
      book stay:
        questions: ['How many nights will you stay?', 'For how many nights do you need the room?', 'How long will you
            be staying at the hotel?']
        kind: stay
        required: true
      internet:
        questions: ['Do you need wifi at the hotel?', 'Should the hotel have internet?', 'Would you like free wifi?']
      name:
        values: [a and b guest house, acorn guest house, alexander bed and breakfast, allenbell, alpha milton guest house,
          arbury lodge guest house, archway house, ashley hotel, autumn house, avalon, aylesbray lodge guest house, bridge
            guest house, cambridge belfry, carolina bed and breakfast, city centre north bed and breakfast, cityroomz,
          el shaddia guest house, express by holiday inn cambridge, finches bed and breakfast, gonville hotel, hamilton
            lodge, hobsons house, home from home, huntingdon marriott hotel, kirkwood house, lensfield hotel, leverton
            house, limehouse, lovell lodge, rosas bed and breakfast, university arms hotel, warkworth house, worth house]
        names: [name, particular place]
        phrases: ['called {}', 'named {}', 'by the name of {}', 'that goes by {}', 'known as {}', '[room at {}]', '[room
            at the {}]', '[the {}]', '[some information on {}]', '[night''s stay at {}]', 'I''d like to stay at {}.',
          'We want to stay at the {}.', 'Does {} have any rooms?', 'Put me up at {}.', 'I''m hoping to check in to {}.']
        questions: ['Which hotel do you have in mind?', 'What is the hotel called?']
        kind: place
      parking:
        questions: ['Do you need parking at the hotel?', 'Should the hotel have free parking?', 'Will you need a parking
            space?']
      pricerange:
        questions: ['What price range would you like for the hotel?', 'What is your budget for the hotel?', 'How much
            do you want to spend on the room?']
        description: hotel price range
        required: true
      stars:
        questions: ['How many stars should the hotel have?', 'Do you have a star rating in mind?']
      type:
        questions: ['Would you prefer a hotel or a guest house?', 'What type of place would you like to stay in?']
        kind: hotel type
  restaurant:
    nouns: [restaurant, table, place to eat, meal, dinner reservation, somewhere to eat, place to dine, some dinner, bite
        to eat, some food, somewhere for lunch, some restaurants, place for dinner, something to eat, eatery]
    slots:
      area:
        questions: ['Which part of town would you like to eat in?', 'What area should the restaurant be in?', 'Where in
            town do you want to eat?']
        required: true
      book day:
        questions: ['What day is the table for?', 'On which day would you like to eat at the restaurant?', 'Which day
            should I book the restaurant for?']
        kind: day
        required: true
      book people:
        questions: ['How many people is the table for?', 'How many will be dining?', 'For how many people should I book
            the restaurant?']
        kind: people
        required: true
      book time:
        names: [time, booking time, reservation time, time of the booking]
        phrases: ['at {}', 'for {}', 'at around {}', 'at about {}', 'around {}', 'booked for {}', 'at {} sharp', 'to eat
            at {}', 'reserved for {}', 'We''d like to eat at {}.', 'We''ll sit down at {}.', 'Make the booking for {}.',
          'We can be there at {}.', '{} would be a good time.']
        questions: ['What time would you like the table?', 'At what time do you want to eat?', 'What time should I book
            the restaurant for?']
        synonyms:
          dontcare: ['{noun} at any time', '{noun} whenever', We can eat at any time.]
        kind: time
        required: true
      food:
        questions: ['What kind of food would you like?', 'Which cuisine are you in the mood for?', 'What sort of food
            should the restaurant serve?']
        required: true
      name:
        values: ['17', 2 two, ali baba, alimentum, anatolia, ask, backstreet bistro, bangkok city, bedouin, bloomsbury
            restaurant, cafe uno, cambridge chop house, cambridge lodge restaurant, charlie chan, chiquito, chiquito restaurant
            bar, city stop restaurant, clowns cafe, cocum, copper kettle, cote, cotto, cow pizza kitchen and bar, curry
            garden, curry king, curry prince, curry queen, da vinci pizzeria, darrys cookhouse and wine shop, de luca
            cucina and bar, dojo noodle bar, don pasquale pizzeria, efes, efes restaurant, eraina, fitzbillies restaurant,
          frankie and bennys, galleria, gardenia, golden curry, golden house, golden wok, good luck, gourmet burger kitchen,
          graffiti, grafton hotel, grafton hotel restaurant, hakka, hk fusion, hotel du vin and bistro, hotpot, india
            house, j restaurant, jinling noodle bar, kohinoor, kymmoy, la margherita, la mimosa, la raza, la tasca, lan
            hong house, little seoul, loch fyne, lucky star, mahal of cambridge, maharajah tandoori restaurant, meghna,
          meze bar, michaelhouse cafe, midsummer house restaurant, missing sock, nandos, nandos city centre, nirala, oak
            bistro, panahar, peking restaurant, pipasha restaurant, pizza express, pizza hut, pizza hut cherry hinton,
          pizza hut city centre, pizza hut fenditton, prezzo, rajmahal, restaurant 17, restaurant 2 two, restaurant alimentum,
          rice boat, rice house, river bar steakhouse and grill, riverside brasserie, royal spice, royal standard, saffron
            brasserie, saigon city, saint johns chop house, sala thong, sesame restaurant and bar, shanghai family restaurant,
          shiraz, sitar tandoori, stazione restaurant and coffee bar, taj tandoori, tandoori, tandoori palace, tang chinese,
          thanh binh, the cow pizza kitchen and bar, the gandhi, the gardenia, the hotpot, the lucky star, the missing
            sock, the oak bistro, the river bar steakhouse and grill, the slug and lettuce, the varsity restaurant, travellers
            rest, ugly duckling, wagamama, yippee noodle bar, yu garden, zizzi cambridge]
        names: [name, particular place]
        phrases: ['called {}', 'named {}', 'by the name of {}', 'that goes by {}', 'known as {}', '[table at {}]', '[table
            at the {}]', '[the {}]', '[some information on {}]', '[some dinner at {}]', 'I''d like to eat at {}.', 'We
            want to have dinner at {}.', 'Does {} have a table free?', 'Let''s do lunch at {}.', 'I''ve heard the food
            at {} is great.']
        questions: ['Which restaurant do you have in mind?', 'What is the restaurant called?']
        kind: place
      pricerange:
        questions: ['What price range would you like for the restaurant?', 'What is your budget for the meal?', 'How much
            do you want to spend at the restaurant?']
        description: restaurant price range
        required: true
  taxi:
    nouns: [taxi, cab, ride, car, lift, minicab, taxi ride, uber]
    slots:
      arriveby:
        names: [arrival time, time of arrival, drop-off time]
        phrases: ['arriving by {}', 'to arrive by {}', 'by {}', 'that gets me there by {}', 'to get there before {}',
          'getting there for {}', 'to be there by {}', 'arriving at {}', 'dropping me off by {}', 'arriving no later than
            {}', 'arrive by {}', 'I need to be there by {}.', 'I have to arrive before {}.', 'Get me there by {}.', 'We
            must be there for {}.', 'I can''t get there any later than {}.']
        questions: ['By what time should the taxi arrive?', 'When does the taxi need to get you there?']
        references: [in time for the booking @restaurant, in time for the reservation @restaurant, arriving in time for
            dinner @restaurant, that gets us there in time for our table @restaurant, to arrive by the booked time @restaurant,
          arriving by the time of the reservation @restaurant, so we make our booking @restaurant, in time for the meal
            @restaurant, to get there before my reservation @restaurant, so that we aren't late for the table @restaurant,
          'in time for my {other} booking @restaurant']
        synonyms:
          dontcare: ['{noun} arriving whenever', I don't mind when I get there., It doesn't matter when we arrive.]
        kind: time
        description: taxi arrive by
      departure:
        names: [pickup point, pickup location, departure point, starting point, pickup address]
        phrases: ['from {}', 'from the {}', 'leaving from {}', 'picking me up at {}', 'to collect us from {}', 'starting
            at {}', 'departing from {}', 'with pickup at {}', 'from outside {}', 'Pick me up at {}.', 'I''m at {}.', 'We''ll
            be waiting at {}.', 'Collect us from {}.', 'I''m leaving from {}.', 'The pickup is {}.']
        questions: ['Where should the taxi pick you up?', 'Where will the taxi be leaving from?', 'Where do you want the
            taxi to collect you?']
        references: ['from the {other}', 'from my {other}', 'from our {other}', 'picking me up at the {other}', 'leaving
            from the {other}', 'to collect us from the {other}', 'from outside the {other}', 'starting at the {other}',
          from where I'm staying @hotel, from where we're eating @restaurant, from dinner @restaurant]
        synonyms:
          station: ['{noun} from the station', '{noun} picking us up at the station', '{noun} leaving the station']
          train station: ['{noun} from the train station', '{noun} to collect me from the train station']
          airport: ['{noun} from the airport']
          home: ['{noun} from home', '{noun} picking me up at home']
        kind: place
        required: true
      destination:
        names: [destination, drop-off point, drop-off location, drop-off]
        phrases: ['to {}', 'to the {}', 'going to {}', 'to take me to {}', 'over to {}', 'dropping me at {}', 'heading
            to {}', 'to get to {}', 'out to {}', 'Take me to {}.', 'I''m going to {}.', 'Drop us at {}.', 'We need to
            get to {}.', 'I''m headed for {}.']
        questions: ['Where should the taxi take you?', 'Where is the taxi going to?', 'What is the taxi''s destination?']
        references: ['to the {other}', 'to my {other}', 'to our {other}', 'back to the {other}', 'going to the {other}',
          'to take us to the {other}', 'dropping me at the {other}', 'to get to the {other}', 'over to the {other}', to
            where I'm staying @hotel, to where we're eating @restaurant, to dinner @restaurant]
        synonyms:
          station: ['{noun} to the station', '{noun} back to the station', '{noun} dropping us at the station']
          train station: ['{noun} to the train station', '{noun} over to the train station']
          airport: ['{noun} to the airport']
          home: ['{noun} home', '{noun} to take me home', '{noun} back home']
        kind: place
        required: true
      leaveat:
        names: [pickup time, departure time, leaving time, time of departure]
        phrases: ['leaving at {}', 'at {}', 'leaving after {}', 'after {}', 'for {}', 'picking me up at {}', 'to leave
            at {}', 'departing at {}', 'to come at {}', 'at around {}', 'setting off at {}', 'leave at {}', 'Pick me up
            at {}.', 'I want to leave at {}.', 'We''ll be ready at {}.', 'I can''t leave until {}.', 'Have it come at
            {}.']
        questions: ['What time should the taxi pick you up?', 'When would you like the taxi to leave?', 'What time do
            you want to leave by taxi?']
        synonyms:
          dontcare: ['{noun} leaving whenever', I don't mind when I leave., It can pick me up any time.]
        kind: time
        description: taxi leave at
        required: true
  train:
    nouns: [train, train ticket, train journey, rail ticket, some trains, some train tickets, train trip, some train times,
      seat on a train]
    slots:
      arriveby:
        names: [arrival time, time of arrival, arrival]
        phrases: ['arriving by {}', 'that arrives by {}', 'getting in by {}', 'by {}', 'arriving before {}', 'that gets
            in before {}', 'to arrive by {}', 'that gets me there by {}', 'arriving no later than {}', 'arriving at {}',
          'to be there by {}', 'arrive by {}', 'getting there for {}', 'that''s in by {}', 'arr {}', 'I need to be there
            by {}.', 'I have to arrive before {}.', 'Get me there by {}.', 'I must get in by {} at the latest.', 'I have
            a meeting there at {}.', 'I can''t arrive any later than {}.', 'I want to get there by {}.']
        questions: ['By what time should the train arrive?', 'When do you need the train to get in?']
        synonyms:
          dontcare: ['{noun} arriving whenever', '{noun} arriving at any time', I don't mind when I get there., It doesn't
              matter when it arrives., I'm in no rush to arrive.]
        kind: time
        description: train arrive by
      book people:
        values: ['1', '15', '2', '3', '4', '5', '6', '7', '8']
        names: [number of tickets, number of people, number of seats, tickets, number of passengers]
        phrases: ['for {} people', 'for {}', 'for {} passengers', 'with {} seats', '{} tickets', 'for {} of us', 'for
            {} adults', 'for a group of {}', 'for the {} of us', 'for {} travellers', 'for {} ppl', '[{} train tickets]',
          '[{} seats on a train]', '[{} tickets for the train]', 'I need {} tickets.', 'There are {} of us.', 'Book {}
            seats.', '{} of us are travelling.', '{} tickets.', 'We''re {} people.', 'Get me {} tickets.']
        questions: ['How many train tickets do you need?', 'How many people are travelling on the train?', 'How many seats
            should I book on the train?']
        kind: people
        required: true
      day:
        phrases: ['on {}', 'for {}', 'this {}', 'next {}', '{}', 'leaving on {}', 'travelling {}', 'this coming {}', 'going
            on {}', 'departing {}', 'for this {}', 'on {} morning', 'on {} afternoon', 'on {} evening', 'I''m travelling
            on {}.', 'It''s for {}.', 'We leave on {}.', 'I need to go on {}.', 'The trip is on {}.']
        questions: ['What day will you take the train?', 'On which day are you travelling by train?', 'Which day do you
            need the train?']
        references: [on the same day, for the same day, that day, 'on the same day as the {other}', same day, for that
            day, that same day, 'on the day of the {other}', 'on the same day as my {other} booking', on that date, 'same
            day as the {other}', that morning, on the day we check in @hotel, on the day my stay starts @hotel, on the
            day of the meal @restaurant, on the day of the reservation @restaurant, on the day we eat out @restaurant,
          for the day we go out for dinner @restaurant]
        required: true
      departure:
        names: [departure station, starting point, origin, departure point, starting station]
        phrases: ['from {}', 'leaving from {}', 'out of {}', 'departing from {}', 'leaving {}', 'starting at {}', 'from
            {} station', 'that leaves from {}', 'departing {}', 'boarding at {}', 'coming from {}', 'I''m leaving from
            {}.', 'I''ll get on at {}.', 'We''re coming from {}.', 'I set off from {}.', 'I''m starting in {}.', 'I''m
            in {} at the moment.']
        questions: ['Where will the train leave from?', 'Which station are you departing from?', 'Where do you want to
            catch the train?']
        kind: station
        required: true
      destination:
        names: [destination, arrival station, destination station]
        phrases: ['to {}', 'going to {}', 'into {}', 'heading to {}', 'bound for {}', 'arriving in {}', 'to {} station',
          'that goes to {}', 'up to {}', 'down to {}', 'to get to {}', 'over to {}', 'back to {}', 'I''m going to {}.',
          'I need to get to {}.', 'We''re headed for {}.', 'I get off at {}.', 'I''m travelling to {}.', 'My destination
            is {}.', 'I''m off to {}.']
        questions: ['Where are you taking the train to?', 'Which station are you travelling to?', 'What is the train''s
            destination?']
        kind: station
        required: true
      leaveat:
        names: [departure time, leaving time, time of departure]
        phrases: ['leaving after {}', 'leaving at {}', 'after {}', 'at {}', 'departing after {}', 'that leaves after {}',
          'departing at {}', 'no earlier than {}', 'from {} onwards', 'any time after {}', 'leaving around {}', 'not before
            {}', 'leave after {}', 'setting off at {}', 'dep {}', 'sometime after {}', 'I want to leave after {}.', 'I
            can''t leave until {}.', 'I''d like to set off at {}.', 'Nothing before {}.', 'I''m free from {}.', 'I can''t
            get to the station before {}.', 'We want to go at {}.']
        questions: ['What time would you like the train to leave?', 'When do you want to depart on the train?', 'After
            what time should the train leave?']
        synonyms:
          dontcare: ['{noun} leaving whenever', '{noun} leaving at any time', I don't mind when I leave., I can leave
              any time., It doesn't matter when it departs.]
        kind: time
        description: train leave at
        required: true
