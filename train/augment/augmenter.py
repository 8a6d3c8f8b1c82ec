"""The one object that a trainer needs."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random

from dst_core.dialogue import State, Turn, without_empty
from dst_core.responder import Reply, Responder
from dst_core.restate import correction_turn, settled_turn
from dst_core.schema import DONTCARE, NONE, Schema

from . import replies, requests, revisions
from .move import Move
from .noise import add_typos, drop_stops
from .phrasings import PLACEHOLDER, Phrasings
from .scene import Scene
from .speaker import Speaker
from .swap import substitute, swap_values
from .system import neutral_line
from .user import User
from .wording import Wording

# How often each move is tried. One that does not fit the dialogue so far is drawn again.
MOVES: dict[Callable[[Speaker, Scene], Move | None], float] = {
    requests.request: 15,
    requests.detail: 9,
    requests.two_requests: 2.5,
    requests.carry: 17,
    requests.between: 12,
    requests.other_domain_instead: 1.2,
    replies.answer: 17,
    replies.offer: 12,
    revisions.change: 11,
    revisions.contrast: 3.5,
    revisions.refuse: 1,
    revisions.waive: 6,
    revisions.withdraw: 4,
    revisions.cancel: 2.5,
    revisions.small_talk: 3.5,
    revisions.correct_by_hand: 1.5,
}
CODE = re.compile(r"(?=.*[a-z])(?=.*\d)\w{6,}")
MOST_SETTLED = 20
LONGEST_CONVERSATION = 10


class Augmenter:
    """Makes and varies training turns. Turns go in and come out normalised, and `rng` alone decides the result.

    `invent` holds words from which to build unlisted values for `open` slots. With `held_out`, the user's lines are
    worded from the phrasings that training never sees.
    """

    def __init__(
        self, schema: Schema, normalize: Callable[[str], str], invent: Sequence[str] = (), held_out: bool = False
    ) -> None:
        self._schema, self._normalize = schema, normalize
        self._wording, self._phrasings = Wording(schema, held_out), Phrasings(held_out)
        self._responder = Responder(schema)
        self._listed = frozenset(schema.values)
        self._value_words = frozenset(word for value in schema.values for word in value.lower().split())
        # A made-up name is its own label, so the normaliser must leave it alone.
        self._invent = tuple(w for w in sorted(invent) if w not in self._value_words and normalize(w) == w)

    def swap(self, turns: Sequence[Turn], rng: Random) -> list[Turn]:
        """The dialogue with other values, in its text and its labels alike."""
        return swap_values(self._speaker(rng), turns)

    def roughen(self, turn: Turn, rng: Random) -> Turn:
        """A corpus turn as a visitor might type it. Its label still holds."""
        speaker, state = self._speaker(rng), turn.state or {}
        synonyms = {}
        for slot, value in state.items():
            wording = self._wording.slots.get(slot)
            words = wording.synonyms.get(value, {}).get("word") if wording and value in turn.user else None
            if words and speaker.chance(0.4):
                synonyms[value] = rng.choice(words)
        text = substitute(turn.user, synonyms, sorted(state.values(), key=len, reverse=True))
        if turn.state is not None and speaker.chance(0.4):
            text = self._misspell(text, state, rng)
        if speaker.chance(0.7):
            text = drop_stops(text, rng)
        return replace(turn, user=self._normalize(text))

    def script(self, turns: Sequence[Turn], rng: Random) -> Turn | None:
        """One labelled turn that could follow `turns`, with its kind in `extra`. None if the last has no state."""
        if turns and turns[-1].state is None:
            return None
        return self._script(turns, rng)

    def chat(self, rng: Random) -> list[Turn]:
        """A whole dialogue of one to eight labelled turns."""
        turns = [self._settled(self._random_state(rng))] if rng.random() < 0.1 else []
        length = rng.choice((1, 2, 2, 3, 3, 3, 4, 4, 5, 5, 6, 7, 8))
        while len(turns) < length:
            turns.append(self._script(turns, rng))
        return turns

    def converse(self, rng: Random) -> list[Turn]:
        """A dialogue with the page's responder, whose user now and then says something other than the answer."""
        user, replies = User(self._speaker(rng), self._responder), [Reply()]
        while len(user.turns) < LONGEST_CONVERSATION:
            system = self._normalize(replies[-1].text)
            if user.turns and rng.random() < 0.25:
                user.turns.append(self._script(user.turns, rng, system))
            elif (line := user.answer(replies[-1])) is not None:
                user.turns[-1] = replace(user.turns[-1], user=self._normalize(line), system=system)
            else:
                break
            replies.append(self._responder.reply(user.turns, replies[1:]))
        return user.turns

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
        return {
            word
            for text in texts
            for word in self._normalize(PLACEHOLDER.sub(" ", text)).split()
            if not CODE.fullmatch(word)
        }

    def _speaker(self, rng: Random) -> Speaker:
        return Speaker(self._wording, self._phrasings, rng, self._invent)

    def _script(self, turns: Sequence[Turn], rng: Random, system: str | None = None) -> Turn:
        """After a given system line, only a move that changes the state in its own words will do."""
        speaker, scene = self._speaker(rng), Scene.after(self._wording, turns)
        move = None
        while move is None or (system is not None and (move.system is not None or not move.changes)):
            move = rng.choices(list(MOVES), list(MOVES.values()))[0](speaker, scene)
        state = without_empty({**scene.state, **move.changes})
        if system is None:
            system = neutral_line(speaker, scene, move.changes) if move.system is None else move.system
        user, kind = move.user, move.kind
        if kind != "correction":
            user = _dress(speaker, scene, move)
            if speaker.chance(0.12) and (misspelt := self._misspell(user, state, rng)) != user:
                user, kind = misspelt, "spelling" if kind == "plain" else kind
            if speaker.chance(0.5):
                user = drop_stops(user, rng)
        return Turn(self._normalize(user), self._normalize(_tidy(system)), state, extra={"kind": kind})

    def _misspell(self, text: str, state: State, rng: Random) -> str:
        unlisted = {word for value in state.values() if value not in self._listed for word in value.split()}
        return add_typos(text, rng, unlisted, self._value_words)

    def _settled(self, state: State) -> Turn:
        return replace(settled_turn(self._schema, state, self._normalize), extra={"kind": "settled"})

    def _random_state(self, rng: Random) -> State:
        """A few domains, each mostly filled, as a long chat leaves them."""
        speaker, domains = self._speaker(rng), list(self._wording.domains.values())
        slots = [
            w for domain in rng.sample(domains, rng.randint(1, len(domains))) for w in domain if speaker.chance(0.65)
        ]
        return {w.slot.name: DONTCARE if speaker.chance(0.05) else speaker.wish(w).value for w in slots[:MOST_SETTLED]}


def _dress(speaker: Speaker, scene: Scene, move: Move) -> str:
    """Add a greeting or a courtesy, except where it could be heard as a reply to the system."""
    line = move.user
    if move.system is None and speaker.chance(0.18):
        line = f"{speaker.say('opener' if scene.opening else 'link')} {line}"
    if move.changes and speaker.chance(0.08):
        line = f"{line} {speaker.say('closer')}"
    return _tidy(line)


def _tidy(line: str) -> str:
    """Drop an article that a value's own makes redundant."""
    return re.sub(r"\b(?:the|an?) (?=the )", "", line)
