"""Bindings and readings as the network's tensors.

A batch is first packed as small arrays, which pass cheaply between processes, and then spread out on the device.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, chain
from typing import NamedTuple

import numpy as np
import torch
from jaxtyping import Bool, Float, Int
from torch import Tensor

from ...schema import DONTCARE, FORMS
from .binding import ITSELF, TERMS, Binding, Label
from .lexicon import PAD, Meanings
from .reading import CHANNELS, ENDS, HELD, HINTED, INSIDE, OLDEST, ROLES, STARTS, USER, Reading

STATUSES = 4 * (1 + 2 * (OLDEST + 1))
FORM_ROWS = {form: row for row, form in enumerate(("", *FORMS))}


class Slots(NamedTuple):
    """Each of a batch's schemas, padded to the same number of slots."""

    described: Float[Tensor, "schema slot feature"]  # the domain's vector, and then the description's
    vocabulary: Int[Tensor, " term"]  # the pieces of all names and descriptions
    terms: Int[Tensor, "schema slot text piece"]  # into `vocabulary`, for each of a label's texts
    forms: Int[Tensor, "schema slot"]
    edges: Int[Tensor, "schema receiver sender"]  # types
    joined: Bool[Tensor, "schema receiver sender"]  # false for padding
    values: Float[Tensor, "value feature"]
    value_directions: Float[Tensor, "value feature"]
    choices: Bool[Tensor, "schema slot value"]


class Words(NamedTuple):
    schemas: Int[Tensor, " batch"]
    pieces: Int[Tensor, "batch piece"]
    roles: Int[Tensor, "batch piece"]
    typed: int  # pieces, up to the end of the longest of the users' newest lines
    bounds: Bool[Tensor, "batch 2 piece"]  # where a span may start, and end
    marks: Float[Tensor, "batch slot piece channel"]
    hints: Float[Tensor, "batch value role"]
    status: Int[Tensor, "batch slot"]
    held: Int[Tensor, " held"]  # the pieces of every slot's previous value
    held_starts: Int[Tensor, " start"]
    offered: Bool[Tensor, "batch receiver sender"]  # the sender is filled, and the receiver may take its value
    steps: Int[Tensor, "4 step"]  # a row, a slot, a step from its previous value, and the value that this leads to


def padded(rows: Sequence[Sequence[int]], width: int) -> np.ndarray:
    array = np.zeros((len(rows), width), np.int32)
    for row, values in zip(array, rows, strict=True):
        row[: len(values)] = values
    return array


def places(rows: Sequence[Sequence[int]], axes: int) -> np.ndarray:
    return np.fromiter(chain.from_iterable(rows), np.int32).reshape(-1, axes).T


def on(device: torch.device, array: np.ndarray) -> Tensor:
    return torch.from_numpy(array).to(device, non_blocking=True).long()


def spread(device: torch.device, where: np.ndarray, *shape: int) -> Tensor:
    """True at the given places."""
    dense = torch.zeros(shape, dtype=torch.bool, device=device)
    return dense.index_put_(tuple(on(device, where)), dense.new_ones(()))


@dataclass(frozen=True)
class PackedSlots:
    texts: list[str]  # the values' keys come first
    columns: dict[str, int]  # of each key
    described: np.ndarray
    vocabulary: np.ndarray
    terms: np.ndarray
    forms: np.ndarray
    edges: np.ndarray  # -1 for padding
    choices: np.ndarray

    def to(self, device: torch.device, meanings: Meanings) -> Slots:
        (vectors, directions), edges = meanings(self.texts).unbind(1), on(device, self.edges)
        return Slots(
            described=vectors[on(device, self.described)].flatten(2),
            vocabulary=on(device, self.vocabulary),
            terms=on(device, self.terms),
            forms=on(device, self.forms),
            edges=edges.clamp(min=0),
            joined=edges >= 0,
            values=vectors[: len(self.columns)],
            value_directions=directions[: len(self.columns)],
            choices=spread(device, self.choices, *self.forms.shape, len(self.columns)),
        )


def pack_slots(bindings: Sequence[Binding]) -> PackedSlots:
    keys = sorted({"", *(key for binding in bindings for choices in binding.choices for key in choices)})
    columns = {key: column for column, key in enumerate(keys)}
    rows, shape = dict(columns), (len(bindings), max(len(binding.slots) for binding in bindings))
    described, terms = np.zeros((*shape, 2), np.int32), np.zeros((*shape, len(Label._fields), TERMS), np.int32)
    edges = np.full((*shape, shape[1]), -1, np.int8)
    edges[:, range(shape[1]), range(shape[1])] = ITSELF
    for schema, binding in enumerate(bindings):
        count = len(binding.slots)
        edges[schema, :count, :count] = binding.edges
        terms[schema, :count] = [[binding.terms(text) for text in label] for label in binding.labels]
        texts = [(label.domain, label.description) for label in binding.labels]
        described[schema, :count] = [[rows.setdefault(text, len(rows)) for text in pair] for pair in texts]
    vocabulary, inverse = np.unique(terms, return_inverse=True)
    choices = [
        (schema, slot, columns[key])
        for schema, binding in enumerate(bindings)
        for slot, own in enumerate(binding.choices)
        for key in own
    ]
    forms = padded([[FORM_ROWS[slot.form] for slot in binding.slots] for binding in bindings], shape[1])
    inverse = inverse.reshape(terms.shape).astype(np.int16)
    return PackedSlots(list(rows), columns, described, vocabulary, inverse, forms, edges, places(choices, 3))


@dataclass(frozen=True)
class PackedWords:
    values: int
    schemas: np.ndarray
    pieces: np.ndarray
    roles: np.ndarray
    bounds: np.ndarray
    marks: np.ndarray
    hints: np.ndarray
    hint_weights: np.ndarray
    status: np.ndarray
    held: np.ndarray
    held_starts: np.ndarray
    offered: np.ndarray
    steps: np.ndarray

    def to(self, device: torch.device) -> Words:
        (batch, length), slots = self.pieces.shape, self.status.shape[1]
        hints = torch.zeros(batch, self.values, len(ROLES), device=device)
        return Words(
            schemas=on(device, self.schemas),
            pieces=on(device, self.pieces),
            roles=on(device, self.roles),
            typed=int(((self.roles == USER) & (self.pieces != PAD)).sum(1).max()),
            bounds=spread(device, self.bounds, batch, 2, length),
            marks=spread(device, self.marks, batch, slots, length, len(CHANNELS)).float(),
            hints=hints.index_put_(tuple(on(device, self.hints)), torch.from_numpy(self.hint_weights).to(device)),
            status=on(device, self.status),
            held=on(device, self.held),
            held_starts=on(device, self.held_starts),
            offered=spread(device, self.offered, batch, slots, slots),
            steps=on(device, self.steps),
        )


def pack_words(
    readings: Sequence[Reading], schemas: Sequence[int], slots: PackedSlots, multiple: int = 1
) -> PackedWords:
    """`schemas` says which of the packed schemas each reading has. Rows are padded to a multiple of `multiple`."""
    width, length = slots.forms.shape[1], -(-max(len(one.pieces) for one in readings) // multiple) * multiple
    bounds: list[tuple[int, ...]] = []
    marks: list[tuple[int, ...]] = []
    offered: list[tuple[int, ...]] = []
    steps: list[tuple[int, ...]] = []
    held: list[Sequence[int]] = [()] * (len(readings) * width)
    hints: dict[tuple[int, int, int], float] = {}
    for row, one in enumerate(readings):
        binding = one.binding
        bounds += [(row, 0, word.first, row, 1, word.last) for word in one.words]
        marks += ((row, slot, *place) for mark in one.marks for place in _spelled(*mark[1:]) for slot in mark.slots)
        marks += (
            (row, slot, at, HINTED) for own, first, last in one.hinted for at in range(first, last + 1) for slot in own
        )
        hints |= {(row, slots.columns[key], role): weight for (key, role), weight in one.hints.items()}
        for sender, slot in enumerate(binding.slots):
            if slot.name in one.before:
                key = binding.key(one.before[slot.name])
                held[row * width + sender] = binding.pieces.of_text(key)
                marks += [(row, sender, at, HELD) for at in one.mentions.get(key, ())]
                offered += [(row, receiver, sender) for receiver in binding.receivers(key) if receiver != sender]
                steps += [(row, sender, step, slots.columns[to]) for step, to in binding.steps(sender, key)]
    return PackedWords(
        values=len(slots.columns),
        schemas=np.array(schemas),
        pieces=padded([one.pieces for one in readings], length),
        roles=padded([one.roles for one in readings], length).astype(np.int8),
        bounds=places(bounds, 3).astype(np.int16),
        marks=places(marks, 4).astype(np.int16),
        hints=places(list(hints), 3),
        hint_weights=np.array(list(hints.values()), np.float32),
        status=padded([_statuses(one) for one in readings], width),
        held=np.fromiter(chain.from_iterable(held), np.int32),
        held_starts=np.array([0, *accumulate(map(len, held[:-1]))], np.int32),
        offered=places(offered, 3).astype(np.int16),
        steps=places(steps, 4),
    )


def _spelled(first: int, last: int) -> list[tuple[int, int]]:
    return [(first, STARTS), (last, ENDS), *((piece, INSIDE) for piece in range(first, last + 1))]


def _statuses(reading: Reading) -> list[int]:
    """One number a slot, for: empty, filled or waived; since when; whether it is open; whether it lists values."""
    statuses = []
    for slot in reading.binding.slots:
        value, age = reading.before.get(slot.name), reading.ages.get(slot.name, OLDEST)
        filling = 0 if value is None else 1 + (OLDEST + 1) * (value == DONTCARE) + age
        statuses.append(4 * filling + 2 * slot.open + bool(slot.values))
    return statuses
