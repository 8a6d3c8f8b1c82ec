"""Find and read a run's sources of dialogues, and refuse labels that its model could never give."""

import re
import sys
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice, pairwise
from pathlib import Path

from dst_core.dialogue import Dialogue, Turn
from dst_core.errors import InputError
from dst_core.paths import ONTOLOGY, command
from dst_core.readers import read_dialogues
from dst_core.readers.flags import show
from dst_core.schema import DONTCARE, Schema, Slot
from dst_core.values import fit_value, may_hold

from .corpus import Corpus, Source, Talk
from .recipe import Extra, Recipe
from .repairs import repaired

MOST_UNUSABLE = 0.05  # the share of a run's own labels
SCRIPTED_TRAIN, SCRIPTED_DEV = 300, 80  # chats that stand in for a split that the run is not given
TITLED = re.compile(r"^The (?=[A-Z])")  # no model sees case, so a name's own article is put back after tracking


def split_file(folder: Path, split: str) -> Path | None:
    found = [folder / name for name in (f"{split}.jsonl", f"{split}.jsonl.gz") if (folder / name).is_file()]
    if len(found) > 1:
        raise InputError(f"{folder} holds both {found[0].name} and {found[1].name}; keep the one that you mean")
    return found[0] if found else None


def corpus_folders(extra: Extra, data: Path | None) -> list[Path]:
    """A corpus is one folder of splits, or a folder of such folders."""
    homes = [Path(), *([data.parent] if data else []), ONTOLOGY]
    folder = next((home / extra.data for home in homes if (home / extra.data).is_dir()), None)
    if folder is None:
        raise InputError(f"the recipe also trains on {extra.data}: put that folder beside --data, or set corpora=[]")
    return sorted(folder.glob("*/")) if not _splits(folder) else [folder]


def data_files(recipe: Recipe, data: Path | None) -> list[Path]:
    """Those that a run is known by. The bundled corpora may grow with a release, so they are left out."""
    own = [*_splits(data), *(data / name for name in recipe.repairs if (data / name).is_file())] if data else []
    folders = [folder for extra in recipe.corpora for folder in corpus_folders(extra, data)]
    return own + [
        path for folder in folders if not folder.resolve().is_relative_to(ONTOLOGY) for path in _splits(folder)
    ]


def add_sources(corpus: Corpus, data: Path | None, schema: Schema) -> None:
    recipe, can = corpus.recipe, corpus.can
    train, dev = (data and split_file(data, split) for split in ("train", "dev"))
    if data and not train:
        raise InputError(f"{data}: no train.jsonl or train.jsonl.gz; `{command('convert')}` writes them")
    own = (
        _read(corpus, train, schema, repairs=recipe.repairs)
        if train
        else corpus.scripted(schema, SCRIPTED_TRAIN, held_out=False)
    )
    if train:
        _check_usable(own, train, can.open_values)
    held = _read(corpus, dev, schema, recipe.dev.dialogues, ()) if dev else corpus.scripted(schema, SCRIPTED_DEV, True)
    share = 1 - recipe.invented - sum(extra.share for extra in recipe.corpora)
    corpus.sources.append(
        Source("dev" if dev else "scripted chats", share, recipe.augment, own, held, prompt=not train)
    )
    for extra in recipe.corpora:
        source = Source(extra.data, extra.share, extra.augment, [], [], extra.prompt)
        for folder in corpus_folders(extra, data):
            theirs = (
                Schema.load(folder / "schema.yaml")
                if can.takes_schema and (folder / "schema.yaml").is_file()
                else schema
            )
            if path := split_file(folder, "train"):
                source.train.extend(_read(corpus, path, theirs))
            if extra.dev and (path := split_file(folder, "dev")):
                source.dev.extend(_read(corpus, path, theirs, recipe.dev.dialogues))
        if not source.train:
            raise InputError(f"the corpus {extra.data} has no train.jsonl or train.jsonl.gz")
        corpus.sources.append(source)


def _splits(folder: Path) -> list[Path]:
    return [path for split in ("train", "dev") if (path := split_file(folder, split))]


def _read(
    corpus: Corpus, path: Path, schema: Schema, limit: int = 0, repairs: Sequence[str] | None = None
) -> list[Talk]:
    """The run's own splits have `repairs`, if only an empty list, and an account of each is shown."""
    talks: list[Talk] = []
    parts: dict[tuple[str, ...], Schema] = {(): schema}
    reader = read_dialogues(path, schema=schema)
    dialogues = list(repaired(islice(reader, limit or None), [path.parent / name for name in repairs or ()]))
    if repairs is not None:
        show(reader.account)
    read = corpus.normalized({line for one in dialogues for turn in one.turns for line in (turn.user, turn.system)})
    for dialogue in dialogues:
        domains = _domains(dialogue, schema) if corpus.can.takes_schema else ()
        if domains not in parts:
            parts[domains] = Schema(
                name=schema.name, kinds=schema.kinds, domains={d: schema.domains[d] for d in domains}
            )
        try:
            turns = list(_turns(corpus, dialogue, parts[domains], read))
        except InputError as error:
            raise InputError(f"{path}, line {dialogue.line}: {error}") from None
        talks += [Talk(turns, parts[domains])] if turns else []
    if not talks:
        raise InputError(f"{path}: no turn has a gold state; a tracker's states count once a person confirms them")
    return talks


def _domains(dialogue: Dialogue, schema: Schema) -> tuple[str, ...]:
    """The part of the schema that the dialogue is in. A key `domains` that says something else is not ours."""
    named = dialogue.extra.get("domains")
    return tuple(named) if isinstance(named, list) and all(str(name) in schema.domains for name in named) else ()


def _turns(corpus: Corpus, dialogue: Dialogue, schema: Schema, read: Mapping[str, str]) -> Iterator[Turn]:
    """Up to the last labelled turn. A last-turn recipe loses the other states here, before anything can use them."""
    last = max((index for index, turn in enumerate(dialogue.turns) if turn.gold is not None), default=-1)
    for index, turn in enumerate(dialogue.turns[: last + 1]):
        gold = turn.gold if corpus.recipe.labels == "all" or index == last else None
        try:
            state = gold and {slot: _label(corpus, schema, slot, value) for slot, value in gold.items()}
            also = {
                slot: tuple(_label(corpus, schema, slot, one) for one in others) for slot, others in turn.also.items()
            }
        except InputError as error:
            raise InputError(f"turns[{index}]: {error}") from None
        yield Turn(read[turn.user], read[turn.system], state, also=also)


def _label(corpus: Corpus, schema: Schema, name: str, value: str) -> str:
    """A listed value in the schema's spelling, and an unlisted one as the model reads it."""
    labels: dict[tuple[str, str], str] = corpus.remembered(schema, _label, dict)
    if (name, value) not in labels:
        slot = schema.slot(name)
        fitted = fit_value(slot, value) or value
        plain = fitted in slot.values or fitted == DONTCARE or slot.form
        labels[name, value] = fitted if plain else corpus.normalize(TITLED.sub("", fitted, 1))
    return labels[name, value]


def _check_usable(talks: list[Talk], path: Path, open_values: bool) -> None:
    def usable(slot: Slot, value: str) -> bool:
        return may_hold(slot, value) if open_values else value in (*slot.values, DONTCARE)

    labels = [
        (talk.schema.slot(slot), value)
        for talk in talks
        for before, after in pairwise([{}, *(turn.state for turn in talk.turns if turn.state is not None)])
        for slot, value in after.items() - before.items()
    ]
    if unusable := sorted((slot.name, value) for slot, value in labels if not usable(slot, value)):
        problem = (
            f"{path}: {len(unusable):,} of {len(labels):,} labels are values that this model cannot give, "
            "such as {}={!r}".format(*unusable[len(unusable) // 2])
        )
        if len(unusable) > MOST_UNUSABLE * len(labels):
            cure = "mark the slots `open`" if open_values else "train Relay on open slots"
            raise InputError(f"{problem}. The limit is {MOST_UNUSABLE:.0%}: list them or {cure}; `validate` names each")
        print(problem, file=sys.stderr)
