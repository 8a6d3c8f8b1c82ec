# What invented schemas are about. A family lists its domains, where `=` adds other nouns, and the sorts that suit them.
families:
  appointments:
    sorts: day|date|time|person|staff|phone|email|reason|topic|duration|format|daypart|town|tier|flag
    domains: >-
      haircut=trim=hair appointment|massage=back rub|manicure=nail appointment|facial|tattoo|piercing|shave|makeover|tanning session|sauna|consultation=advice session|interview|meeting=appointment=catch-up|callback=call|viewing|fitting|audition|appraisal=review|mentoring|coaching|tutoring=tuition|driving lesson|piano lesson|swimming lesson|language class|yoga class|dance class|workshop=class=course|seminar|lecture=talk|webinar|exam=test|induction|open day|photo shoot=portrait|recording session|rehearsal|tasting|reading|hearing|mediation|notary visit|parents evening|careers talk|training|grooming|dog walk|babysitter=sitter|nanny|interpreter|personal trainer|supervision|office hour|demo|site visit
  trades:
    sorts: address|day|date|time|fault|person|phone|priority|hours|make|money|action|home|postcode|instruction|flag
    domains: >-
      plumber=plumbing job|electrician=wiring job|locksmith=lock change|roofer=roof repair|gardener=garden work|decorator=paint job|carpenter=joiner|glazier|plasterer|tiler|builder|handyman|tree surgeon|pest control|boiler service|meter check|survey=inspection|installation=setup|repair=fix|car service|tyre change|breakdown=recovery|tow|bike repair|phone repair|watch repair|alteration|piano tuning|upholstery|engraving|framing|fencing|paving|insulation|scaffolding|skip|recycling pickup|snow plough|solar panel|alarm system|aerial|drainage|welding|shoe repair|key cutting
  travel:
    sorts: town|town|address|date|day|time|party|tickets|cabin|trip|bags|person|position|adults|children|seat|flag
    domains: >-
      flight=plane ticket|ferry=crossing|coach=bus|tram|shuttle|sleeper|cruise=voyage=sailing|limo=chauffeur|minibus|helicopter|water taxi|cable car|rickshaw|carpool=lift share|transfer|excursion=day trip|tour=guided tour|safari|hike=trek|pilgrimage|road trip|charter|balloon ride|gondola|sleigh ride|courier|parcel=package|letter|freight=cargo|postcard|school bus|seaplane|river trip|expedition
  hire:
    sorts: date|day|days|nights|hours|party|person|town|size|number|tier|venue|time|fuel|bed|setting|flag
    domains: >-
      cabin=chalet|cottage=holiday let|villa|hostel=bunk|campsite=pitch|yurt|caravan|houseboat|apartment|beach hut|car hire=rental car|motorbike|scooter=moped|bicycle=bike|kayak=canoe|paddleboard|surfboard|ski hire|snowboard|yacht=boat|tractor|digger|generator|marquee|bouncy castle|costume|tuxedo|projector|desk=workspace|meeting room|studio|hall=function room|tennis court=court|football pitch|bowling lane|golf round|climbing wall|ice rink|allotment|mooring=berth|parking space|locker|kennel|cattery|stable|market stall=stall|darkroom|telescope|drone|sun lounger
  shopping:
    sorts: colour|size|number|material|make|money|address|payment|speed|item|message|condition|promo|pattern|date|flag
    domains: >-
      sofa=couch|armchair|wardrobe|mattress|rug=carpet|curtain=blind|lamp|bookshelf|dining table|fridge=refrigerator|oven=cooker|dishwasher|television=tv|laptop=computer|tablet|smartphone|headset|camera|printer|console|guitar|keyboard|jacket=coat|dress|suit|shirt|jumper=sweater|uniform|hat|handbag|necklace|ring|wristwatch|perfume|bouquet=bunch of flowers|wreath|hamper|gift=present|gift card|toy|puzzle|board game|poster=print|banner|business card|invitation|calendar|photo album|trophy|tent|pram=buggy|shed|greenhouse|barbecue|aquarium|firewood|compost|paint|wallpaper|order=purchase
  food:
    sorts: flavour|dish|number|size|diet|time|day|allergen|person|party|milk|heat|cuisine|occasion|message|flag
    domains: >-
      cake=gateau|cupcake|loaf=bread|pastry|sandwich|burger|salad|soup|burrito|noodle box|sushi platter|ice cream|coffee=latte|tea|smoothie|cocktail|wine case|cheese board|picnic|buffet|catering|banquet|brunch|packed lunch|veg box|meal kit|grocery order|chocolate box|pie|school meal
  events:
    sorts: date|day|time|venue|title|tickets|party|position|person|author|genre|occasion|concession|money|dress|activity|flag
    domains: >-
      concert=gig|film=movie|play=show|opera|ballet|musical|comedy night|festival|exhibition|match=game|race|marathon|tournament|quiz|karaoke|escape room|circus|zoo visit|theme park|planetarium|auction|conference|party=celebration|wedding|reception|ceremony|gala|fundraiser|retreat|summer camp|parade|fireworks|band|dj|magician|photographer|book club|screening|fair|hackathon
  paperwork:
    sorts: person|code|date|money|email|phone|reason|address|birthday|company|account|frequency|channel|department|country|job|flag
    domains: >-
      loan=credit|mortgage=home loan|payment=money transfer|standing order|refund=reimbursement|return|exchange|claim|policy=insurance|pension|investment|donation|invoice=bill|expense|tax return|quote=estimate|subscription=plan|membership|contract|tariff|broadband|sim card|top-up|passport|visa|permit=licence|certificate|registration|enrolment|application|scholarship|grant|complaint=grievance|appeal|fine|petition|support ticket=ticket|incident=report|password reset|backup|domain name|licence key|reminder=alert|alarm|leave request=time off|shift|timesheet|reference|translation|transcript|advert=listing|newsletter|library loan|reservation=booking|lost property|warranty|adoption|sponsorship|volunteering|valuation

# How a schema's author describes a slot.
descriptions:
  any: >-
    {noun} {name}|{name}|{name} of the {noun}|the {name} for the {noun}|{name} for the {noun}|The {name} of the {noun}.|{other} of the {noun}|{other}|the {other} that the user wants|{other} given for the {noun}|which {name} the customer asks for|requested {other}|{noun}: {other}|What is the {name} for the {noun}?|the {noun}'s {other}|{other} chosen for this {noun}
  flag: >-
    whether {name} is wanted|whether the {noun} includes {name}|{name}|{noun} {name}|does the user need {name}?|{name} required|Whether to add {name} to the {noun}.|with or without {name}|if the customer wants {name}|is {name} needed

# Descriptions that do without the slot's name, by sort and role.
paraphrases:
  day/: day on which the {noun} takes place|which day of the week the {noun} is|when the {noun} happens, as a weekday|weekday booked
  day/start: day the {noun} begins|weekday on which it starts
  day/end: day the {noun} is over|weekday on which it ends
  date/: when the {noun} takes place|date on which the {noun} is needed|calendar day of the {noun}|On what date is it wanted?
  date/start: when the {noun} begins|date on which it starts|first date covered
  date/end: when the {noun} is over|date on which it finishes|last date covered
  birthday/: when the person was born
  time/: what time the {noun} is|time of day at which the {noun} takes place|clock time booked|when the {noun} is due, as HH:MM
  time/start: when the {noun} begins|time at which it starts|time to set off
  time/end: when the {noun} finishes|time by which it must be over|time it ends
  person/: who the {noun} is for|person the {noun} is booked for|name of the person who wants the {noun}|whose {noun} it is|name on the booking|the caller's name
  person/start: who sends the {noun}|person it comes from
  person/end: who receives the {noun}|person it goes to
  staff/: member of staff asked for|who will run the {noun}|professional the user wants to see
  author/: who made or performs it
  pet/: what the animal is called|name of the animal
  company/: firm that the {noun} is for|where the user works
  address/: where the {noun} takes place|street and number for the {noun}|where to come|place at which the {noun} is needed
  address/start: where the {noun} is collected|place it starts from
  address/end: where the {noun} is taken|place it ends up
  town/: where the {noun} is|town or city in which the {noun} is wanted|which place to search in
  town/start: where the {noun} leaves from|place the journey begins
  town/end: where the {noun} goes|place the journey ends
  venue/: where the {noun} is held|name of the place|establishment chosen
  phone/: number to ring about the {noun}|how to reach the user by telephone|number to call back
  email/: where to e-mail the confirmation|address for electronic mail
  code/: code that identifies the {noun}|identifier printed on the paperwork|letters and digits on the receipt
  plate/: what is on the vehicle's plates
  money/: how much the {noun} is for|what the user will pay|sum of money involved
  money/start: least the user will pay
  money/end: most the user will pay
  duration/: how long the {noun} lasts
  number/: how many are wanted|how many of the {noun} to order|number of units
  party/: how many people the {noun} is for|size of the group|how many are coming|number of persons taking part
  tickets/: how many tickets to issue|how many seats are needed
  adults/: how many grown-ups are coming
  children/: how many under-16s are coming
  nights/: how long the stay is, in nights|how many nights
  days/: how many days the {noun} is needed|length in days
  hours/: how long the {noun} takes, in hours|hours booked
  weeks/: how many weeks it runs
  months/: how many months it runs
  age/: how old the person is
  title/: what the work is called|which one to see or read
  fault/: what is wrong|what needs fixing|the trouble, in the user's words
  reason/: why the {noun} is needed|why the user is asking|explanation given
  topic/: what the {noun} is about|what will be discussed
  item/: what the {noun} is for|thing concerned|what is being bought or brought
  dish/: what to eat
  colour/: what colour it should be
  material/: what it is made of
  language/start: language it is in now
  language/end: language it should be put into
  make/: who manufactures it
  job/: what the user does for a living
  message/: words to be written on it|text to print
  instruction/: anything the staff should do
  allergen/: what the person must not eat or touch
  size/: how big the {noun} is
  tier/: which package is chosen
  speed/: how fast it should come
  priority/: how urgent it is
  skill/: how experienced the person is
  payment/: how the user pays
  frequency/: how often the {noun} repeats
  channel/: how to get in touch
  position/: where to sit
  action/: what should be done
  account/start: account the money leaves
  account/end: account the money goes into

# Words in a slot's name or description.
hints:
  start: start|starting|from|origin|departure|depart|leave|leaves|leaving|pickup|pick|collection|source|sender|begin|begins|starts|minimum|min|earliest|outbound
  end: end|ends|ending|to|until|destination|arrival|arrive|arrives|dropoff|drop|return|target|recipient|finish|maximum|max|latest|checkout
  weak: name|number|type|of|the|in|how|many|from|to|departure|destination|origin|preferred|booking|day|book|contact|kind|way|level|code|when|where|who|place|car|vehicle|job
  # These say nothing in a description.
  idle: to|from
  # A domain so named takes place between late morning and night, so that "at 8" is in the evening.
  late: restaurant|dinner|supper|banquet|concert|gig|opera|ballet|musical|karaoke|party|gala|fireworks|cinema|film|movie|theatre|show|screening|quiz|comedy|cocktail
