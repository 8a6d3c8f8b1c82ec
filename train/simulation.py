"""Dialogues between a tracker with the responder and a scripted user, whose phrasings training never uses."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

from tqdm import trange

from dst_core.chat import Assistant, Chat
from dst_core.dialogue import State, Turn
from dst_core.responder import Reply, Responder
from dst_core.responder.venues import squash

from .augment.phrasings import Phrasings
from .augment.speaker import Speaker
from .augment.user import User
from .augment.wording import Wording

MOST_TURNS, MOST_REPEATS = 60, 4  # past either, a dialogue counts as a loop
# What the user's unlisted names, foods and stations are made of.
INVENTED = ("ashby", "bramble", "corvina", "dunmore", "elmstead", "farrow", "halden", "juniper", "kestrel", "marlow")

# Takes the user's turn, labelled with what they have asked for, and gives the tracked state and the reply.
System = Callable[[Turn], tuple[State, Reply]]


class Booking(NamedTuple):
    venue: str
    values: State


@dataclass(frozen=True)
class Played:
    turns: Sequence[Turn]  # with the tracked states
    last_reply: Reply
    wanted: State
    booked: dict[str, Booking]  # by domain, those that stand at the end
    agreed: dict[str, Booking]  # and those that should
    looped: bool
    booked_against_refusal: bool  # at any turn, something that the user had not said yes to

    @property
    def wrong_slots(self) -> list[str]:
        """Case, accents, punctuation and a leading "the" make no value wrong."""
        tracked, wanted = _squash_values(self.turns[-1].state or {}), _squash_values(self.wanted)
        return sorted(slot for slot in {*tracked, *wanted} if tracked.get(slot) != wanted.get(slot))

    @property
    def has_right_bookings(self) -> bool:
        return self.booked == self.agreed

    @property
    def is_right(self) -> bool:
        return self.has_right_bookings and not (self.wrong_slots or self.looped or self.booked_against_refusal)


def chat_with(assistant: Assistant) -> System:
    """A new chat, whose tracker sees the user's words alone."""
    chat = Chat()

    def respond(turn: Turn) -> tuple[State, Reply]:
        nonlocal chat
        chat = chat.say(assistant, turn.user)
        return chat.state, chat.pending

    return respond


def play(system: System, responder: Responder, wording: Wording, rng: Random, held_out: bool = True) -> Played:
    user = User(Speaker(wording, Phrasings(held_out), rng, INVENTED), responder)
    turns: list[Turn] = []
    booked: dict[str, Booking] = {}
    reply, heard, looped, unwanted = Reply(), Counter[tuple[str, ...]](), False, False
    while not looped and (line := user.answer(reply)) is not None:
        before, (state, reply) = reply, system(user.turns[-1])
        turns.append(Turn(line, before.text, state))
        for step in reply.steps:
            if step.act == "cancel":
                booked = {domain: booking for domain, booking in booked.items() if step.domain not in ("", domain)}
            elif step.act == "book":
                booked[step.domain] = _describe_booking(responder, step.domain, step.venue, state)
                unwanted |= user.agreed.get(step.domain) != step.venue
        asked = reply.steps[-1]
        heard[key := (asked.act, asked.domain, asked.slot, asked.reference)] += asked.act != "offer"
        looped = len(turns) >= MOST_TURNS or heard[key] > MOST_REPEATS
    agreed = {
        domain: _describe_booking(responder, domain, venue, user.wanted)
        for domain, venue in user.agreed.items()
        if responder.takes_bookings(domain)
    }
    return Played(turns, reply, user.wanted, booked, agreed, looped, unwanted)


def simulate(assistant: Assistant, dialogues: int, seed: int = 0) -> list[Played]:
    wording = Wording(assistant.tracker.schema, held_out=True)
    numbers = trange(dialogues, desc=f"{assistant.tracker.name}: simulation", leave=False, disable=None)
    return [play(chat_with(assistant), assistant.responder, wording, Random(f"{seed} {n}")) for n in numbers]


def summarize(played: Sequence[Played]) -> dict[str, Any]:
    """`right` counts the dialogues with the right state and bookings, no loop and no booking against a refusal."""
    return {
        "dialogues": len(played),
        "right": sum(one.is_right for one in played),
        "right_state": sum(not one.wrong_slots for one in played),
        "right_bookings": sum(one.has_right_bookings for one in played),
        "loops": sum(one.looped for one in played),
        "against_refusal": sum(one.booked_against_refusal for one in played),
        "turns": sum(len(one.turns) for one in played) / len(played),
    }


def _squash_values(state: State) -> dict[str, str]:
    return {slot: squash(value) for slot, value in state.items()}


def _describe_booking(responder: Responder, domain: str, venue: str, state: State) -> Booking:
    """The venue, and the values that its confirmation spells out."""
    parts = responder.manners[domain].booked
    slots = [slot.name for slot in responder.slots[domain] if not parts or slot.part in parts]
    return Booking(squash(venue), _squash_values({slot: state[slot] for slot in slots if slot in state}))
