# What the responder listens for. Cues steer the conversation only: the state is the tracker's alone.
# Each is a regular expression over whole words of one clause, in lower case and without apostrophes. `^` and `$` are
# the clause's ends, and the name and noun of what is on offer read as "it". `${name}` stands for another list.

# Words that say nothing for or against.
filler: [oh, ah, um+, uh+, er+m?, well, so, then, now, and, just, really, very, quite, absolutely, totally, actually, too, right, lets,
  "thanks?( you)?", thx, ty, ta, cheers, many, much, a lot, kindly, mate, man, lol, i, we, you, me, us, my, our, it, its,
  that, thats, this, them, one, ones, place, choice, idea, the, a, is, be, will, would, thatll, thatd, itll, all, to, by, with,
  for, from, on, at, of, in, there, are, '\d+', two, three, four, five, six, seven, eight, people, persons?, adults?, guests?,
  nights?, tickets?, seats?, am, pm, starting, "(mon|tues|wednes|thurs|fri|satur|sun)day"]
lead: [oh, ah, um+, well, so, then, now, and, just, actually, please, pls, plz, kindly, ok, okay, alright, right, fine, great,
  good, perfect, cool, lovely, sure, thanks, hell, heck, definitely, i said, "yes+", yeah, yep, yup, do, go ahead, go on]

# A yes wherever it stands, unless something else in the line takes it back.
yes:
  - "^(${lead} )*(y+e+s+|ye+a+h*|yeh|ye|yep+|yup+|ya|yah|yess?ir|yse|aye|affirmative|sure thing|of course|by all means)"
  - "^(${lead} )*(go ahead|go for it|go on then|go on$|(you (may|can) )?proceed|carry on|make it so|do it|do that|do so|please do|you bet)"
  - "(yes|yes please|go ahead)$"
  - "(sounds?|looks?|seems?) (really |very |just |absolutely |pretty )?(${praise}|like a plan|like a good (one|idea|choice))"
  - "(that|it|this|one|place)( ones?)? (works|suits|(will|would|should) (do|work|suit))"
  - "(thats|that is|that ones|that one is|that would be|thatd be|that will be|thatll be) (just |absolutely )?(${praise}|the one|exactly (it|what))"
  - "(thatll|itll) (do|work)"
  - "^(${lead} )*(works for (me|us)|suits (me|us)|count (me|us) in|sign (me|us) up|im in$|were in$|lock it in|put (it|that|me|us) down)"
  - "(ill|i will|well|we will|id like to|i want to|lets|let us) (take|have|go with|go for|try|do) (it|that|this|them)(?! (under|in mind|off|back|as))"
  - "(i|we) (like|love) (it|that|the sound of)"
  - "(id|wed|i would|we would) (love|like) (it|that)( one)?$"
  - "(im|were|i am|we are) (happy|fine|ok|okay) with (it|that)"
  - "(i|we) (want|accept|confirm|agree)( it| that| that one)?$"
  - "just what (i|we) (wanted|needed|want|need)"
  - "^it it is$"
praise: [good, great, fine, perfect, lovely, ideal, excellent, brilliant, wonderful, fantastic, awesome, amazing, super, nice,
  grand, splendid, fab, fabulous, ok, okay, alright, all right, "(just|thats) right", cool, spot on]
# A yes only among fillers: "Great, thanks", but not "Great, another dump".
assent: [good enough, "${praise}", y, k, kk, okey, oki, okey dokey, sure, please, pls, plz, deal, sold, agreed, go, correct, confirmed,
  definitely, certainly, "^absolutely$", happy, gladly, "^it (does|would)$", winner, will do, si, oui, ja, thumbsup]
# Beside a farewell it takes more: "OK, bye" is no yes.
delight: [perfect, lovely, ideal, excellent, brilliant, wonderful, fantastic, please, deal, definitely]
command:
  - "^(${lead} )*((can|could|would|will) (you|u) |(id|i would|wed|we would) (like|love) (you )?to |(i|we) (want|need) (you )?to |lets |you (can|may) |ill |i will |feel free to )?(${lead} )*(${book})"
book:
  - "(book|bok|boook|reserve|confirm|order)( (me|us))?( (it|that|this|them|those|in|for|please|now|away)|$)"
  - "(book|reserve|get) ((me|us) )?((a|the|my|our|\\d+|two|three|four|five|six) )?(table|rooms?|tickets?|seats?)"
  - "(make|confirm|complete|place) (the|a|my|that) (booking|reservation|order)"
  - "(update|change) (it|(the|my) booking)( please)?$"
# "Yes, book the train" does not agree to the hotel.
books_other: ["(?<!and )(?<!also )(book|reserve) (?!(me |us )?(it|that|this|them|those|in|for|from|on|at|please|pls|now|away|thanks|\\d+|two|three|four|five|six|((a|the|my|our) )?(table|rooms?|tickets?|seats?))\\b)\\w+"]

# Negations and conditions that mean yes, and those that mean nothing. They are read first.
idiom: [not bad, "no (problems?|probs?|worries|objections?|complaints?( here)?|doubt)", not a problem, "(i )?(dont|cant) see why not",
  "why not( book it)?$", "cant say no( to (that|it))?", dont mind if i do, cant wait, "couldnt be better", "^(${lead} )*why dont (you|we)(?= (book|go ahead))"]
aside: ["${bye}", "no (more|other|further) (questions|changes|requests)", "no need to ask( again)?", dont forget, "dont wait",
  "dont hesitate( to)?", "without (delay|a doubt)", "if (you|u) (can|could|would|please|dont mind|wouldnt mind)$", "if possible",
  # Straight after a number, a time or a day, this is about that detail and not about the booking.
  '((?<=\d )|(?<=[\d ][ap]m )|(?<=day ))if (they|you|u) (can|could)( (manage|do)( (it|that))?)?$',
  "if thats (ok|okay|alright)", "(i|we) (dont|wont) need (a|an|any|anything)( \\w+)?", "no need for (a|an|any) \\w+", "no (rush|hurry)",
  "(i|we) dont (mind|care)( about)?( the \\w+)?", "before (its gone|it goes|it sells out|i change my mind)", "see you later"]

negation: ["no+", nope, nah+, naw, nay, "^n$", not, never, neither, none, nothing, nobody, dont, do nt, doesnt, didnt, wont,
  wouldnt, cant, cannot, couldnt, shouldnt, isnt, arent, aint, mustnt, neednt, havent, hardly, negative, nein, non, pass,
  skip, decline, refuse, reject, stop, cancel, abort, forget, scrap, scratch, nevermind, nvm, thumbsdown, yeah right, as if,
  kidding, joking, jk, "(im|were|i am) (good|fine|ok|okay|alright)(?! with)", "(changed?|changing) my mind", you wish, in your dreams,
  over my dead body, fat chance, "(im|were) out", "${forbid}", "${dislike}"]
forbid:
  - "(dont|do not|never|not|wont|shouldnt|mustnt|stop|without|no need|rather than|instead of|avoid)( \\w+){0,4} (book|booking|booked|reserve|reserving|reservation|order|confirm|proceed|go ahead)"
  - "no (booking|reservation)"
  - "(dont|do not) (do|want) (it|that)$"
  - "(book|do|reserve|sort|arrange)( \\w+){0,2} (myself|ourselves|elsewhere)"
  - "already (booked|reserved)"
  - "(hold off|leave it$|leave it for|not yet|not now|not today|only (looking|browsing|asking)|just (looking|browsing|asking))"
dislike: ["(dont|do not|didnt) (really )?(like|fancy) (it|that|this|the (look|sound))", "not (it|that|this)( one| place)?$",
  "anywhere but it", "not (keen|for me|for us)", "too (expensive|pricey|dear|far|noisy|posh|small|big|much|slow|long)", hate,
  awful, terrible, horrible, dreadful, rubbish, a dump, ugh, yuck, no good, bad, worst, sucks, overpriced]
hedge: [maybe, perhaps, possibly, probably, might, unsure, undecided, dunno, idk, "not (so |too |quite |really )?(sure|certain)",
  "(dont|do not) know", "h+m+", i guess, i suppose, "(let me|ill|i will|need to|have to|got to|want to|must) (think|check|ask|see|talk|decide|consider|sleep)",
  think about, thinking, wait, hold on, hang on, "(a|one) (sec|second|moment|minute)", get back to, let you know, later, tomorrow,
  but, though, although, however, except, if, unless, provided, providing, assuming, as long as, so long as, depends, only when,
  "(once|when|after|before|until) (i|we|you|my|ive|weve|she|he|they|booking)", "first(?! (time|one|class))", instead, rather, prefer, sooner, or, still, "(next|another|other|some) time",
  "(look|looking|shop|shopping) around", "(call|ring|phone|contact) them", "tell me more", closed, "(its|it is|thats) (ok|okay|alright|all right)",
  "its fine", consideration, in principle, in theory, would have, was going to, "(he|she|they|wife|husband|friend) (said|says)"]
question: ["^(${lead} )*((?<!just )what|whats|where|wheres|when|which|who|why|how|hows|is|are|does|doesnt|do (they|i|we|you)|has|have (they|you)|can|could|should|shall|will (it|they|i|there)|would (it|they|i)|tell me|any idea|(i|id) (want|need|like) to know|i wonder)"]
# A question that asks for something, and not about the offer.
wish: ["(can|could|would|will) (you|u|i|we) (also |please )*(find|get(?! (the|their|its))|make|change|book|look|try|do|switch|have(?! (the|their|its)))", "(what|how) about",
  "(do you have|have you got|is there|are there) (one|any(thing|where)?$|something|somewhere|anything|a \\w+ (one|place))", "also", "too$"]
# A question that follows a yes without putting it in doubt.
afterthought: [address, phone, number, postcode, post code, reference]

another: ["another(?! (thing|question|request))", "other (one|ones|options?|places?|suggestions?|choices?|ideas?)", "(any|see|see the|some) others", "show me more", "^others$", "(something|somewhere|anywhere|what|anything) else",
  "something (different|cheaper|better|nicer)", "a different (one|place|it|option)", "different (one|it)", alternatives?, next one,
  "^(${lead} )*next$", keep looking, more options, "cheaper one", "(other|next) it", "${dislike}"]
later: ["(a|any|anything|something|one|bit|little|the|go|leave|leaving|leaves|travel|it) later(?! (on|maybe))", "later (one|it|trains?|departure|please|service)",
  "^(${lead} )*later$", too early, too soon, "(the|next) one after", "after that one", "next (it|one)"]
earlier: [earlier, too late, "one before", "previous (one|it)", "(anything|something|one) sooner"]
postpone: ["(book|decide|do|confirm|reserve|about|maybe|perhaps)( it| that)? later"]

# In these, "it" is a domain's noun, or else the thing under discussion.
drop:
  - "(?<!dont )(?<!not )(cancel|forget|scrap|scratch|drop|ditch|skip|remove|delete|bin|nix|never mind|nevermind|nvm|call off|get rid of|decided against|do without|manage without)( about)?( whole)? (it|that)( (booking|reservation|request|thing|altogether|entirely|completely|then|please|now|for now|after all|too|as well))*( and .*)?$"
  - "(dont|do not|wont|no longer|not) (be )?(need|needing) it( (any more|anymore|now|after all|then|thanks))*$"
  - "(dont|do not|no longer) want it (any more|anymore|after all)"
  - "(no need for|dont bother with|not bother with|dont worry about) it( now| after all)?$"
  - "^(${lead} )*no it( (after all|needed|thanks))+$"
  - "^(${lead} )*(never ?mind|nvm)$"
  - "^it is (off|already sorted)$"
  - "^(${lead} )*cancel( (the|my) (booking|reservation|order))?( please)?$"
skip: ["skip (it|that)"]  # a question, not the whole request
reset: ["(?<!dont )(?<!not )(start|begin) (over|again|afresh|from scratch)", "^reset$",
  "(?<!dont )(?<!not )(cancel|forget|scrap|clear|delete|wipe) (everything|it all|all that|all of (it|that)|the lot)( i said| please)?$"]
bye: [bye, goodbye, good night, see you$, "have a (good|nice|great|lovely) (day|evening|one)", "(thats|that is|that will be|thatll be|that would be) (all|everything)( (i|we) (need|needed|wanted))?(?! right)",
  "(thats|that is) it( for (now|today))?$", nothing else, nothing more, "(im|were|i am|we are) (all )?(done|set)"]
thanks: [thanks, thank you, thx, cheers, ta]
greeting: [hello, hi, hey, "good (morning|afternoon|evening)", help, what can you do]
