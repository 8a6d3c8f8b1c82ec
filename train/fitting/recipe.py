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
from dst_core.family import Share
from dst_core.registry import FAMILIES, ModelConfig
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
    encoder_rate: PositiveFloat | None = None  # of Relay's encoder
    frozen: NonNegativeInt = 0  # the backbone's lowest layers that stay as they are, which saves their backward pass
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
    dangling: Share = 0  # Relay: the share of carry-overs that get a twin with no source


class Extra(Record):
    """A corpus beside the run's own. Its folder may hold a `schema.yaml`, or folders that each do."""

    data: str  # a folder: as given, beside --data, or in `ontology/`
    share: float = Field(gt=0, lt=1)  # of the dialogues that are drawn
    augment: Augment = Augment()
    prompt: bool = False  # each value is labelled in the very turn that gives it
    dev: bool = True  # its dev split counts, as much as the run's own, toward choosing the best weights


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
    repairs: tuple[str, ...] = ()  # files in --data with predictions for its training split; see `repairs.py`
    corpora: tuple[Extra, ...] = ()
    invented: Share = 0  # the share of draws that are scripted chats in a schema made up for them
    batch: PositiveInt  # for each process: dialogues for GPT-2, on average, and turns for the others
    shortest_window: Share = 0.4  # the share of turns read at the smallest k, if it trains for several
    budget: Budget
    optimizer: Optimizer = Optimizer()
    augment: Augment = Augment()
    loss: Loss = Loss()
    dev: Dev = Dev()

    @model_validator(mode="after")
    def _check_labels(self) -> Self:
        can = self.model.about
        if self.labels == "last" and can.reads_state:
            raise ValueError("this model learns from the previous state, so it cannot train on last turns only")
        if self.invented and not can.takes_schema:
            raise ValueError("this model belongs to one schema, so it cannot train on invented ones")
        if self.optimizer.frozen and not can.downloads:
            raise ValueError("this model has no pretrained layers, so `optimizer.frozen` has nothing to keep")
        if self.invented + sum(extra.share for extra in self.corpora) >= 1:
            raise ValueError("the shares of `corpora` and `invented` leave nothing for the run's own data")
        return self


def is_bundled(name_or_path: str | Path) -> bool:
    """Whether it names one of the project's recipes, of this release or of the one that began a run."""
    path = Path(name_or_path)
    return not path.is_file() or path.resolve().is_relative_to(RECIPES)


def recipe_name(name_or_path: str | Path) -> str:
    """A bundled recipe's name with its family, or else the file's name alone."""
    path = Path(name_or_path)
    if not is_bundled(path):
        return path.name
    inside = path.resolve().relative_to(RECIPES) if path.is_file() else path
    return inside.as_posix().removeprefix("train/recipes/").removesuffix(".yaml")


def _find(name_or_path: str | Path) -> Path:
    path = RECIPES / f"{recipe_name(name_or_path)}.yaml" if is_bundled(name_or_path) else Path(name_or_path)
    if not path.is_file():
        raise InputError(f"{name_or_path}: no such recipe; the bundled ones are in {RECIPES}")
    return path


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
        named = ".".join(str(part) for part in where if part not in FAMILIES)
        changed = any(f"{named}.".startswith(f"{key}.") for key in changes or {})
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
