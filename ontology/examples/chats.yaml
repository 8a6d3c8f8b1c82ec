# The page's example chats, by schema name. The page opens on a schema's first.
schemas:
  multiwoz:
    same-day:
      title: A train, then a hotel on the same day
      note: >-
        The last line names no day, yet the hotel has one. Where does the model look for it, and does it need to?
        Cut the strongest arrow to find out.
      lines:
      - I need a train from Ely to Cambridge on Monday.
      - I want to leave after 10:15.
      - I also need to book a hotel for the same day.
    taxi:
      title: A taxi between two places
      note: The taxi's two ends are never named. Put each in focus to see where it came from.
      lines:
      - I am staying at the Gonville Hotel.
      - I want to eat at the restaurant Curry Garden.
      - I need a taxi from the hotel to the restaurant.
    same-area:
      title: A restaurant in the same area
      note: Edit the first line to another part of town, and the change flows through to the restaurant.
      lines:
      - I am looking for a museum in the west.
      - I also want a cheap restaurant in the same area.
    change-of-mind:
      title: A change of mind
      note: Move the turn slider to see one value replace another while the rest are kept.
      lines:
      - I want an expensive Italian restaurant in the centre.
      - Actually, I want a Chinese restaurant instead.
      - Book a table for 4 people at 19:00 on Friday.
    no-preference:
      title: No preference
      note: An empty slot has not been settled. A slot that holds dontcare has, so the system need not ask again.
      lines:
      - I need a cheap guest house with free parking.
      - I don't care about the area.
    day-out:
      title: A day out, over three domains
      note: >-
        A state must hold all that was settled earlier and follow what changes, which is the point of Figure 1 in
        Chen et al. Step through the turns, and check that the museum is still there after the food changes.
      lines:
      - I would like to visit a museum in the centre.
      - Then I want a cheap Indian restaurant.
      - Actually, I want Italian food instead.
      - I also need a train from Cambridge to Norwich on Sunday.
    day-referred-to:
      title: A day that is only referred to
      note: >-
        The last line gives the people and the nights, and only refers to the day, as in Table 3 of Chen et al.
        Press Graph off, and see which of the three values survive.
      lines:
      - I need a train from Norwich to Cambridge on Thursday.
      - I am also looking for the Gonville Hotel.
      - Book it for 2 people for 3 nights, on the same day as my train.
  pizza:
    same-size:
      title: A drink in the same size
      note: The last line names no size. Cut the strongest arrow to see whether the drink keeps it.
      lines:
      - I would like a large pepperoni pizza.
      - Thin crust, please.
      - And a cola in the same size.
