# Numbers that must be worked out. {others} is one fewer than the whole party, and {beside_two} is two fewer.
party: |
  {adults} adults and {children} children
  {adults} adults and {children} kids
  {adults} adults, {children} kids
  {adults} adults + {children} children
  {children} children and {adults} adults
  {adults} adults with {children} children
  {adults} of us and {children} friends
  me and {others} friends
  me and {others} others
  me plus {others}
  me + {others}
  myself and {others} colleagues
  {others} friends and me
  me and my {others} kids
  me and {others} mates
  myself plus {others} guests
  my {others} cousins and I
  me, my wife and {beside_two} kids
  my husband and me plus {beside_two} friends
  my partner, me and our {beside_two} children
  my wife and I, and {beside_two} friends
  the two of us and {beside_two} guests
  us two plus {beside_two}
  my sister, myself and {beside_two} others
  my boss and I with {beside_two} colleagues
  {beside_two} kids, their mum and me
  me and my girlfriend + {beside_two} mates
  {beside_two} friends plus my brother and me
  {couples} couples

party_1: |
  just me
  myself
  only me
  me alone
  just myself

party_2: |
  me and my wife
  me and a friend
  my husband and me
  me and my mum
  my partner and I
  me plus one
  1 adult and 1 child
  me and my son
  the two of us
  myself and a colleague

sentence_party: |
  It's {words}.
  It'll be {words}.
  That's for {words}.
  {words}.
  The booking is for {words}.

span_7: |
  a week
  one week
  a whole week
  a full week

span_14: |
  a fortnight
  two weeks
  2 weeks
  two whole weeks

span_21: |
  three weeks
  3 weeks

sentence_nights: |
  We're staying {words}.
  I'll be there for {words}.
  It's for {words}.

sentence_days: |
  I need it for {words}.
  It's for {words}.

party_more_1: |
  One more is joining.
  One more person is coming.
  Add one more person.
  My brother is coming too.
  Can you add another person?
  Plus one, my friend is joining us.
  We've got an extra person now.
  Make room for one more guest.
  My mum has decided to come as well.
  Someone else is tagging along.
  1 extra person please

party_more: |
  {count} more are joining.
  {count} more people are coming.
  Add {count} more people.
  Another {count} friends are joining us.
  Can you add {count} extra people?
  We have {count} more guests now.
  Plus {count} more people

party_fewer_1: |
  One of us can't come.
  One fewer person.
  One person dropped out.
  My friend can't make it, so one less.
  Take one person off.
  We're down one person.
  Someone has pulled out.
  1 less person

party_fewer: |
  {count} of us can't come.
  {count} people dropped out.
  {count} fewer people.
  Take {count} people off.
  We've lost {count} people, sadly.

span_more_1: |
  One more {unit}.
  Add another {unit}.
  Can we have an extra {unit}?
  Extend it by a {unit}.
  Make it one {unit} longer.
  Add a {unit} please

span_more: |
  {count} more {unit}s.
  Add {count} {unit}s.
  Extend it by {count} {unit}s.
  We need {count} extra {unit}s.

span_fewer_1: |
  One {unit} fewer.
  One less {unit}.
  Shorten it by a {unit}.
  Knock a {unit} off.

span_fewer: |
  {count} {unit}s fewer.
  Shorten it by {count} {unit}s.
  Take {count} {unit}s off.

until: |
  Until {last}.
  till {last}
  We're staying until {last}.
  I check out on {last}.
  Checking out {last}
  I'm there till {last}.
  We check out {last} morning.
  I need it until {last}.
  Staying through to {last} morning.

from_until: |
  from {first} until {last}
  from {first} to {last}
  {first} to {last}
  {first} till {last}
  from {first} till {last}
  checking in {first} and out {last}
  arriving {first} and leaving {last}
  in on {first}, out on {last}
  starting {first} until {last}
