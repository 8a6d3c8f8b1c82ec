# Wording for any slot, beside what its schema gives it.
phrase: |
  with {name} {value}
  with the {name} {value}
  with {value} as the {name}
  where the {name} is {value}
  with a {name} of {value}
  with {name} set to {value}
  with {value} for the {name}
  whose {name} is {value}
  with {value} {name}
  {name} {value}
  {name}: {value}
  ({name} {value})
  and the {name} is {value}
  using {name} {value}

sentence_named: |
  The {name} is {value}.
  My {name} is {value}.
  {name} is {value}.
  {name}: {value}.
  For the {name}, {value}.
  Put {value} as the {name}.
  The {name} should be {value}.
  The {name} will be {value}.
  I'd like the {name} to be {value}.
  {value} is the {name}.
  As for the {name}, it's {value}.
  Our {name} would be {value}.
  Use {value} for the {name}.
  {value} for the {name}, please.
  If you need the {name}, it's {value}.
  Let's say {value} for the {name}.

keyword: |
  {name} {value}
  {name}: {value}
  {name} = {value}
  {name} is {value}
  {value} {name}

# A weekday with a date, whose number counts nothing.
dated: |
  {day} <1-28> <month>
  {day} the <nth>
  {day} <nth> <month>
  {day}, <month> <1-28>

phrase_yes: |
  with {name}
  that has {name}
  that includes {name}
  with {name} included
  that offers {name}
  including {name}
  that comes with {name}
  with some {name}
  w/ {name}
  plus {name}
  which has got {name}
  with {name} available

phrase_no: |
  without {name}
  with no {name}
  that doesn't have {name}
  without any {name}
  but no {name}
  minus the {name}
  w/o {name}
  that doesn't include {name}
  leaving out {name}
  not needing {name}
  skipping the {name}

phrase_dontcare: |
  with any {name}
  regardless of {name}
  whatever the {name}
  no matter the {name}
  of any {name}
  with whichever {name}

sentence_yes: |
  I need {name}.
  It must have {name}.
  {name} is a must.
  It should include {name}.
  We'll want {name}.
  Make sure there's {name}.
  Needs {name}
  {name} would be nice.
  Add {name}.
  I can't do without {name}.
  {name} is essential.
  Must have {name}
  {name} please
  Yes to {name}.
  I do need {name}.
  Don't forget the {name}.
  Gotta have {name}
  {name} required

sentence_no: |
  No {name} needed.
  I don't need {name}.
  No {name}.
  We don't want {name}.
  No need for {name}.
  It shouldn't have {name}.
  {name} isn't needed.
  I won't be using {name}.
  {name} not required
  We can do without {name}.
  I have no use for {name}.
  Don't need {name}
  No {name}, thanks.

keyword_yes: |
  {name}
  with {name}
  {name} yes
  + {name}
  needs {name}

keyword_no: |
  no {name}
  without {name}
  {name} no

keyword_dontcare: |
  any {name}
  {name} any
  {name} whatever

reference: |
  with the same {name}
  same {name}
  with the same {name} as before
  with the same {name} as the {other}
  keeping the same {name}
  with that {name} again
  with the {name} I already gave

named_reference: |
  with the same {name} as the {other}
  with the {name} I gave for the {other}
  matching the {name} of the {other}
  same {name} as my {other}
  using the {name} from the {other}

# Small words that a line of keywords leaves out.
filler: |
  in
  on
  for
  with
  the
  a
  that's
  serving
