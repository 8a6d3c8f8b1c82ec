# Pools of values for open slots. `|` parts the entries. In an entry, <pool> is a draw from another pool, <1-28> a
# number in that range, % a digit and ^ a capital letter. No entry starts with an article that a label would leave out.
given: >-
  Aaliyah|Abdul|Abena|Adaeze|Aditi|Agnieszka|Ahmed|Aiko|Akira|Alejandro|Alice|Amara|Amir|Ana|Anders|Andrei|Angus|Anika|Aoife|Arjun|Astrid|Ayesha|Babak|Beatriz|Ben|Bilal|Björn|Bongani|Brian|Camille|Carmen|Catherine|Chen|Chidi|Chloé|Ciarán|Claire|Connor|Dafydd|Daisy|Dana|Darius|Dave|Deepa|Diego|Dimitri|Dorota|Ebony|Eduardo|Efua|Eleni|Elif|Emeka|Emily|Enrique|Erin|Esra|Ewa|Farah|Femi|Fiona|François|Freya|Gabriel|Gareth|Gemma|Giulia|Goran|Greta|Hamza|Hana|Harriet|Hassan|Heather|Hiro|Holly|Hyun-woo|Ibrahim|Imani|Inês|Irina|Isaac|Isla|Jamal|James|Jasmine|Javier|Jean-Luc|Jen|Jiho|Jo|Joaquín|José|Joyce|Kamala|Karim|Kate|Keisha|Kenji|Kevin|Khadija|Kiran|Kofi|Lars|Laura|Layla|Leilani|Leo|Liam|Linh|Lorenzo|Lucía|Luke|Magnus|Malik|Manuel|Margaret|Marta|Mary-Jane|Mateo|Maya|Megan|Mehmet|Mei|Mike|Miriam|Moana|Mohammed|Nadia|Naomi|Neil|Ngozi|Niamh|Nikhil|Noah|Noor|Oliver|Omar|Oscar|Paolo|Parisa|Pat|Pedro|Phil|Piotr|Pooja|Priya|Quang|Rachel|Rafael|Ravi|Rebecca|Reza|Rhys|Robert|Rohan|Ruth|Ryan|Saoirse|Sanjay|Sara|Sean|Sergei|Shreya|Simon|Sipho|Siobhan|Soo-jin|Steve|Sunita|Sven|Tariq|Tess|Thandi|Theo|Tom|Tomasz|Uma|Valentina|Victor|Wanjiru|Will|Xavier|Xin|Yasmin|Yusuf|Zainab|Zara|Zoë|Zoltán
family: >-
  Abbott|Abdi|Adeyemi|Agarwal|Al-Sayed|Andersson|Appiah|Armstrong|Bailey|Banerjee|Barnes|Becker|Bennett|Bianchi|Brennan|Brown|Campbell|Castillo|Chaudhry|Chen|Choi|Clarke|Cohen|Costa|Cruz|da Silva|Davies|de Vries|Demir|Diallo|Dlamini|Doyle|Dubois|Edwards|Eriksen|Evans|Farouk|Fernández|Fischer|Fitzgerald|Fraser|García|Ghosh|Gill|Gomez|Gupta|Haddad|Hansen|Harris|Hashemi|Hernandez|Horvat|Hussain|Ito|Ivanova|Iyer|Jackson|Jansen|Jones|Kamau|Kapoor|Kaur|Kelly|Kowalski|Kumar|Laurent|Lee|Levy|Lindqvist|Liu|Lloyd-Jones|MacLeod|Mahlangu|Marshall|McCarthy|Mendoza|Mitchell|Moreau|Morgan|Müller|Murphy|Mwangi|Nair|Nakamura|Nasser|Ng|Nguyen|Nielsen|Nowak|Nwosu|O'Connor|O'Neill|Obi|Olsen|Osei|Owusu|Papadopoulos|Park|Pereira|Popescu|Qureshi|Rahman|Ramirez|Reddy|Reid|Ricci|Roberts|Romero|Santos|Sato|Schmidt|Shah|Sharma|Singh|Smith|Sokolov|Suzuki|Szabó|Tan|Taylor|Thompson|Torres|Tran|Turner|van Dijk|Vargas|Walker|Walsh|Wang|Watanabe|Webb|Whitfield|Williams|Wong|Wright|Yilmaz|Young|Zhang|Zielinski
honorific: Mr|Mrs|Ms|Miss|Dr|Professor
person: <given> <family>|<given> <family>|<given> <family>|<given> <family>|<given>|<given>|<family>|<honorific> <family>|<given> <given> <family>|<given> <family>-<family>|<given> <Word>
pet: Biscuit|Luna|Milo|Pepper|Shadow|Ziggy|Waffles|Coco|Monty|Pickle|Nala|Bruno|Tigger|Smudge|Mr Whiskers|Peanut|Loki|Willow|Bramble|Mochi|Rocky|Dotty|Captain|Noodle|<given>|<given>|<Word>
onset: B|Br|C|Cal|Ch|D|Dr|F|Fl|G|Gr|H|J|K|Kr|L|M|N|P|Pr|Qu|R|S|Sh|St|T|Th|Tr|V|W|Z
vowel: a|e|i|o|u|a|e|o|ai|ou
middle: b|d|l|ll|m|n|nd|p|r|rb|rt|s|st|t|v|x|z|lv|mb|nt
ending: a|o|ia|ex|on|in|ix|um|is|ara|ino|ella|ify|ora|en|ol|ide|et|us|ane
Word: <onset><vowel><middle><ending>|<onset><vowel><middle><ending>|<onset><vowel><middle><vowel><middle><ending>
stem: Acacia|Albert|Alder|Ash|Beech|Birch|Brook|Canal|Cedar|Chapel|Chestnut|Church|Clarence|Cromwell|Elm|Fern|Forge|Foundry|Garden|Granville|Harbour|Hawthorn|Hazel|Heron|High|Holly|Ivy|Juniper|Kingfisher|Lake|Larch|Laurel|Linden|Maple|Marine|Meadow|Mill|Nelson|Orchard|Oxford|Pine|Poplar|Priory|Quarry|Regent|River|Rowan|Spring|Sycamore|Union|Valley|Vine|Walnut|Wellington|Willow|Windsor|Woodland|<family>|<Word>
way: Road|Road|Street|Street|Lane|Avenue|Close|Drive|Way|Crescent|Terrace|Gardens|Place|Court|Row|Rd|Ave|Boulevard|Square|Grove
street: <1-140> <stem> <way>|<1-30> <stem> <way>|<13-99> <stem> <way>|<13-60>b <stem> <way>|<100-2400> <stem> <way>
address: <street>|<street>|<street>|<street>|<street>|<street>, <town>|Flat <1-20>, <street>|<stem> <way>|<stem> <building>|<town>
building: House|Cottage|Farm|Hall|Tower|Business Park|School|Library|Leisure Centre|Market|Wharf|Barn
town: >-
  Aberdeen|Accra|Amsterdam|Athens|Auckland|Austin|Bangor|Barcelona|Bath|Bedford|Belfast|Berlin|Bogotá|Bradford|Brighton|Bristol|Brussels|Budapest|Buenos Aires|Bury St Edmunds|Cairo|Canterbury|Cape Town|Cardiff|Carlisle|Chelmsford|Chester|Chicago|Colchester|Copenhagen|Cork|Coventry|Crewe|Delhi|Denver|Derby|Doncaster|Dover|Dubai|Dundee|Durham|Edinburgh|Exeter|Gatwick|Geneva|Glasgow|Great Yarmouth|Harlow|Harrogate|Hatfield|Heathrow|Helsinki|Hitchin|Hong Kong|Hull|Huntingdon|Inverness|Ipswich|Istanbul|Kraków|Kuala Lumpur|Lagos|Lancaster|Leeds|Lima|Lincoln|Lisbon|Liverpool Lime Street|Los Angeles|Luton|Lyon|Manchester|Manchester Piccadilly|Melbourne|Milan|Milton Keynes|Montreal|Mumbai|Munich|Nairobi|Naples|New York|Newcastle|Newmarket|Northampton|Nottingham|Osaka|Oslo|Oxford|Penzance|Perth|Plymouth|Porto|Portsmouth|Prague|Preston|Reading|Rome|Royston|Salisbury|San Diego|São Paulo|Seattle|Seoul|Sheffield|Singapore|Southampton|Stockholm|Stoke-on-Trent|Swansea|Swindon|Sydney|Thetford|Tokyo|Toronto|Truro|Valencia|Vienna|Warsaw|Waterbeach|Watford|Winchester|Wolverhampton|York|Zürich|<Word>|<Word>|<Word>ton|<Word>ford|<Word> Parkway|<Word> Junction|<Word> Bay
country: Argentina|Australia|Bangladesh|Belgium|Brazil|Canada|Chile|China|Costa Rica|Croatia|Denmark|Egypt|Finland|France|Germany|Ghana|Greece|Iceland|India|Ireland|Italy|Japan|Kenya|Malta|Mexico|Morocco|Nepal|New Zealand|Nigeria|Norway|Peru|Poland|Portugal|South Africa|South Korea|Spain|Sri Lanka|Sweden|Thailand|Turkey|Vietnam
adjective: Amber|Ancient|Bitter|Blue|Brass|Broken|Crooked|Crimson|Dancing|Distant|Drunken|Electric|Empty|Forgotten|Frozen|Gilded|Hidden|Hollow|Hungry|Jolly|Last|Laughing|Lazy|Little|Lonely|Lost|Merry|Painted|Paper|Quiet|Restless|Rusty|Scarlet|Secret|Silent|Silver|Sleepy|Spotted|Velvet|Wandering|Wild|Wooden
emblem: Anchor|Otter|Bell|Compass|Crown|Dragon|Falcon|Feather|Fig|Fox|Goose|Hare|Harp|Horizon|Island|Kingdom|Lantern|Lemon|Lion|Lotus|Magpie|Mirror|Mountain|Ocean|Olive|Owl|Pear|Pelican|Pepper|Plough|Raven|Shadow|Spoon|Stag|Swan|Thistle|Tiger|Voyage|Wheel|Winter
premises: House|Arms|Court|Rooms|Yard|Corner|Place|Hall|Manor
venue: <adjective> <emblem>|<adjective> <emblem>|<emblem> and <emblem>|<family>'s|<given>'s|<stem> <premises>|<Word>|<Word> <premises>|Casa <given>|<Word> <Word>
eatery: <venue>|<venue>|<venue>|Café <given>|Chez <given>|<family>'s Kitchen|<emblem> Grill|<Word> Bistro|La <Word>|<stem> Diner|<emblem> & <emblem>
lodging: <venue>|<venue>|<stem> Inn|<stem> Lodge|<Word> Hotel|Hotel <Word>|<emblem> View|<family> Suites|<stem> Villa
sight: <venue>|<family> Museum|<stem> Gallery|<Word> Castle|<stem> Gardens|<family> Collection|<stem> Abbey|<Word> Tower
spot: <eatery>|<lodging>|<sight>|<street>|<street>|<stem> <way>|<stem> <building>
trade: Ltd|Group|Systems|Partners|Labs|Holdings|Media|Logistics|Foods|Consulting|& Sons|Inc|Energy|Design
company: <family> <trade>|<Word> <trade>|<Word>|<emblem> <trade>|<family> & <family>|^^^ <trade>
title: <adjective> <emblem>|The <adjective> <emblem>|<emblem> of <town>|<given> and the <emblem>|Return to <Word>|<adjective> <emblem> <2-4>|Beyond the <emblem>|Letters from <town>|<Word>|When the <emblem> Sings|No <emblem> for <given>|How to Tame a <emblem>
handle: alex|sam.k|j.smith|mgarcia|priya_n|tom|lee.w|info|hello|nadia|kwame|office|r.okoye|bex|hiro.t|zed|anna-m|dlewis|chris.p|fatima|sunny|big_al|jo.bloom|marek|accounts
host: example.com|example.org|example.net|mail.example|post.example|uni.example|work.example.com|inbox.example.org
email: <handle>@<host>|<handle>%%@<host>|<handle>19%%@<host>|<handle>.<handle>@<host>
username: <handle>%%|<Word>%%%|<emblem>_<emblem>|<Word>_%
phone: 07%%% %%%%%%|07%%%%%%%%%|01%%% %%%%%%|020 7%%% %%%%|555-%%%%|<201-989>-555-%%%%|+44 7%%% %%%%%%|07%%% %%% %%%|(<201-989>) 555-%%%%
code: ^^%%%%|^%%%%%|^^-%%%%%|^^^%%%|<10000-999999>|^%^%^^|^^%%^^|<100-999>-<100-999>|^^^-%%-^|<10000000-99999999>
digits: <10000-99999>|<100000-999999>|<10000000-99999999>|<2500-9999>
postcode: ^^% %^^|^^%% %^^|^% %^^|<10000-99999>
plate: ^^%% ^^^|^^%%^^^|^^^ %%%|%^^^%%%
promo: SAVE<10-50>|WELCOME%%|SPRING%%|<Word>%%|FREE^^%|^^^^%%
seat: <13-45>^|^<1-30>
month: January|February|March|April|May|June|July|August|September|October|November|December|Jan|Feb|Aug|Sept|Oct|Nov|Dec
nth: 1st|2nd|3rd|<4-20>th|<4-20>th|<4-20>th|<4-20>th|<4-20>th|21st|22nd|23rd|<24-28>th
date: <1-28> <month>|<1-28> <month>|<nth> <month>|<nth> of <month>|<nth> of <month>|<month> <1-28>|<month> <nth>|<month> <nth>|<1-28>/<1-12>|<10-28>/0<1-9>/<2025-2031>|<2025-2031>-0<1-9>-<10-28>|<1-28> <month> <2025-2031>|<nth>
birthday: <1-28> <month> <1940-2015>|<nth> <month> <1940-2015>|<month> <1-28>, <1940-2015>|<10-28>/0<1-9>/<1940-2015>|<nth> of <month> <1940-2015>
sum: <2-99>|<2-99>0|<1-20>00|<1-9>50|<1-60>,000|<25-99>.50|<25-99>.99
money: £<sum>|£<sum>|$<sum>|€<sum>|<sum> pounds|<sum> dollars|<sum> euros|<sum> quid
duration: <2-6> hours|<2-9>0 minutes|45 minutes|<2-8> weeks|<2-18> months|<2-10> days|<2-5> years
weight: <1-40> kg|<1-30>kg|<2-9>00 g|<2-20> kilos|<2-50> lbs
length: <20-240> cm|<2-12> metres|<3-30> feet|<20-85> inches|<2-9>0 x <4-9>0 cm
count: <1-4>|<1-6>|<1-8>|<2-8>|<2-8>|<9-16>|<9-30>
crowd: <9-14>|<9-14>|<9-20>|<10-40>|<2-12>0
few: <1-5>|<1-3>|<1-9>
age: <3-17>|<18-85>
year: <1985-2026>
part: screen|hinge|handle|pipe|cable|wheel|lock|seal|battery|switch|strap|lid|motor|zip|panel|valve|chain|frame|button|filter|tap|lens|pedal|socket
flaw: cracked|broken|loose|leaking|missing|noisy|stuck|bent|faulty|rusty|scratched|worn|jammed|torn|dead|wobbly
fault: <flaw> <part>|<flaw> <part>|<flaw> <part>|<flaw> front <part>|leak|puncture|dent|rattle|short circuit|burning smell|blockage|power cut|warning light|grinding noise
reason: >-
  bad weather|work commitments|family reasons|change of plans|poor service|late arrival|wrong size|double booking|water damage|jury duty|exam revision|childcare|lack of time|high fees|travel abroad|annual renewal|routine maintenance|general advice|second opinion|overcharging|lost paperwork|noise at night|missing parts|slow internet|damp|flooding|wear and tear|early retirement|maternity leave|staff training|billing errors|frost damage|strike action|visa problems|personal reasons|unpaid invoices|storm damage|condensation
topic: >-
  algebra|astronomy|bookkeeping|budget planning|calculus|career change|climate policy|contract law|creative writing|data protection|digital marketing|essay structure|European history|fire safety|fractions|fundraising|genetics|inheritance tax|interview skills|knitting|machine learning|music theory|organic chemistry|pensions|personal finance|philosophy|pottery|product launch|public speaking|quarterly results|remote working|Roman Britain|social media|spreadsheets|statistics|team morale|watercolours|web design|woodwork|world cinema
object: >-
  backpack|blender|bookcase|bracelet|candle|cardigan|chair|charger|cushion|desk lamp|doormat|drill|duvet|frying pan|hairdryer|hammock|helmet|hose|kettle|keyboard|ladder|lawnmower|microphone|mirror|monitor|mug|notebook|padlock|paintbrush|picture frame|pillow|projector|radio|raincoat|rucksack|saucepan|scarf|sleeping bag|speaker|stapler|stool|suitcase|teapot|tennis racket|toaster|toolbox|torch|towel|tripod|vase|wallet|water bottle|wetsuit|wheelbarrow|yoga mat
quality: folding|wireless|portable|spare|waterproof|vintage|cordless|heavy-duty|travel|compact|double|children's
item: <object>|<object>|<quality> <object>
dish: apple crumble|beef stew|caesar salad|carrot cake|cheese toastie|chicken korma|chocolate brownie|club sandwich|falafel wrap|fish pie|french toast|jollof rice|katsu curry|lamb tagine|lemon tart|lentil soup|mac and cheese|mushroom risotto|pad thai|pancakes|poke bowl|pork dumplings|roast chicken|sausage roll|scrambled eggs|shepherd's pie|spring rolls|tiramisu|veggie chilli|waffles
cuisine: Albanian|Algerian|Argentinian|Armenian|Bangladeshi|Bavarian|Bengali|Bolivian|Bulgarian|Burmese|Cajun|Cambodian|Chilean|Colombian|Creole|Croatian|Cypriot|Czech|Dutch|Egyptian|Ethiopian|Filipino|Finnish|Georgian|Ghanaian|Goan|Gujarati|Haitian|Hawaiian|Icelandic|Iraqi|Israeli|Kenyan|Kurdish|Laotian|Maltese|Mongolian|Nepalese|Nigerian|Norwegian|Pakistani|Peruvian|Puerto Rican|Senegalese|Serbian|Sicilian|Somali|Syrian|Taiwanese|Tibetan|Tunisian|Ukrainian|Uzbek|vegan|Venezuelan|West African
hue: red|blue|green|black|white|yellow|pink|purple|grey|orange|brown|navy|gold|silver|teal|cream|beige|maroon|turquoise|lilac|charcoal|mustard|coral|ivory|burgundy|khaki
colour: <hue>|<hue>|<hue>|dark <hue>|pale <hue>|bright <hue>|<hue> and <hue>
flavour: vanilla|chocolate|strawberry|lemon|pistachio|raspberry|coffee|banana|toffee|blueberry|almond|passion fruit|cinnamon|honey|lime|red velvet|peanut butter|cookies and cream|apricot|rhubarb|matcha
material: pine|walnut|brass|copper|linen|velvet|denim|ceramic|granite|slate|rubber|aluminium|stainless steel|suede|cork|concrete|wicker|canvas|cashmere|recycled plastic
language: Bengali|Cantonese|Czech|Danish|English|Farsi|Finnish|French|German|Greek|Hebrew|Hungarian|Italian|Korean|Mandarin|Portuguese|Punjabi|Romanian|Russian|Somali|Spanish|Tagalog|Tamil|Turkish|Ukrainian|Urdu|Welsh|Yoruba|sign language
make: Acer|Apple|Asus|Audi|Brompton|Casio|Dyson|Epson|Fender|Fiat|Ford|Garmin|Honda|Hyundai|Kia|Lenovo|LG|Makita|Mazda|Miele|Nikon|Panasonic|Peugeot|Philips|Raleigh|Renault|Siemens|Toyota|Vauxhall|Volvo|<Word>|<Word>
model: <make> <Word>|<make> ^<100-900>|<Word> Pro|<Word> <2-15>|<make> <emblem>|<make>
job: accountant|architect|barista|bus driver|carpenter|chef|data analyst|electrician|farmer|firefighter|graphic designer|journalist|lab technician|librarian|mechanic|project manager|receptionist|sales assistant|social worker|software engineer|student|teacher|tour guide|translator|waiter|web developer
animal: beagle|budgie|cockapoo|corgi|dachshund|ferret|German shepherd|goat|golden retriever|greyhound|guinea pig|hamster|labrador|lizard|Maine coon|parrot|pony|poodle|pug|spaniel|tabby|terrier|tortoise|whippet
plant: roses|tulips|lilies|sunflowers|orchids|peonies|daffodils|lavender|carnations|ferns|dahlias|freesias|hydrangeas|sweet peas|irises|daisies
occasion: birthday|wedding|anniversary|graduation|retirement|christening|baby shower|leaving do|reunion|engagement|funeral|hen party|product launch|charity gala|team outing|bar mitzvah
activity: archery|badminton|basketball|boxing|canoeing|chess|cricket|fencing|five-a-side|hockey|judo|netball|pilates|rowing|rugby|salsa|spinning|squash|table tennis|tai chi|volleyball|zumba
genre: ambient|blues|country|crime|disco|documentary|fantasy|hip hop|horror|indie|opera|poetry|punk|reggae|romance|science fiction|soul|techno|thriller|western
message: Happy Birthday <given>|Congratulations <given>|Get well soon|Good luck <given>|With love from <given>|Welcome home|Best wishes|Happy <2-8>0th <given>|We will miss you|Well done <given>|Thinking of you|<given> and <given> forever
instruction: ring the bell|use the side gate|leave it with a neighbour|call on arrival|knock loudly|mind the dog|keep it upright|text me first|come round the back|wait at reception|handle with care|bring a receipt
allergen: peanuts|gluten|dairy|shellfish|eggs|soy|sesame|tree nuts|celery|mustard|latex|pollen
anything: <Word>|<Word>|<Word> <Word>|<item>|<topic>|<reason>|<fault>|<adjective> <emblem>
spell: 9|10|10|12|14|14|21|<9-20>
weekday: Monday|Tuesday|Wednesday|Thursday|Friday|Saturday|Sunday
nationality: Italian|Chinese|Indian|French|Spanish|Thai|Turkish|British|Mexican|Korean|Japanese|Greek|Polish|Irish|German|Portuguese
compass: north|south|east|west
hour: <1-11>|<6-11>:30|<5-11>:15|<5-9>am|<1-11>pm
