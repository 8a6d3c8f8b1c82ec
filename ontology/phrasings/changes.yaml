# Ways to change, refuse, waive or withdraw a constraint.
change: |
  Actually, make it {phrase}.
  Actually {phrase}
  Sorry, I meant {phrase}.
  {phrase} instead
  Can we do it {phrase} instead?
  On second thoughts, {phrase}.
  Change of plan: {phrase}.
  Wait, no, {phrase}.
  Scratch that, {phrase}.
  I've changed my mind, I want it {phrase}.
  Let's go {phrase} instead.
  How about {phrase} instead?
  What about {phrase}?
  Hang on, it should be {phrase}.
  My mistake, {phrase}.
  Oops, {phrase}
  No, {phrase}.
  No, I said {phrase}.
  That's wrong, it's {phrase}.
  Correction: {phrase}.
  Better make that {phrase}.
  Come to think of it, {phrase} would be better.
  Plans have changed, we need it {phrase} now.
  Could you try {phrase} instead?
  I'd rather have it {phrase}.
  My bad, {phrase}
  Hold on, {phrase} works better.
  Turns out I need it {phrase}.
  Ignore that, {phrase}.
  Let's try again {phrase}.
  Rebook it {phrase}.
  Ugh, sorry, {phrase}
  You got that wrong. I want it {phrase}.
  Thinking about it, I'd prefer {phrase}.
  Forget what I said, {phrase}.
  Make the {noun} {phrase} instead.
  Actually the {noun} should be {phrase}.
  Change the {noun} so it's {phrase}.
  Can the {noun} be {phrase} instead?
  I need the {noun} {phrase} after all.
  Sorry, the {noun} is {phrase}.
  Redo the {noun} {phrase}.
  Actually I'd like {thing} instead.
  Make it {thing} instead.
  On reflection, {thing} would be better.
  No wait, {thing}
  Could I have {thing} instead?
  Let's switch to {thing}.
  Make that {bare}.
  Make it {bare}
  Actually, {bare}.
  Sorry, {bare}
  I meant {bare}.
  {bare} instead
  Change it to {bare}.
  Change that to {bare}, please.
  Switch to {bare}
  No, {bare}.
  Let's do {bare} instead.
  Can we move it to {bare}?
  How about {bare}?
  Try {bare} then.
  Wait, {bare} is better.
  *{bare}
  Typo, I mean {bare}
  Nah, go with {bare}.
  Swap that for {bare}.
  Or rather {bare}.
  OK, {bare} then.
  Second thoughts: {bare}.
  I've gone off that idea. {bare}, please.
  Move the {noun} to {bare}.
  Change the {noun} to {bare}.
  Switch the {noun} to {bare}, please.
  Make the {noun} {bare}
  Can you update the {noun} to {bare}?
  Change the {name} to {value}.
  Make the {name} {value} instead.
  Can you switch the {name} to {value}?
  Update the {name} to {value}
  The {name} should actually be {value}.
  Wrong {name}, it's {value}.
  New {name}: {value}
  I gave you the wrong {name}. It's {value}.
  Please amend the {name} to {value}.
  Change the {noun} {name} to {value}.
  The {name} of the {noun} is now {value}.
  Change {old} to {value}.
  {value} instead of {old}
  Swap {old} for {value}.
  I said {old} but I meant {value}.
  Replace {old} with {value}.
  {old} doesn't work any more, make it {value}.
  Can we go from {old} to {value}?
  Did I say {old}? I meant {value}.
  {old} was a mistake, it's {value}.
  Make it {phrase} rather than {old_phrase}.
  Instead of {old_phrase}, {phrase}.
  I know I said {old_phrase}, but I want it {phrase}.

# The first value is refused and the second is wanted.
contrast: |
  Not {old_phrase}, {phrase}.
  {phrase}, not {old_phrase}
  I don't want it {old_phrase}, I want it {phrase}.
  Not {old_phrase} but {phrase}.
  Nothing {old_phrase}. {phrase}, please.
  {phrase} rather than {old_phrase}
  It can't be {old_phrase}; it has to be {phrase}.
  Definitely not {old_phrase}. {phrase} is fine.
  No, not {old_phrase}, I said {phrase}.
  I'd prefer it {phrase}, and not {old_phrase}.
  {old_phrase} is no good, try {phrase}.
  Not {old}, {bare}.
  {bare}, not {old}
  Anything but {old}; {bare} is good.
  I don't like {old}. Let's go for {bare}.
  No {old}, {bare} please
  I can't do {old}, so {bare}.
  I hate {old}, give me {bare}.
  {old} is out. {bare} works.
  Not {old} this time, maybe {bare}.
  I'm sick of {old}, how about {bare}?
  {bare} please, definitely not {old}.
  I never said {old}, I said {bare}.
  Anything except {old}. Say {bare}.
  {old} won't work for us but {bare} will.
  I'd take {bare} over {old}.
  Avoid {old}, go with {bare}.
  It's {bare}, it isn't {old}.
  We had {old} last time, so {bare}.
  My friend suggested {old}, but I'd prefer {bare}.
  I was going to say {old}, but let's do {bare}.
  The {name} isn't {old}, it's {value}.
  The {name} should be {value}, not {old}.
  The {noun} is {phrase}, not {old_phrase}.
  I don't want the {noun} {old_phrase}. Make it {phrase}.

contrast_request: |
  I need {thing}, not {old_phrase}.
  {thing}, not {old}
  I want {a_noun}, not {old_phrase} but {phrase}.
  Find me {a_noun}. Not {old_phrase}, {phrase}.
  Not {old_thing}, {thing}.
  I don't want {old_thing}, I want {thing}.
  {thing} rather than {old_thing}
  I'm looking for {a_noun}, anything but {old}. {bare} is good.
  No {old} for me. Get me {thing}.
  I can't stand {old}, so find {thing}.
  Looking for {thing}, definitely not {old}
  {a_noun} please, {phrase} and not {old_phrase}
  I tried {old_thing} last time. This time I'd like {thing}.
  {a_noun} {old_phrase}, no wait, {phrase}
  I need {a_noun} {old_phrase}. Sorry, I mean {phrase}.
  Book {old_thing}, actually no, make it {phrase}.
  {old} doesn't suit me, I need {thing}.
  I was thinking of {old_thing} but I'd prefer {thing}.
  Get me {thing}. Nothing {old_phrase}.

# A value is refused and no other is given.
refuse: |
  Not {old_phrase}, though.
  Anything but {old}.
  Just not {old}.
  I don't want it {old_phrase}.
  Nothing {old_phrase}, please.
  As long as it isn't {old}.
  I'm not keen on {old}.
  Please avoid {old}.
  Any {name} except {old}.
  Any {name} but {old}.
  Not {old}
  Not {old_phrase}
  Anything other than {old}.
  {old} is no good.
  {old} won't work.
  I don't like {old}.
  Just don't make it {old_phrase}.
  It can't be {old_phrase}.
  Rule out {old}.
  Anything apart from {old}, really.
  I'd rather it wasn't {old_phrase}.
  No {old}, thanks.
  I can't do {old}.

waive: |
  I don't care about the {name}.
  The {name} doesn't matter.
  Any {name} is fine.
  Any {name}
  Any {name} will do.
  I don't mind about the {name}.
  No preference on {name}.
  I'm not fussed about the {name}.
  I'm easy on {name}.
  {name} isn't important.
  I'm flexible on the {name}.
  Whatever {name} you like.
  Not bothered about {name}
  I have no preference for the {name}.
  {name} doesn't matter to me
  Don't care about {name}
  I'm not picky about the {name}.
  I'm open to any {name}.
  The {name} makes no difference.
  {name} is up to you.
  I couldn't care less about the {name}.
  Whichever {name}, really.
  {name}: any
  The {name} is irrelevant.
  No strong feelings about the {name}.
  You can pick the {name}.
  {name} is not an issue.
  It's all the same to me what the {name} is.
  idc about the {name}
  Happy with any {name}.
  The {name} can be anything.
  I'm indifferent about {name}.
  Doesn't matter which {name}.
  I'm not too worried about the {name}.
  Any {name} works for the {noun}.
  I don't care about the {name} of the {noun}.
  The {noun} {name} doesn't matter.
  For the {noun}, any {name} is OK.
  I don't mind what {name} the {noun} has.
  The {name} for the {noun} is not important.

rewaive: |
  Actually, any {name} is fine.
  On second thoughts the {name} doesn't matter.
  It doesn't have to be {old}, any {name} will do.
  Actually I don't care about the {name} any more.
  It needn't be {old_phrase}, I don't mind.
  You know what, I'm flexible on the {name}.
  Never mind {old}, any {name} works.
  I said {old}, but really any {name} is OK.
  Let's open it up to any {name}.
  Come to think of it, I'm not fussed about the {name}.
  Doesn't need to be {old}, anything goes.
  OK, the {name} isn't that important after all.
  Actually the {noun} can have any {name}.
  Widen the search to any {name}.
  {old} or not, I don't really care.

withdraw: |
  Forget the {name}.
  Remove the {name}.
  Scrap the {name}.
  Drop the {name} requirement.
  Forget what I said about the {name}.
  Take the {name} off.
  Clear the {name}
  Delete the {name}
  Ignore the {name} I gave you.
  Leave the {name} blank for now.
  Scratch the {name}.
  Never mind the {name}, take it out.
  Cancel the {name} bit.
  I take back the {name}.
  Undo the {name}
  Get rid of the {name} filter.
  Unset the {name}
  Let's leave the {name} out.
  Strike the {name} from my request.
  Please disregard the {name}.
  I haven't decided on the {name} after all, so remove it.
  Lose the {name}.
  Forget about the {name} for now.
  Reset the {name}
  Erase the {name}, I'll tell you later.
  Can you take out the {name}?
  Skip the {name} part.
  Remove the {name} from the {noun}.
  Forget the {name} for the {noun}.
  Clear the {noun} {name}.
  Drop the {name} on the {noun}.
  Take the {name} off the {noun} booking.
  Forget {old}.
  Forget I said {old}.
  Remove {old}
  Scratch {old}, I'm not sure yet.
  Drop the {old} part.
  Take {old} off the list.
  Forget about {old}.
  Cross out {old}.
  Ignore what I said about {old}.
  Forget the bit about it being {old_phrase}.
  Remove the condition that it's {old_phrase}.
  I take back {old_phrase}.
  Delete {old_phrase}

# The old value alone says which slot is meant.
exchange: |
  {value} rather than {old}
  Make that {value}, not {old}.
  not {old}, {value}
  Can you switch {old} to {value}?
  {old} should be {value}.
  {old} should have been {value}, sorry.
  Put {value} where you have {old}.
  Use {value} in place of {old}.
  Scrap {old}, it's {value} now.
  Oops, {old} is wrong. {value}.
  Could we do {value} instead of {old}?
  Instead of {old}, let's say {value}.
  You've got {old} but it's {value}.
  {old} -> {value}
  Move it from {old} to {value}.
  I typed {old} by accident, I want {value}.
  It's no longer {old}, it's {value}.
  Sorry, {value}, not {old}
  Please correct {old} to {value}.
  Forget {old}, go with {value}.

cancel: |
  Cancel the {noun}.
  Forget the {noun}.
  I don't need the {noun} any more.
  Never mind the {noun}.
  Scrap the {noun}.
  No {noun} after all.
  Drop the {noun}
  We won't be needing the {noun}.
  Remove the {noun}
  Actually, I don't want {a_noun}.
  Skip the {noun}.
  Call off the {noun}.
  The {noun} is off.
  Forget about the {noun} altogether.
  Please cancel my {noun}.
  I've changed my mind about the {noun}, cancel it.
  Delete the {noun} booking.
  No need for the {noun} now.
  Ditch the {noun}
  Scratch the {noun}
  Let's not bother with the {noun}.
  I no longer need {a_noun}.
  Take the {noun} off my plans.
  We've decided against the {noun}.
  Can you cancel the whole {noun} thing?
  I've sorted the {noun} myself, so you can drop it.
  Bin the {noun}.
  nvm the {noun}
  Get rid of the {noun}.
  Turns out we don't need {a_noun}.
  Clear everything for the {noun}.
  We can do without the {noun}.
  Nix the {noun}.
  Cancel {noun}
  Don't book the {noun}, I don't need it.

reset: |
  Forget everything.
  Start over
  Let's start again from scratch.
  Cancel everything.
  Scrap all of that.
  Clear it all, please.
  Reset
  Forget all that, the whole thing is off.
  Wipe the lot.
  Delete everything I said.
  Can we start afresh?
  Let's start over.
  Start again
  Restart please
  Scrap the lot and begin again.
  Ignore everything so far.
  Back to square one.
  Clean slate, please.
  This is all wrong, start over.
  Cancel all of it.
  Can I begin again?

# Said after a change: what else stays as it is.
keep: |
  Everything else stays the same.
  Keep the rest.
  The rest is fine.
  Leave the {other} as it is.
  The {other} stays the same.
  Don't touch the {other}.
  Keep the {other}, though.
  Nothing else changes.
  I still need the {other}.
  No change to the {other}.
  Same otherwise.

# Said before a sentence that overturns an earlier one.
second_thought: |
  Actually,
  Wait,
  On second thoughts,
  Sorry,
  Change of plan.
  Hang on,
  Scratch that.
  Oh, actually
  I've changed my mind.
  No wait,
  Come to think of it,
  I got that wrong.
  You know what,
  Hmm, no.
  Turns out
  Correction:
# A held time or weekday moves by {gap}, such as "half an hour" or "a day".
later: |
  Make it {gap} later.
  {gap} later
  {gap} later, please.
  Can we do {gap} later?
  Push it back {gap}.
  Push that back by {gap}
  Could you delay it by {gap}?
  Postpone it by {gap}.
  Actually, {gap} later would be better.
  Move it {gap} later.
  Something came up, so {gap} later
  Shift it later by {gap}
  Put it off by {gap}.
  We need more time, so move it back {gap}.
  {gap} after that works better
  Sorry, that's too early. {gap} later?
  Make the {noun} {gap} later.
  Push the {noun} back {gap}.
  Can the {noun} be {gap} later?
  Delay the {noun} by {gap}
  Move the {noun} back by {gap}, please.
  {noun} {gap} later
  I'd like the {noun} {gap} later than I said.
earlier: |
  Make it {gap} earlier.
  {gap} earlier
  {gap} earlier, please.
  Can we do {gap} sooner?
  Bring it forward {gap}.
  Bring that forward by {gap}
  Actually, {gap} earlier would be better.
  Move it {gap} earlier.
  Plans changed, so {gap} earlier
  Shift it earlier by {gap}
  Move it up by {gap}.
  {gap} before that works better
  Sorry, that's too late. {gap} earlier?
  Make the {noun} {gap} earlier.
  Bring the {noun} forward {gap}.
  Can the {noun} be {gap} sooner?
  Move the {noun} up by {gap}, please.
  {noun} {gap} earlier
  I'd like the {noun} {gap} earlier than I said.
later_day: |
  Make it the day after.
  the next day instead
  Can we do the following day?
  Actually, the day after that.
  Move it to the next day.
  the day after is better
  Move the {noun} to the day after.
  Can the {noun} be the next day instead?
earlier_day: |
  Make it the day before.
  the previous day instead
  Can we do the day before?
  Actually, the day before that.
  Move it to the previous day.
  the day before is better
  Move the {noun} to the day before.
  Can the {noun} be the day before instead?
