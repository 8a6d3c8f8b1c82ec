"""The one object that a trainer needs."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import accumulate
from random import Random

from dst_core.dialogue import State, Turn, without_empty
from dst_core.families.gpt2.restate import correction_turn, settled_turn
from dst_core.responder import Reply, Responder
from dst_core.schema import DONTCARE, NONE, Schema

from . import clock, counts, offers, references, replies, requests, revisions
from .move import Move
from .noise import add_typos, drop_stops
from .phrasings import PLACEHOLDER, Phrasings
from .pools import GAP
from .proofreading import proofread
from .scene import OFFER, Scene
from .speaker import Speaker, sentences
from .swap import substitute, swap_values
from .system import neutral_line
from .user import User
from .wording import Wording

Moving = Callable[[Speaker, Scene], Move | None]
# How often each move is tried. One that does not fit the dialogue so far is drawn again.
MOVES: dict[Moving, float] = {
    requests.request: 14,
    requests.detail: 9,
    requests.two_requests: 2.5,
    requests.other_domain_instead: 1,
    references.carry: 17,
    references.between: 25,
    references.reverse: 3,
    references.evening_ride: 20,
    references.dangle: 3,
    references.deny: 9,
    replies.answer: 17,
    offers.offer: 18,
    offers.choose: 4,
    offers.propose: 3,
    offers.reject_held: 4,
    counts.adjust: 9,
    counts.until: 2,
    counts.postpone: 8,
    revisions.change: 9,
    revisions.exchange: 9,
    revisions.retarget: 16,
    revisions.contrast: 2,
    revisions.refuse: 2.5,
    revisions.waive: 5,
    revisions.withdraw: 3,
    revisions.cancel: 2.5,
    revisions.small_talk: 4,
    revisions.correct_by_hand: 1,
}
# A long chat keeps what it has settled, and idles more.
LONG_MOVES = MOVES | {revisions.cancel: 0.4, requests.other_domain_instead: 0.1, revisions.small_talk: 16}
WRITTEN_MOVES = MOVES | {revisions.correct_by_hand: 0}
CODE = re.compile(r"(?=.*[a-z])(?=.*\d)\w{6,}")
SPOKEN = ("half past", "quarter to", "o'clock ish am pm", "between", "in the morning afternoon evening", "person child")
MOST_SETTLED = 20
FEWEST_SLOTS_FOR_LONG = 12
LONGEST_CONVERSATION = 16
LONG_CHATS = 0.035  # of the chats, and so about a sixth of their turns


class Augmenter:
    """Makes and varies training turns. Turns go in and come out normalised, and `rng` alone decides the result.

    An open slot that lists only examples gets unlisted values of its sort. The other open slots do only if `invent`
    holds words from which to build names. With `held_out`, the user's phrasings and the unlisted values are those that
    training never sees; with `other_values`, only the values are.
    """

    def __init__(
        self,
        schema: Schema,
        normalize: Callable[[str], str],
        invent: Sequence[str] = (),
        held_out: bool = False,
        *,
        other_values: bool = False,
    ) -> None:
        self._schema, self._normalize, self._other_values = schema, normalize, held_out or other_values
        self._wording, self._phrasings = Wording(schema, held_out), Phrasings(held_out)
        self._value_words = frozenset(word for value in schema.values for word in value.lower().split())
        # A made-up name is its own label, so the normaliser must leave it alone.
        self._invent = tuple(w for w in sorted(invent) if w not in self._value_words and normalize(w) == w)

    def swap(self, turns: Sequence[Turn], rng: Random) -> list[Turn]:
        """The dialogue with other values, in its text and its labels alike."""
        return swap_values(self._speaker(rng), turns, self._normalize)

    def roughen(self, turn: Turn, rng: Random) -> Turn:
        """A corpus turn as a visitor might type it. Its label still holds."""
        speaker, state = self._speaker(rng), turn.state or {}
        synonyms = {}
        for slot, value in state.items():
            wording = self._wording.slots.get(slot)
            words = wording.synonyms.get(value, {}).get("word") if wording and value in turn.user else None
            if words and not any(word in turn.user for word in words) and speaker.chance(0.4):
                synonyms[value] = rng.choice(words)
        text = substitute(turn.user, synonyms, sorted(state.values(), key=len, reverse=True))
        if turn.state is not None and speaker.chance(0.4):
            text = self._misspell(text, state, rng)
        if speaker.chance(0.7):
            text = drop_stops(text, rng)
        text = self._normalize(text)
        intact = all(value in text for value in self._unlisted(state) if value in turn.user)
        return replace(turn, user=text) if intact else turn

    def script(self, turns: Sequence[Turn], rng: Random) -> Turn | None:
        """One labelled turn that could follow `turns`, with its kind in `extra`. None if the last has no state."""
        if turns and turns[-1].state is None:
            return None
        return self._script(turns, rng)

    def chat(self, rng: Random) -> list[Turn]:
        """A whole dialogue of labelled turns: one to eight, and now and then 15 to 30."""
        if rng.random() < LONG_CHATS and len(self._schema.slots) >= FEWEST_SLOTS_FOR_LONG:
            return self.long_chat(rng)
        turns = [self._settled(self._random_state(rng))] if rng.random() < 0.1 else []
        length = self._length(rng)
        while len(turns) < length:
            turns.append(self._script(turns, rng))
        return turns

    def written_chat(self, rng: Random) -> list[Turn]:
        """A dialogue fit to hand out: capitals and stops, no typos, and no lines that only the program would write."""
        turns: list[Turn] = []
        for _ in range(self._length(rng)):
            turns.append(self._script(turns, rng, WRITTEN_MOVES, neat=True))
        return [replace(turn, extra={}) for turn in turns]

    def long_chat(self, rng: Random) -> list[Turn]:
        """A dialogue of 15 to 30 labelled turns."""
        turns: list[Turn] = []
        for _ in range(rng.randint(15, 30)):
            turns.append(self._script(turns, rng, LONG_MOVES))
        return turns

    def converse(self, rng: Random) -> list[Turn]:
        """A dialogue with the page's responder."""
        user, replies = User(self._speaker(rng), self._responder), [Reply()]
        turns: list[Turn] = []
        while len(turns) < LONGEST_CONVERSATION and (line := user.answer(replies[-1])) is not None:
            turn = Turn(
                self._normalize(line),
                self._normalize(replies[-1].text),
                self._labels(user.wanted),
                extra=user.turns[-1].extra,
            )
            if not self._is_spelled_out(turn, turns[-1].state or {} if turns else {}, turns):
                break
            turns.append(turn)
            replies.append(self._responder.reply(user.turns, replies[1:]))
        return turns or self.chat(rng)

    def restate(self, turns: Sequence[Turn], rng: Random) -> list[Turn]:
        """The dialogue with a leading part replaced by the state that it settled. Unchanged if no part has one."""
        cuts = [(index, turn.state) for index, turn in enumerate(turns[:-1]) if turn.state is not None]
        if not cuts:
            return list(turns)
        index, state = rng.choice(cuts)
        return [self._settled(state), *turns[index + 1 :]]

    def words(self) -> set[str]:
        """Every normalised word that a scripted turn may hold, other than typos, codes and invented names."""
        restated = (settled_turn(self._schema, {}), correction_turn(self._schema, {self._schema.slot_names[0]: NONE}))
        texts = {*self._phrasings, *self._wording.texts(), *(turn.user for turn in restated), DONTCARE, "a an and ,"}
        texts |= {turn.system for number in range(200) for turn in self.converse(Random(number))}
        texts |= {*SPOKEN, *(str(number) for number in range(31))}
        texts |= {f"{hour}:{minute:02}" for hour in range(1, 13) for minute in range(0, 60, 5)}
        return {
            word
            for text in texts
            for word in self._normalize(GAP.sub(" ", PLACEHOLDER.sub(" ", text))).split()
            if not CODE.fullmatch(word)
        }

    @cached_property
    def _responder(self) -> Responder:
        return Responder(self._schema)

    def _length(self, rng: Random) -> int:
        return min(rng.choice((1, 2, 2, 3, 3, 3, 4, 4, 5, 5, 6, 7, 8)), 2 + len(self._schema.slots) // 2)

    def _speaker(self, rng: Random) -> Speaker:
        speaker = Speaker(self._wording, self._phrasings, rng, self._invent)
        speaker.other_values = self._other_values
        return speaker

    def _script(
        self, turns: Sequence[Turn], rng: Random, weights: Mapping[Moving, float] = MOVES, neat: bool = False
    ) -> Turn:
        scene = Scene.after(self._wording, turns)
        if scene.offer:
            weights = {offers.offer_again: 1}
        moves, totals, times = list(weights), list(accumulate(weights.values())), scene.times()
        # With an evening out in the plan, a bare morning hour elsewhere could be heard as the evening's.
        evening = not self._wording.late.isdisjoint(scene.active) or any(max(held) >= "17" for held in times.values())
        while True:
            speaker = self._speaker(rng)
            speaker.settled_times, speaker.evening = times, evening
            move = rng.choices(moves, cum_weights=totals)[0](speaker, scene)
            if move and (turn := self._type(speaker, scene, move, turns, neat)):
                return turn

    def _type(self, speaker: Speaker, scene: Scene, move: Move, turns: Sequence[Turn], neat: bool) -> Turn | None:
        """The move as a person types it. None if that no longer says what its labels do."""
        state = without_empty({**scene.state, **self._labels(move.changes)})
        system = neutral_line(speaker, scene, move.changes, move.user) if move.system is None else move.system
        user, kind, rng = move.user, move.kind, speaker.rng
        if kind != "correction":
            user = _dress(speaker, scene, move)
            if not all(clock.suits_line(value, user) for value in move.changes.values() if clock.FORM.fullmatch(value)):
                return None
            if (
                not neat
                and speaker.chance(0.14)
                and (misspelt := self._misspell(user, {**state, **move.changes}, rng)) != user
            ):
                user, kind = misspelt, "spelling" if kind == "plain" else kind
            if not neat and speaker.chance(0.5):
                user = drop_stops(user, rng)
        if neat:
            verbatim = self._unlisted({**scene.state, **move.changes})
            user, system = proofread(user, verbatim), proofread(system, verbatim)
        extra = {"kind": kind, OFFER: move.offer} if move.offer else {"kind": kind}
        turn = Turn(self._normalize(user), self._normalize(_tidy(system)), state, extra=extra)
        return turn if self._is_spelled_out(turn, scene.state, turns) else None

    def _labels(self, state: State) -> dict[str, str]:
        """Listed values as they are listed, and unlisted ones as the normalised text has them, less a leading "the"."""
        return {
            slot: re.sub(r"^the (?=\S)", "", self._normalize(value)) if self._is_unlisted(slot, value) else value
            for slot, value in state.items()
        }

    def _is_unlisted(self, slot: str, value: str) -> bool:
        wording = self._wording.slots.get(slot)
        return value not in (DONTCARE, NONE) and not (wording and (wording.sort.type or value in wording.slot.values))

    def _unlisted(self, state: State) -> list[str]:
        return [value for slot, value in state.items() if self._is_unlisted(slot, value)]

    def _is_spelled_out(self, turn: Turn, before: State, earlier: Sequence[Turn]) -> bool:
        """Whether each new unlisted value can be copied. Its neighbours may have changed how it was normalised."""
        new = [value for value in self._unlisted(turn.state or {}) if value not in before.values()]
        text = " ".join((turn.user, turn.system, *(last.system for last in earlier[-1:])))
        return all(re.search(rf"(?<!\w){re.escape(value)}(?!\w)", text) if value in text else False for value in new)

    def _misspell(self, text: str, state: State, rng: Random) -> str:
        unlisted = {word for value in self._unlisted(state) for word in re.findall(r"\w+", value.lower())}
        return add_typos(text, rng, unlisted, self._value_words)

    def _settled(self, state: State) -> Turn:
        return replace(settled_turn(self._schema, state, self._normalize), extra={"kind": "settled"})

    def _random_state(self, rng: Random) -> State:
        """A few domains, each mostly filled, as a long chat leaves them."""
        speaker, domains = self._speaker(rng), list(self._wording.domains.values())
        slots = [
            w for domain in rng.sample(domains, rng.randint(1, len(domains))) for w in domain if speaker.chance(0.65)
        ]
        return self._labels(
            {w.slot.name: DONTCARE if speaker.chance(0.05) else speaker.wish(w).value for w in slots[:MOST_SETTLED]}
        )


def _dress(speaker: Speaker, scene: Scene, move: Move) -> str:
    """Add a greeting or a courtesy, except where it could be heard as a reply to the system."""
    line = move.user
    if move.system is None and speaker.chance(0.18):
        line = f"{speaker.say('opener' if scene.opening else 'link')} {line}"
    if move.changes and speaker.chance(0.08):
        line = f"{line} {speaker.say('closer')}"
    elif move.changes and speaker.chance(0.06):
        aside = speaker.say("aside")
        line = sentences(aside, line) if move.system is None and speaker.chance(0.5) else sentences(line, aside)
    return _tidy(line)


def _tidy(line: str) -> str:
    """Drop an article that a value's own makes redundant, and fit one to the word after it."""
    line = re.sub(r"\b(?:the|an?) (?=[Tt]he )", "", line)
    return re.sub(r"(?<=[a-z] )a (?=[aeio](?!ne|nd |ur))", "an ", line)
