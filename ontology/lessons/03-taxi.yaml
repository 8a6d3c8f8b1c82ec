title: A taxi between two places
tracker: relay
chat:
- user: I'm looking for a hotel called {hotel}.
- system: I found it. Anything else?
  user: I'd also like to eat at a restaurant called {restaurant}.
- system: Good choice. Can I help with anything else?
  user: "{wording}"
wordings:
- I need a taxi from the hotel to the restaurant.
- Can you book a taxi to the restaurant from my hotel?
- Get me a cab from the hotel to the restaurant, please.
values:
- {hotel: acorn guest house, restaurant: golden wok}
- {hotel: gonville hotel, restaurant: curry garden}
- {hotel: hamilton lodge, restaurant: nandos}
focus: taxi-departure
intervention:
  cut: [[hotel-name, taxi-departure]]
question: >-
  One line filled both ends of the taxi ride without naming a place. If we cut the arrow from hotel name to taxi
  departure, does the destination change too?
reveal: >-
  No. The departure, which came from hotel name with probability {arrow[hotel-name]}, goes from "{value}" to
  "{after.value}". The destination stays "{after.value[taxi-destination]}", since it has an edge of its own, from
  restaurant name.
try:
  text: >-
    Edit the last line to "from the restaurant to the hotel". Put each end in focus: have the two arrows swapped?
  steps:
  - edit: {turn: 2, user: I need a taxi from the restaurant to the hotel.}
  - focus: taxi-departure
  - expect: strongest is restaurant-name
  - focus: taxi-destination
  - expect: strongest is hotel-name
claims:
- value is {hotel}
- value[taxi-destination] is {restaurant}
- strongest is hotel-name
- strongest[taxi-destination] is restaurant-name
- after.value is not {hotel}
- after.value[taxi-destination] is {restaurant}
