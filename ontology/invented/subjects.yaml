# What invented schemas are about. A family lists its domains, where `=` adds other nouns, and the sorts that suit them.
families:
  appointments:
    sorts: day|date|time|person|staff|phone|email|reason|topic|duration|format|daypart|town|tier|flag
    domains: >-
      haircut=trim|massage|manicure=nail appointment|facial|tattoo|piercing|shave|makeover|tanning session|sauna|consultation=advice session|interview|meeting|callback=call|viewing|fitting|audition|appraisal=review|mentoring|coaching|tutoring=tuition|driving lesson|piano lesson|swimming lesson|language class|yoga class|dance class|workshop|seminar|lecture|webinar|exam=test|induction|open day|photo shoot=portrait|recording session|rehearsal|tasting|reading|hearing|mediation|notary visit|parents evening|careers talk|training|grooming|dog walk|babysitter=sitter|nanny|interpreter|personal trainer|supervision|office hour|demo|site visit
  trades:
    sorts: address|day|date|time|fault|person|phone|priority|hours|make|money|action|home|postcode|instruction|flag
    domains: >-
      plumber=plumbing job|electrician|locksmith|roofer=roof repair|gardener=garden work|decorator=paint job|carpenter=joiner|glazier|plasterer|tiler|builder|handyman|tree surgeon|pest control|boiler service|meter check|survey=inspection|installation|repair=fix|car service|tyre change|breakdown=recovery|tow|bike repair|phone repair|watch repair|alteration|piano tuning|upholstery|engraving|framing|fencing|paving|insulation|scaffolding|skip|recycling pickup|snow plough|solar panel|alarm system|aerial|drainage|welding|shoe repair|key cutting
  travel:
    sorts: town|town|address|date|day|time|party|tickets|cabin|trip|bags|person|position|adults|children|seat|flag
    domains: >-
      flight=plane ticket|ferry=crossing|coach=bus|tram|shuttle|sleeper|cruise|limo=chauffeur|minibus|helicopter|water taxi|cable car|rickshaw|carpool=lift share|transfer|excursion=day trip|tour=guided tour|safari|hike=trek|pilgrimage|road trip|charter|balloon ride|gondola|sleigh ride|courier|parcel=package|letter|freight=cargo|postcard|school bus|seaplane|river trip|expedition
  hire:
    sorts: date|day|days|nights|hours|party|person|town|size|number|tier|venue|time|fuel|bed|setting|flag
    domains: >-
      cabin=chalet|cottage|villa|hostel=bunk|campsite=pitch|yurt|caravan|houseboat|apartment|beach hut|car hire=rental car|motorbike|scooter=moped|bicycle=bike|kayak=canoe|paddleboard|surfboard|ski hire|snowboard|yacht=boat|tractor|digger|generator|marquee|bouncy castle|costume|tuxedo|projector|desk=workspace|meeting room|studio|hall|tennis court=court|football pitch|bowling lane|golf round|climbing wall|ice rink|allotment|mooring=berth|parking space|locker|kennel|cattery|stable|market stall=stall|darkroom|telescope|drone|sun lounger
  shopping:
    sorts: colour|size|number|material|make|money|address|payment|speed|item|message|condition|promo|pattern|date|flag
    domains: >-
      sofa=couch|armchair|wardrobe|mattress|rug=carpet|curtain=blind|lamp|bookshelf|dining table|fridge|oven=cooker|dishwasher|television=tv|laptop=computer|tablet|smartphone|headset|camera|printer|console|guitar|keyboard|jacket=coat|dress|suit|shirt|jumper=sweater|uniform|hat|handbag|necklace|ring|wristwatch|perfume|bouquet|wreath|hamper|gift=present|gift card|toy|puzzle|board game|poster=print|banner|business card|invitation|calendar|photo album|trophy|tent|pram=buggy|shed|greenhouse|barbecue|aquarium|firewood|compost|paint|wallpaper|order|purchase
  food:
    sorts: flavour|dish|number|size|diet|time|day|allergen|person|party|milk|heat|cuisine|occasion|message|flag
    domains: >-
      cake|cupcake|loaf=bread|pastry|sandwich|burger|salad|soup|burrito|noodle box|sushi platter|ice cream|coffee|tea|smoothie|cocktail|wine case|cheese board|picnic|buffet|catering|banquet|brunch|packed lunch|veg box|meal kit|grocery order|chocolate box|pie|school meal
  events:
    sorts: date|day|time|venue|title|tickets|party|position|person|author|genre|occasion|concession|money|dress|activity|flag
    domains: >-
      concert=gig|film=movie|play=show|opera|ballet|musical|comedy night|festival|exhibition|match=game|race|marathon|tournament|quiz|karaoke|escape room|circus|zoo visit|theme park|planetarium|auction|conference|party|wedding|reception|ceremony|gala|fundraiser|retreat|summer camp|parade|fireworks|band|dj|magician|photographer|book club|screening|fair|hackathon
  paperwork:
    sorts: person|code|date|money|email|phone|reason|address|birthday|company|account|frequency|channel|department|country|job|flag
    domains: >-
      loan|mortgage|payment|standing order|refund|return|exchange|claim|policy=insurance|pension|investment|donation|invoice=bill|expense|tax return|quote=estimate|subscription|membership|contract|tariff|broadband|sim card|top-up|passport|visa|permit=licence|certificate|registration|enrolment|application|scholarship|grant|complaint|appeal|fine|petition|support ticket=ticket|incident=report|password reset|backup|domain name|licence key|reminder|alarm|leave request=time off|shift|timesheet|reference|translation|transcript|advert=listing|newsletter|library loan|reservation|lost property|warranty|adoption|sponsorship|volunteering|valuation

# How a schema's author describes a slot.
descriptions:
  any: >-
    {noun} {name}|{name}|{name} of the {noun}|the {name} for the {noun}|{name} for the {noun}|The {name} of the {noun}.|{other} of the {noun}|{other}|the {other} that the user wants|{other} given for the {noun}|which {name} the customer asks for|requested {other}|{noun}: {other}|What is the {name} for the {noun}?|the {noun}'s {other}|{other} chosen for this {noun}
  flag: >-
    whether {name} is wanted|whether the {noun} includes {name}|{name}|{noun} {name}|does the user need {name}?|{name} required|Whether to add {name} to the {noun}.|with or without {name}|if the customer wants {name}|is {name} needed

# Words in a slot's name or description.
hints:
  start: start|starting|from|origin|departure|depart|leave|leaves|leaving|pickup|pick|collection|source|sender|begin|begins|starts|minimum|min|earliest|outbound
  end: end|ends|ending|to|until|destination|arrival|arrive|arrives|dropoff|drop|return|target|recipient|finish|maximum|max|latest|checkout
  weak: name|number|type|of|the|in|how|many|from|to|departure|destination|origin|preferred|booking|day|book|contact|kind|way|level|code|when|where|who|place|car|vehicle|job
  # These say nothing in a description.
  idle: to|from
  # A domain so named takes place between late morning and night, so that "at 8" is in the evening.
  late: restaurant|dinner|supper|banquet|concert|gig|opera|ballet|musical|karaoke|party|gala|fireworks|cinema|film|movie|theatre|show|screening|quiz|comedy|cocktail
