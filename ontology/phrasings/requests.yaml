# Ways to ask for something. One phrasing a line; docs/augmentation.md lists the placeholders.
request: |
  I need {thing}.
  I'm looking for {thing}.
  I want {thing}.
  I'd like {thing}, please.
  Can you find me {thing}?
  Find me {thing}
  Looking for {thing}
  Need {thing}
  Get me {thing}
  {thing} please
  {thing}
  Could you help me find {thing}?
  Do you have {thing}?
  Is there {thing}?
  Any chance of {thing}?
  I'm after {thing}.
  We need {thing}.
  We're looking for {thing}.
  Book me {thing}.
  Can I get {thing}?
  Can I book {thing}?
  I'd like to book {thing}.
  Please book {thing}.
  Sort me out {thing}, would you?
  Hook me up with {thing}
  Got {thing}?
  Have you got {thing}?
  Know of {thing}?
  Do you know {thing}?
  Can you recommend {thing}?
  Recommend {thing}
  Suggest {thing}
  Where can I find {thing}?
  I'm trying to find {thing}.
  I was hoping for {thing}.
  I was wondering if you had {thing}.
  I could do with {thing}.
  We could really use {thing}.
  I fancy {thing}.
  Show me {thing}
  Search for {thing}
  Gimme {thing}
  Give me {thing}.
  I wanna get {thing}
  I gotta find {thing}
  I'm gonna need {thing}
  I'll be needing {thing}.
  I require {thing}.
  Would it be possible to arrange {thing}?
  Could you look up {thing} for me?
  Please arrange {thing}.
  Reserve {thing}
  Help me out with {thing}
  I'm in the market for {thing}.
  I'm on the hunt for {thing}.
  What I need is {thing}.
  All I want is {thing}.
  Ideally {thing}.
  How about {thing}?
  Let's start with {thing}.
  Let's find {thing}.
  Can you sort out {thing}?
  Could you organise {thing}?
  Set me up with {thing}.
  Put me down for {thing}.
  My boss asked me to find {thing}.
  My parents are visiting and want {thing}.
  I'm new in town and need {thing}.
  It's my birthday, so I want {thing}.
  I'm here for a conference and I need {thing}.
  We're planning a trip and would like {thing}.
  Any ideas for {thing}?
  Any tips on {thing}?
  Anyone know {thing}?
  Point me to {thing}.
  I'm interested in {thing}.
  Thinking about {thing}
  Hoping to get {thing}
  Trying to book {thing}
  Want {thing}
  Wanted: {thing}
  I'd love {thing}.
  I'd kill for {thing}.
  {thing} would be great.
  {thing} would do nicely.
  {thing} is what I'm after.
  {thing}, if there is such a thing.
  {thing}, if you can.
  Is it possible to get {thing}?
  Would you mind finding {thing}?
  Can u find {thing}
  pls find {thing}
  Could we have {thing}?
  May I have {thing}?
  Can you check for {thing}?
  See if you can get {thing}.
  Grab me {thing}
  Dig up {thing} for me.
  I have to arrange {thing}.
  I've been told to get {thing}.
  We'd be grateful for {thing}.
  What have you got in the way of {thing}?
  What are my options for {thing}?
  Are you able to get me {thing}?
  Line up {thing} for us.
  I'll have {thing}.
  I'd like to order {thing}.
  Just {thing}, thanks.
  First things first: {thing}.
  I'm searching for {thing}.
  Fix me up with {thing}.
  Kindly find {thing}.
  I need to get hold of {thing}.
  You wouldn't happen to know {thing}, would you?
  I don't suppose you have {thing}?
  Can't find {thing} anywhere, help
  Why don't you find me {thing}
  I need {a_noun}. It has to be {phrase}.
  I want {a_noun}, preferably {phrase}.
  {phrase}, I need {a_noun}.
  Looking for {a_noun}, ideally {phrase}
  Can you find {a_noun}? Something {phrase}.
  {noun} needed {phrase}
  Which {noun} can I get {phrase}?
  Is there any {noun} {phrase}?
  What's the best {noun} {phrase}?
  Any {noun} {phrase}?

next_request: |
  I also need {thing}.
  Also {thing}
  And {thing}
  Now I need {thing}.
  Can you also find me {thing}?
  I'd also like {thing}.
  Next, {thing}.
  Oh, and {thing} too.
  We'll want {thing} as well.
  One more thing: {thing}.
  While you're at it, find {thing}.
  Then {thing}
  Plus {thing}
  Now for {thing}.
  Now {thing} please
  Could you add {thing}?
  Add {thing}
  What about {thing}?
  And how about {thing}?
  I nearly forgot, I need {thing}.
  Before I go, I need {thing}.
  Last thing, {thing}.
  That's sorted. Now {thing}.
  Moving on, I'm after {thing}.
  On top of that I'll need {thing}.
  Also looking for {thing}
  Also need {thing}
  And can I get {thing}?
  After that we want {thing}.
  I'll need {thing} too.
  Finally, {thing}.
  Something else: is there {thing}?
  Throw in {thing} as well.
  Let's do {thing} next.
  Another thing, do you have {thing}?
  And book {thing}.
  Separately, I'm looking for {thing}.
  We still need {thing}.
  {thing} as well, please.
  {thing} too
  And then I guess {thing}
  Besides that, I want {thing}.
  Can we look at {thing} now?
  I'm going to need {thing} also.
  Now help me with {thing}.

# More about something that is already under discussion.
detail: |
  {phrase}
  {phrase} please
  I'd like it {phrase}.
  I need it {phrase}.
  Make it {phrase}.
  Book it {phrase}.
  Preferably {phrase}.
  Ideally {phrase}
  Something {phrase}
  One {phrase}, please.
  It should be {phrase}.
  It has to be {phrase}.
  Oh, and {phrase}.
  And {phrase}
  Also {phrase}
  Can you book that {phrase}?
  Is there one {phrase}?
  Anything {phrase}?
  Do you have one {phrase}?
  I forgot to say, {phrase}.
  That would be {phrase}.
  Let's say {phrase}.
  {phrase}, if possible.
  {phrase} would be best.
  I'd prefer one {phrase}.
  We want it {phrase}.
  Try {phrase}.
  Go ahead and reserve it {phrase}.
  Put it down {phrase}.
  Needs to be {phrase}
  Gotta be {phrase}
  Can it be {phrase}?
  Could you make sure it's {phrase}?
  I should have mentioned: {phrase}.
  Just so you know, it's {phrase}.
  Narrow it down to one {phrase}.
  Only ones {phrase}.
  By the way, I want it {phrase}.
  I'm thinking {phrase}.
  Maybe {phrase}?
  The {noun} should be {phrase}.
  I need the {noun} {phrase}.
  Book the {noun} {phrase}.
  For the {noun}, {phrase}.
  Make sure the {noun} is {phrase}.
  Can the {noun} be {phrase}?
  I'd like that {noun} {phrase}.
  The {noun} is {phrase}.
  Reserve the {noun} {phrase}, please.
  We want the {noun} {phrase}.
  {noun} {phrase}
  The {noun} needs to be {phrase}.
  Get the {noun} {phrase}.
  The {name} is {value}.
  The {name} should be {value}.
  {name}: {value}
  Set the {name} to {value}.
  For the {name}, put {value}.
  {noun} {name} {value}
  The {name} for the {noun} is {value}.

about: |
  For the {noun}, {line}
  About the {noun}: {line}
  Back to the {noun}. {line}
  As for the {noun}, {line}
  Regarding the {noun}, {line}
  Going back to the {noun}, {line}
  On the {noun}, {line}
  {noun}: {line}
  The {noun} again. {line}
  With the {noun}, {line}
  That {noun} from earlier, {line}
  Re the {noun}, {line}
  One thing about the {noun}. {line}
  Can we go back to the {noun}? {line}
  {line} That's for the {noun}.
  {line} I mean for the {noun}.
  {line} For the {noun}.
  About that {noun}, {line}
  Coming back to my {noun}, {line}
  {line} This is about the {noun}.

both: |
  I need {thing} and {second}.
  {thing} and {second}
  {thing}, and also {second}
  I'm looking for {thing}, plus {second}.
  Two things: {thing} and {second}.
  Book {thing} and then {second}.
  Can you find {thing} as well as {second}?
  I want {thing}. I also need {second}.
  First {thing}, then {second}.
  Need {thing} + {second}
  We'd like {thing} along with {second}.
  Get me {thing}; after that, {second}.
  {thing}. Oh, and {second}.
  Could you sort out {thing} and find {second} too?
  I'm after {thing} and my friend wants {second}.
  Not only {thing} but also {second}.
  {thing}, then {second} please
  Find {thing} & {second}
  I'll need both {thing} and {second}.
  {thing}, {second}
  Help me get {thing}, followed by {second}.
  A couple of things. {thing}, and {second}.

# One thing that joins two others, in the order in which they came up.
between: |
  I need {a_noun} between the two.
  {a_noun} between them
  Can I get {a_noun} between the two places?
  Book {a_noun} to get between those two.
  {noun} between the two
  I'll want {a_noun} from one to the other.
  And {a_noun} between both places, please.
  We need {a_noun} to commute between them.
  I need {a_noun} to commute.
  And {a_noun} to commute {phrase}
  I'll also want {a_noun} for the commute.
  {a_noun} to commute between the two places
  Book {a_noun} to link them up.
  Get me {a_noun} from the first to the second.
  Also {a_noun} to connect the two.
  Could you arrange {a_noun} between those places?
  Now {a_noun} to take us between the two.
  I need {a_noun} between the two {phrase}.
  {noun} between them {phrase}
  Book {a_noun} between the two places, {phrase}.
  And {a_noun} from one to the other {phrase}.
  Can you get us {a_noun} between those, {phrase}?
  {a_noun} between the {source} and the {target}
  I need {a_noun} to go between the {source} and the {target}.
  {noun} between {source} and {target} {phrase}
  {noun} {source} to {target}

not_that_but: |
  I don't need {a_other}, just {thing}.
  No {other}, only {thing}.
  Not {a_other}, {thing}.
  I don't want {a_other}, I want {thing}.
  I'm not looking for {a_other}. I need {thing}.
  {thing}, not {a_other}
  Forget the {other}, get me {thing} instead.
  Instead of {a_other}, I'd like {thing}.
  No need for {a_other}, but I do need {thing}.
  Skip the {other}. Find {thing}.
  I'd rather have {thing} than {a_other}.
  Never mind the {other}, I'm after {thing}.
  We won't need {a_other}, though {thing} would be good.
  Scrap the {other} and book {thing}.
  I need {thing}. No {other} needed.
  Cancel the {other}, I'll take {thing}.
  Don't bother with {a_other}. {thing}, please.
  Swap the {other} for {thing}.
  Drop the {other}; we want {thing} now.

opener: |
  Hi,
  Hello.
  Hey
  Hi there!
  Good morning.
  Good evening,
  Hiya,
  Yo
  Um,
  So
  Right,
  Excuse me,
  Sorry to bother you, but
  Quick question:
  Hey there,
  Howdy!
  OK so
  Morning!
  Hello, I hope you can help.
  Alright mate,
  Well,
  Hmm,
  Hey bot,
  Evening.

link: |
  Thanks.
  OK.
  Great.
  Cool,
  Thanks!
  Right.
  Alright,
  Cheers.
  Okay so
  Oh,
  Hmm,
  Got it.
  Lovely.
  Awesome!
  Brilliant,
  Um,
  Well,
  Nice.
  Thank you.
  Ta.
  kk
  Ah,
  Gotcha.
  btw

closer: |
  Thanks.
  Thanks!
  please
  Cheers.
  pls
  thx
  Thank you.
  if you can
  Ta.
  if that's OK
  Many thanks.
  :)
  lol
  Is that possible?
  Much appreciated.
  Can you do that?
  Thanks in advance.
  if poss
  mate
  Sorry to be a pain.
  What have you got?
  That's all.
  asap
  No rush.
