# Replies to an offer or a proposal, beside those in answers.yaml. A question takes nothing and fills nothing.
question: |
  Where is it?
  What's the address?
  What's the postcode?
  Do you have their phone number?
  How much is it?
  Is it any good?
  What's it like?
  Tell me more about it.
  How far is that from here?
  What are the reviews like?
  Can I pay by card there?
  Do they allow dogs?
  Is it wheelchair accessible?
  What time does it close?
  Is it open on <weekday>s?
  Is it child friendly?
  Hmm, is it noisy?
  Never heard of it. Where's that?
  Before I decide, how much does it cost?
  Maybe. What's the address?
  Depends. Is it busy?
  What area is that in?
  What's the price range?
  Why that one?
  Is that the only one?
  phone number?
  address pls
  how much
  OK but where is it exactly?
  Can I cancel if I change my mind?
  Wait, what was it called again?
  I'm not sure. Can you tell me a bit more?

question_flag: |
  Does it have {name}?
  Do they have {name}?
  Is there {name}?
  Has it got {name}?
  Does that one come with {name}?
  Do they offer {name} there?
  Hmm, does it include {name}?
  Before I say yes, is there {name}?
  Is {name} included?
  Do you know if it has {name}?
  any {name} there?
  Can you check whether they have {name}?

question_value: |
  Is it {phrase}?
  Is that one {phrase}?
  Is that {phrase}?
  Do you know if it's {phrase}?
  Wait, is that place {phrase}?
  Would that be {phrase}, by any chance?
  Isn't that the one {phrase}?
  Just checking, is it {phrase}?

decline_for: |
  I want one {phrase}.
  Find me one {phrase} instead.
  Something {phrase}, please.
  I'd rather have one {phrase}.
  Look for one {phrase}.
  It has to be {phrase}.

go_off: |
  Actually no, not that one.
  On second thoughts, somewhere else.
  I've gone off {value}. What else is there?
  No, I don't want {value} after all.
  Hmm, I don't like that one any more.
  Forget {value}, find me a different one.
  Actually, can you suggest another?
  Not {value}, I've changed my mind.
  No, a different one please.
  I just read the reviews. Anywhere else?

choose_none: |
  Neither.
  None of those.
  None of them, thanks.
  Which is better?
  What's the difference?
  Anything else?
  I don't like any of them.
  Which would you pick?
  Hmm, let me think.
  Are there any others?

agree: |
  Yes
  Yes, that works.
  That's fine.
  Sure
  OK
  Yeah, go on.
  Perfect.
  That'll do.
  Fine by me.
  Yes please
  Sounds good
  I suppose so.
  No problem.
  That suits me.
  yep
  Why not?

disagree: |
  No
  No, that doesn't work.
  Nope
  I'm afraid not.
  That's no good.
  Not really.
  I'd rather not.
  No, what else is there?
  Can't do that, sorry.
  Hmm, I'll have to check.
  Is there nothing else?
  nah

counter: |
  No, {value}.
  No, {phrase}.
  I'd prefer {value}.
  Can we do {value} instead?
  {value} would be better.
  Not really. Make it {phrase}.
  Nah, {value}
  Rather {phrase}, please.
  That's no good, how about {value}?
