"""A system line, with what it does. The earlier replies are all that the responder remembers."""

from dataclasses import dataclass, replace
from typing import Literal

Act = Literal[
    "ask",  # for a slot's value
    "offer",  # shall it be booked?
    "confirm",  # the same, after an answer that was not clear
    "no_match",
    "other",  # an offer was refused: would another do?
    "book",
    "stuck",
    "declined",
    "cancel",  # a domain's request and booking, or without a domain all of them
    "noted",  # a request that has to wait for its turn
    "more",
    "help",
    "bye",
    "written",  # by a person, not from a template
]
OFFERS = ("offer", "confirm")
QUESTIONS = (*OFFERS, "ask", "no_match", "other")


@dataclass(frozen=True)
class Reply:
    text: str = ""
    act: Act = "written"
    domain: str = ""
    slot: str = ""  # the slot that it asks for, or suggests relaxing
    venue: str = ""  # what is on offer, being booked or booked
    reference: str = ""  # a digest of the request that it answers, which is also the booking's number
    agreed: bool = False  # the user has said yes, and only the booking's details are missing
    suggestions: tuple[str, ...] = ()  # lines that the user could send next
    then: "Reply | None" = None  # what the same line goes on to do; its words and suggestions are in this one's

    @property
    def steps(self) -> tuple["Reply", ...]:
        """Everything that the line does, in order. The last is what the user answers."""
        return (replace(self, then=None), *self.then.steps) if self.then else (self,)
