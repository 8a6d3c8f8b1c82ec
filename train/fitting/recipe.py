"""A recipe: everything that decides a training run, other than the data."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import (
    Field,
    NonNegativeFloat,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    ValidationError,
    model_validator,
)

from dst_core.errors import InputError, first_problem
from dst_core.families.config import ModelConfig, Share
from dst_core.yaml_files import Record, line_of, load_strings

RECIPES = Path(__file__).resolve().parents[1] / "recipes"


class Budget(Record):
    """The run ends at the first limit that it reaches. 0 is no limit. Minutes count training steps only."""

    epochs: NonNegativeFloat = 0
    steps: NonNegativeInt = 0
    minutes: NonNegativeFloat = 0

    @model_validator(mode="after")
    def _check_limit(self) -> Self:
        if not (self.epochs or self.steps or self.minutes):
            raise ValueError("give epochs, steps or minutes")
        return self


class Optimizer(Record):
    name: Literal["adamw", "muon", "rmsprop"] = "adamw"  # `muon` takes the inner matrices and leaves AdamW the rest
    rate: PositiveFloat = 5e-4
    graph_rate: PositiveFloat | None = None  # of GPT-2's GAT
    token_rate: PositiveFloat | None = None  # of GPT-2's new tokens
    betas: tuple[Share, Share] = (0.9, 0.99)
    decay: NonNegativeFloat = 0.01
    warmup: NonNegativeInt = 80  # steps
    hold: Share = 0.2  # the share of the run before the rate starts to fall, in a line
    floor: Share = 0.0  # the share of the rate that is left at the end
    clip: PositiveFloat = 1.0


class Augment(Record):
    """Each is a chance per dialogue, unless it says otherwise."""

    swap: Share = 0  # other values, in text and labels alike
    invent: bool = False  # swapped and scripted values include made-up names, for a model that can copy
    roughen: Share = 0  # typos, synonyms and no stops
    scripted: NonNegativeFloat = 0  # how many branches of scripted turns grow from it, on average
    chats: NonNegativeFloat = 0  # how many whole scripted chats go with it, on average
    conversations: NonNegativeFloat = 0  # and how many with the page's responder
    restate: Share = 0  # its first turns become one that states what they settled
    trim: Share = 0  # closing turns that change nothing are dropped
    labelled: Share = 1  # GPT-2: the chance for each turn but the last that its state is trained on


class Loss(Record):
    hint: NonNegativeFloat = 0  # GPT-2: each slot's prompt predicts its value's first token
    guide: NonNegativeFloat = 0  # GPT-2's last layer's first head, or SST's gates, follow the labels


class Refit(Record):
    """Before the run, fit GPT-2's GAT alone on the prompt features of this many carry-overs; see `refit.py`."""

    turns: NonNegativeInt = 0
    steps: PositiveInt = 400
    batch: PositiveInt = 16
    rate: PositiveFloat = 1e-3


class Dev(Record):
    checks: PositiveInt = 8  # evenly spread over the run, the last at its end
    dialogues: NonNegativeInt = 0  # the first so many of the file; 0 is all
    held_out: NonNegativeInt = 0  # also score this many scripted chats in phrasings that training never sees


class Recipe(Record):
    summary: str
    model: ModelConfig
    schema_name: str = Field(default="multiwoz", alias="schema")
    start: str = ""  # a checkpoint to warm-start from
    vectors: str = "openai-community/gpt2"  # SST's first word vectors: a GPT-2, or a text file in GloVe's format
    labels: Literal["all", "last"] = "all"
    seed: int = 1
    batch: PositiveInt  # for each process: dialogues for GPT-2, turns for SST
    shortest_window: Share = 0.4  # SST: the share of turns read at the smallest k, if it trains for several
    budget: Budget
    optimizer: Optimizer = Optimizer()
    augment: Augment = Augment()
    loss: Loss = Loss()
    refit: Refit = Refit()
    dev: Dev = Dev()

    @model_validator(mode="after")
    def _check_labels(self) -> Self:
        if self.labels == "last" and self.model.family == "sst":
            raise ValueError("SST learns from the previous state, so it cannot train on last turns only")
        return self


def _find(name_or_path: str | Path) -> Path:
    bundled = RECIPES / f"{str(name_or_path).removeprefix('train/recipes/').removesuffix('.yaml')}.yaml"
    path = next((path for path in (Path(name_or_path), bundled) if path.is_file()), None)
    if path is None:
        raise InputError(f"{name_or_path}: no such recipe; the bundled ones are in {RECIPES}")
    return path


def recipe_name(name_or_path: str | Path) -> str:
    """A bundled recipe's name with its family, or else the file's name alone."""
    path, home = _find(name_or_path).resolve(), RECIPES.resolve()
    return path.relative_to(home).with_suffix("").as_posix() if path.is_relative_to(home) else path.name


def load_recipe(name_or_path: str | Path, changes: Mapping[str, Any] | None = None) -> Recipe:
    """Read a file or a bundled recipe. `changes` has dotted keys, such as `optimizer.rate`."""
    path = _find(name_or_path)
    content = _with_bases(path, ())
    for key, value in (changes or {}).items():
        *parents, leaf = key.split(".")
        section = content
        for parent in parents:
            section = section.setdefault(parent, {})
            if not isinstance(section, dict):
                raise InputError(f"cannot set {key}: {parent} has no parts")
        section[leaf] = value
    try:
        return Recipe.model_validate(content)
    except ValidationError as error:
        where = error.errors()[0]["loc"]
        changed = ".".join(str(part) for part in where if part not in ("gpt2", "sst")) in (changes or {})
        place = "the command line" if changed else f"{path}, line {line_of(path, where)}"
        raise InputError(f"{place}: {first_problem(error)}") from None


def _with_bases(path: Path, seen: tuple[Path, ...]) -> dict[str, Any]:
    """`base` names a recipe, beside this one or bundled, that this one changes. A budget is replaced whole."""
    content = load_strings(path)
    if not isinstance(content, dict):
        raise InputError(f"{path}, line 1: a recipe is a mapping of settings")
    if "base" not in content:
        return content
    name = str(content.pop("base"))
    base = next((file.resolve() for file in (path.parent / name, RECIPES / name) if file.is_file()), None)
    if base is None or base in seen:
        problem = "does not exist" if base is None else "is based on itself"
        raise InputError(f"{path}, line {line_of(path, ['base'])}: the recipe {name} {problem}")
    merged = _with_bases(base, (*seen, base))
    for key, value in content.items():
        partial = key != "budget" and isinstance(value, dict) and isinstance(merged.get(key), dict)
        merged[key] = merged[key] | value if partial else value
    return merged
