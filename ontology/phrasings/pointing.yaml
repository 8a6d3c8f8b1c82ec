# Ways to say which domain is meant, and what is not the same as before.
change_one: |
  Sorry, I meant {phrase} for the {noun}.
  Sorry, I meant {bare} for the {noun}.
  Can you change the {noun} to {bare}?
  Change the {noun} to {bare}.
  The {noun} should be {phrase}.
  Make the {noun} {phrase}, please.
  Just the {noun}: make it {phrase}.
  Only the {noun} changes, to {bare}.
  Move my {noun} to {bare}
  {noun} {phrase} instead
  {bare} for the {noun} actually
  Actually the {noun} is {phrase}.
  Could the {noun} be {phrase} instead?
  I got the {noun} wrong, it's {phrase}.
  The {other} is fine, but the {noun} should be {phrase}.
  Keep the {other} as it is and make the {noun} {phrase}.
  Not the {other}, the {noun}. Make that {phrase}.
  Change the {noun} to {bare}, not the {other}.
  Leave the {other} alone. I need the {noun} {phrase}.
  Unlike the {other}, the {noun} needs to be {phrase}.
  I need the {noun} {phrase} now, the {other} stays.
  Switch the {noun} to {bare} but don't touch the {other}.
  For the {noun} it's {bare}, sorry.
  Oops, the {noun} is meant to be {phrase}.

change_both: |
  Make both {phrase}.
  Change both to {bare}.
  Move the {noun} and the {other} to {bare}.
  The {noun} and the {other} should both be {phrase}.
  Actually it's {phrase} for both of them.
  Switch everything to {bare}.
  Both bookings {phrase} instead, please.
  {bare} for the {noun}, and for the {other} too.

deny: |
  Not {phrase}, though.
  But not {phrase}.
  Not {phrase}
  It shouldn't be {phrase}.
  It won't be {phrase}.
  I don't want it {phrase}.
  Definitely not {phrase}.
  Just not {phrase}, please.
  It can't be {phrase}.
  Don't make it {phrase}.
  A different {name} this time.
  Some other {name}, though.
  Not the same {name}.
  The {name} will be different.
  With a different {name}, I'll tell you which later.
  Don't reuse the {name}.
  Another {name} than before.

reverse: |
  The other way round.
  Sorry, the other way around.
  Oops, other way round
  No, it's the opposite direction.
  Swap those two.
  Reverse that, please.
  I got them backwards.
  Flip the direction.
  You've got it back to front.
  Swap the start and the destination.
  The {noun} should go the other way.
  Reverse the {noun}.
  Make the {noun} the other way round.
  Wait, I mixed up from and to.
  Vice versa, actually.

# Remarks that hold the words of values and ask for nothing.
aside: |
  My <nationality> friend recommended you.
  My husband is <nationality>.
  I'm learning <nationality> at the moment.
  Our <nationality> neighbours loved it here.
  My sister lives in the <compass>.
  I grew up in the <compass> of <country>.
  My cousin from <town> says hello.
  I used to live in <town>.
  Last <weekday> was a nightmare.
  I got paid on <weekday>.
  It rained all day on <weekday>.
  I hate <weekday>s.
  Happy <weekday>!
  I only heard about you last <weekday>.
  I've been up since <5-8>.
  I was on hold for <10-50> minutes.
  Give me <2-10> minutes.
  Hang on <2-5> secs.
  One second.
  Just one moment.
  One more thing to ask later.
  I'm standing on platform <1-12>.
  I'm typing this from gate <1-30>.
  I'm on the number <2-30> bus.
  My battery is at <2-20> percent.
  I've tried <2-6> other websites.
  I've been here <2-9> times before.
  We've been married <2-30> years.
  I have <2-4> cats at home.
  This is my <4-9>th attempt.
  It's <2-30> degrees outside.
  We lost <2-5> nil yesterday.
  I slept <3-6> hours.
  My last meeting ran until <hour>.
  The baby woke me at <3-6>am.
  Everything is so expensive these days.
  Talk is cheap, as they say.
  My brother never finds parking.
  The wifi here keeps dropping.
  Sorry, my internet is slow.
  You deserve <4-5> stars.
  My friend <given> told me about you.
  <given> says thanks.
  I'm a bit of a <hue> sheep.
  I work in a museum, so I'm used to waiting.
  I was at college with the owner.
  I spent <money> on shoes yesterday.
  I moved to this country in <year>.
  Sorry, the dog is barking.
  I'm not good with computers.
  It's been a long week.
  It took me <2-4> days to get round to this.
