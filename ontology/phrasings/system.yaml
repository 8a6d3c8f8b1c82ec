# What a system says before the user's line. These lines are never held out.
system_greeting: |
  Hello, how can I help?
  Hi! What can I do for you?
  Welcome. What are you looking for?
  Good day. How may I help you?

system_acknowledgement: |
  Noted.
  OK.
  Got it.
  Sure.
  Done.
  All right.
  Understood.
  Okay, noted.
  No problem.
  Certainly.
  Anything else?
  Is there anything else I can help with?
  What else do you need?
  Got it. Anything else?
  Sure, I can help with that.
  Thanks, I have updated that.

system_confirmation: |
  OK, {thing}.
  Got it: {thing}.
  So that is {thing}.
  I have noted {thing}. Anything else?
  Looking for {thing}.
  You want {thing}.
  Noted, {thing}.
  I have updated your {noun}.
  I can help with the {noun}.
  There are {number} options for {thing}.
  I found several matches for your {noun}.
  Your {noun} is noted. What else can I do?

system_booking: |
  Your {noun} is booked. The reference is {code}.
  Booked: {thing}. Reference {code}.
  All done, the {noun} is confirmed. Anything else?
  The booking was successful. Your reference number is {code}.
  I have reserved {thing}. Can I help with anything else?

system_failure: |
  Sorry, I can't find {thing}.
  Nothing matches {thing}. Would you like to try something else?
  There is no {noun} like that. Could you change the {name}?
  I'm afraid that {noun} is not available. Would a different {name} work?
  No luck with that {noun}. Shall we relax the {name}?
  The {noun} booking failed. Do you want to try another {name}?

system_mention: |
  There is {thing}.
  I found {thing}, for example.
  One option is {thing}.
  I have {number} of them, including {thing}.
  The best match is {thing}. It costs {number} pounds.
  {code} is {thing}.

system_question: |
  What {name} would you like for the {noun}?
  Which {name} should the {noun} have?
  Do you have a {name} in mind for the {noun}?
  What is the {name} for your {noun}?
  Please tell me the {noun} {name}.
  What {name} would you like?
  And the {name}?
  Which {name}?

system_yes_no_question: |
  Do you need {name}?
  Would you like {name} with the {noun}?
  Should the {noun} have {name}?

system_offer: |
  How about {value}?
  I recommend {value}. Shall I book it?
  I recommend {value}. Would you like me to book it?
  I would suggest {value}. Shall I book it for you?
  {value} is a good choice. Would that suit you?
  Okay, {thing}. I recommend {value}. Would you like me to book it?
  Okay, {thing}. I would suggest {value}. Does that work for you?
  {value} is {thing}. Would that suit you?
  I have {value}, {thing}. Would you like it?
  {value} matches what you asked for. Does that sound good?
  There is {thing} called {value}. Are you interested?
  I found {number} options. Would you like to try {value}?
  You might like {value}. It is {thing}.
  For your {noun}, may I suggest {value}?

system_offer_again: |
  Would you like me to book it?
  Shall I book it for you?
  Does that work for you?
  Would that suit you?
  Shall I book {value}?
  Do you want to go with {value}?

system_fact: |
  Yes.
  No, I am afraid not.
  Sorry, I do not have that information.
  Let me check. Yes, I believe so.
  It is at <street>, and the phone number is <phone>.
  I have sent you the details.
  Its website has more on that.

system_found: |
  I have found {value}. Would you like me to book it?
  Yes, I know {value}. Shall I go ahead?
  {value} is available. Does that work for you?
  Okay, {value}. Anything else?

system_options: |
  I have {choices}. Which would you like?
  You could try {choices}. Do you have a preference?
  These match: {choices}.
  There is {choices}. Which one shall I book?
  How about {choices}?

system_named_options: |
  For the {name}, I have {choices}. Which would you like?
  Which {name} do you prefer: {choices}?
  The {name} can be {choices}.
  Sorry, nothing matches that {name}. I have {choices}. Would you like one of those?

system_choices: |
  Which {name} would you like: {choices}?
  The {name} can be {choices}. Which do you want?

system_proposal: |
  Would {bare} do?
  How about {bare}?
  Is {bare} all right?
  I can do it {phrase}. Does that work?
  Shall I make it {phrase}?
  Would you like it {phrase}?
  Shall I put {value} as the {name}?
  For the {name}, would {value} suit you?

system_lead_in: |
  OK, {thing}.
  Got it: {thing}.
  Noted: {thing}.
  I can help with the {noun}.
  Sure, let's find your {noun}.
  Now for the {noun}.
  There are {number} options for {thing}.
