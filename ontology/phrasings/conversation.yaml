# What the scripted user says to the responder, beside requests, answers and changes.
# A clear yes to an offer. {value} is the venue's name.
talk_accept: |
  Yes, please
  Yes
  yes
  Yeah
  yep
  Sure
  OK
  Okay, book it
  Book it
  Book it, please.
  Yes, go ahead.
  No problem, go ahead
  Go ahead
  Go for it
  Sounds good
  Sounds great, thanks.
  That works for me.
  That'll do nicely.
  Perfect, book it
  Please do
  Yes please, that's perfect
  yes pls
  y
  Why not
  Sure, why not?
  Go on then
  Let's do it
  I'll take it
  We'll take it, thanks
  That one's fine
  That would be lovely
  Yes, that one
  Yes, reserve it
  Could you book it for me?
  Can you reserve that?
  Absolutely
  Definitely!
  Of course
  Great, thanks
  Fine by me
  Alright then
  Yup, lock it in
  Deal
  Looks good
  That suits us
  I like the sound of that
  Brilliant, go ahead and book it
  ok do it
  yeah book that
  Yes thank you
  I'd like to book it
  That's ideal
  Excellent, yes
  No objections, book it
  Can't say no to that
  By all means
  Yes, if you would
  Lovely, let's go with that
  Yes, my wife will be pleased
  yes that is good for me
  Aye, go on
  Sure thing
  Yes, I'd love that
  No worries, book it
  Count us in
  Just what I wanted
  Yes, {value} please
  {value} it is
  Book {value}
  Let's go with {value}
  I'll take {value}
  {value} sounds good
  Yes, {value} will do
  Please reserve {value}
  Yes, book the {noun}
  Book the {noun} please
  Yes! What's the address?
  Sounds good, can I have the phone number?
  yeah ok
  ye go ahead
  Right, book it then
  Good choice
  That seems fine
  Spot on, thanks

talk_accept_last: |
  Yes please, that's all I need
  Yes, and that's everything
  Book it, and that will be all
  Go ahead. Nothing else, thanks.
  Yes thanks, bye
  Sounds good, that's all for today
  Yes. No more questions.
  Perfect, book it and we're done
  yep thats it thanks
  Yes please, I don't need anything else
  Do it, and that's all
  OK go ahead, goodbye

talk_accept_with: |
  Yes, {phrase}
  Yes please, {phrase}.
  Book it {phrase}
  Sounds good, {phrase} please
  Go ahead, {phrase}
  yeah {phrase}
  Great, reserve it {phrase}.
  I'll take it {phrase}
  Could you book it {phrase}?
  That works. {phrase}, please.
  ok book it {phrase}
  Go on then, {phrase}
  Yes, I'd like it {phrase}
  Sure. Make it {phrase}.
  Perfect, please book that {phrase}
  yep, {phrase} thanks
  Let's do it, {phrase}
  {phrase} please
  {phrase}
  We would need it {phrase}

# A refusal, a wish for another, a doubt and a question fill no name.
talk_refuse: |
  No, thanks
  No
  no
  Nope
  Nah
  No, don't book it
  Don't book it
  Please don't
  Do not book that.
  Not yet
  Not now, thanks
  I'd rather not
  No thank you
  I'll pass
  Not really
  No way
  Absolutely not
  Definitely not
  Please don't reserve anything
  No, I'm just looking
  No need to book
  I'll book it myself
  Hold off on that
  Leave it for now
  ok no
  Yeah, no
  Sounds good, but don't book it
  Great, but no booking please
  I never said to book it
  No, I won't take it
  I don't think so
  Not today
  Sorry, no
  dont book
  n
  I don't want it
  That won't work for us
  No, that doesn't suit me
  Thanks, but don't reserve it
  Don't go ahead
  I do not want to book {value}
  Don't book {value}
  No, not {value}
  I'm only browsing, thanks
  Better not
  Good to know. No booking for now.
  No no no
  I said no
  We're fine, thanks
  Of course not

talk_another: |
  Something else
  I don't like that one
  Another one please
  Anything else?
  What else do you have?
  Not that one
  Is there another?
  Got any others?
  Show me a different one
  No, something else
  Any other options?
  Can you suggest another one?
  next
  Keep looking
  I've been there, it was awful
  That one's no good
  I don't fancy it
  Are there any alternatives?
  Not keen. What else is there?
  Hmm, somewhere else maybe?
  I'd like a different one
  another
  Do you have anything else?
  Give me more options
  No, try another
  I hate that place
  It has terrible reviews
  Not for me, thanks
  other options pls
  Could I hear about another?
  I don't like the sound of that
  Anywhere but {value}
  Not {value}, please
  I don't like {value}
  Anything other than {value}?
  {value} is no good, what else?
  My sister had a bad time at {value}
  No. Next one.
  Find me something different
  Let me see the others

talk_later: |
  A later one
  Anything later?
  Is there a later one?
  later please
  That's too early
  Can I go a bit later?
  Have you got a later {noun}?
  I'd prefer something later
  Too early for me
  What about the one after?
  later
  Could we leave later?
  A little later, please
  No, a later one
  when's the next one?
  I won't be up by then, anything later?
  Make it later
  That is too soon
  any later ones
  Show me the next {noun}

talk_earlier: |
  An earlier one
  Anything earlier?
  Is there an earlier one?
  earlier please
  That's too late
  Can I go a bit earlier?
  Have you got an earlier {noun}?
  I'd prefer something earlier
  Too late for me
  What about the one before?
  earlier
  Could we leave earlier?
  A little earlier, please
  No, an earlier one
  what was the previous one?
  That's cutting it fine, anything earlier?
  Make it earlier
  any earlier ones
  Is there anything sooner?
  Show me an earlier {noun}

talk_doubt: |
  Maybe
  Hmm
  I'm not sure
  Let me think
  I need to ask my partner
  Hold on
  one second
  Perhaps
  I don't know
  Possibly
  Give me a minute
  I'll have to check
  hmm, maybe
  I might
  It depends
  idk
  Wait a moment
  Let me ask the others first
  I'm still thinking
  Not sure yet
  Yes, maybe
  Sounds good, but I have to check with my boss
  OK, let me think about it
  I guess it could work
  Tempting, though I'm undecided
  hang on
  I can't decide
  I'll let you know
  Interesting
  I see
  {value}, you say
  Never heard of it, let me think

talk_question: |
  What is the address?
  What's the phone number?
  How much is it?
  Can I have the postcode?
  Where is it?
  How much does it cost?
  Is it any good?
  Can you tell me more about it?
  Is it wheelchair accessible?
  Can I pay by card?
  Can I cancel later?
  Do they allow dogs?
  whats the address
  phone number?
  how much
  Is it busy at the weekend?
  What are the reviews like?
  Is it suitable for children?
  Do I have to pay now?
  Where exactly is {value}?
  What's the number for {value}?
  Is {value} popular?
  Before I decide, what's the address?
  Could you give me their phone number?
  How long does it take?
  Is it far?
  what's it like
  Does it get crowded?
  Do you have a postcode for it?
  What would that cost me?

talk_question_yes_no: |
  Does it have {name}?
  Is there {name}?
  Do they have {name}?
  Has it got {name}?
  does it come with {name}
  Is {name} included?
  Do they offer {name}?
  Does {value} have {name}?
  Is there {name} at {value}?
  Do you know if it has {name}?
  hmm, is there {name} there?
  Will there be {name}?
  Before I say yes, does it have {name}?
  Does that one have {name} or not?
  Can you tell me if they have {name}?
  Do they charge for {name}?
  has it {name}
  Is the {name} any good?

talk_question_slot: |
  What's the {name}?
  What {name} is it?
  Can you tell me the {name}?
  What is its {name}?
  whats the {name} again
  Which {name} is that one?
  What's the {name} of {value}?
  Do you know the {name}?
  Could you remind me of the {name}?
  Sorry, what was the {name}?
  And what {name} would that be?
  Tell me the {name} first

talk_question_value: |
  Is it {phrase}?
  Is that one {phrase}?
  Is {value} {phrase}?
  is it {phrase} or not
  Do you know if it's {phrase}?
  Just curious, is it {phrase}?
  Would it be {phrase} by any chance?
  Isn't that {phrase}?
  Is that the one {phrase}?

# Replies to a question that is not about booking.
talk_yes: |
  Yes, please
  Yes
  Sure
  OK
  Go on
  yeah
  Please do
  Yes, go ahead
  Why not
  Alright
  yep
  Okay then
  Of course
  That would be great
  Fine

talk_no: |
  No, thanks
  No
  Nope
  No, leave it
  Not for now
  nah
  No, I'll manage
  Not today, thanks
  No need
  Don't bother
  No thank you

# One of the values that the system has named.
talk_pick: |
  {value}
  {value} please
  {value} then
  OK, {value}
  Let's try {value}
  {value} is fine
  I'll go for {value}
  Make it {value}
  Fine, {value}
  How about {value}?
  {value} will do
  Oh well, {value} then
  In that case {value}
  Shame. {value}, I suppose
  try {value}
  The {ordinal} one
  the {ordinal}
  I'll take the {ordinal} of those
  Go with the {ordinal} one

talk_named: |
  I'm looking for {a_noun} called {value}
  Can you find {a_noun} named {value}?
  Do you know the {noun} {value}?
  {noun} called {value}
  I'd like to book {a_noun}, it's called {value}
  A friend recommended {a_noun} called {value}
  I want the {noun} {value}, please
  We heard about {a_noun} by the name of {value}
  There's {a_noun} called {value} that I want to try
  Look up {value} for me, it's {a_noun}
  I need {a_noun}: {value}
  Find the {noun} known as {value}
  For the {noun} I have {value} in mind
  My colleague told me about {value}, {a_noun} in town

# The system asks about a domain that the user never raised.
talk_not_wanted: |
  I didn't ask for {a_noun}, forget it
  I don't need {a_noun}
  Forget the {noun}
  No {noun}, thanks. Cancel that.
  Cancel the {noun}, I never wanted one
  Never mind the {noun}
  I don't need the {noun}, thanks
  Drop the {noun}
  Skip the {noun} please

talk_bye: |
  That's all, thanks
  No, that's everything
  No thanks, bye
  bye
  Nothing else, thank you
  That will be all
  Thanks, goodbye
  no
  Nope, I'm all set
  We're done, cheers
  Thank you very much
  That's it for today
  No, thank you. Have a good day!
  all good thanks bye
  Great, that's all I needed
  cheers, see you
