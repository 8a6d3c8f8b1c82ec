"""Write what is on screen as a lesson's YAML, with claims that hold, for a teacher to put into their own words."""

from collections.abc import Iterator, Sequence
from typing import Any

import yaml

from ..dialogue import Turn
from ..errors import InputError
from ..record import DEFAULT_VIEW
from ..screen import Screen
from ..yaml_files import Document
from .checks import check_lesson
from .claims import refute
from .lesson_file import FORMAT
from .lessons import BLANK, parse_lesson
from .play import Loader, Player
from .readings import Runs, read
from .shown import VISIBLE

HEADING = """\
# Put the title, question, reveal and try into your own words. A {reading} is filled in from the tracker, and
# the claims keep the words true. To offer this lesson, put the file in a folder and start with --lessons FOLDER.
"""


def _source(runs: Runs) -> str:
    """The strongest sender, if it sends anything."""
    run = runs[""]
    return next((one.sender for one in run.trace.sources(run.focus, run.view) if one.weight >= VISIBLE), "")


def _claims(runs: Runs) -> Iterator[str]:
    run = runs[""]
    readings = [f"{name}.value".lstrip(".") for name in runs] + ["strongest"] * bool(_source(runs))
    readings += [f"value[{change.slot}]" for change in run.trace.changes if change.slot != run.focus and change.after]
    for reading in readings:
        try:
            claim = f"{reading} is {read(runs, reading)}"
        except InputError:  # a slot's name may hold what no reading can, such as a comma
            continue
        if not refute(runs, claim):
            yield claim


def _reveal(runs: Runs, screen: Screen) -> str:
    sure = ", with probability {probability}" * runs[""].trace.family.gives_probabilities
    sentences = [f'It is "{{value}}"{sure}.']
    sentences += ["Its strongest arrow comes from {strongest}, at {arrow}."] * bool(_source(runs))
    sentences += ['Under the probe it is "{after.value}".'] * ("after" in runs)
    sentences += [f'{screen.compare} says "{{compared.value}}".'] * ("compared" in runs)
    return " ".join(sentences)


def _question(turns: Sequence[Turn], screen: Screen) -> dict[str, Any]:
    if screen.intervention:
        return {"question": f"What will {screen.focus} be under the probe?"}
    if not screen.turn:
        return {"question": f"What does the tracker make of {screen.focus}, and why?"}
    question = f'Next the user will say "{turns[screen.turn].user}" What will {screen.focus} be?'
    return {"question_turn": screen.turn - 1, "question": question}


def _screen_keys(screen: Screen) -> dict[str, Any]:
    keys = screen.model_dump(mode="json", include={"tracker", "compare", "k", "focus", "sender", "stage", "pair"})
    keys = {key: value for key, value in keys.items() if value} | {"turn": screen.turn}
    if (view := screen.view) != DEFAULT_VIEW:
        axes = {"layer": view.layer, "head": "mean" if view.head is None else view.head, "step": view.step}
        keys["view"] = {axis: index for axis, index in axes.items() if index is not None}
    if screen.tab != "graph":
        keys["tab"] = screen.tab
    if screen.intervention:
        keys["intervention"] = screen.probe.model_dump(mode="json", exclude_defaults=True)
    return keys


def _chat_keys(turns: Sequence[Turn]) -> dict[str, Any]:
    """Words that were typed in braces are given themselves as values, so that they stay as typed."""
    lines = [{"system": turn.system, "user": turn.user, "corrections": dict(turn.corrections)} for turn in turns]
    blanks = {name: f"{{{name}}}" for turn in turns for name in BLANK.findall(f"{turn.system} {turn.user}")}
    chat = [{key: part for key, part in line.items() if part or key == "user"} for line in lines]
    return {"chat": chat} | ({"values": [blanks]} if blanks else {})


class _Dumper(yaml.SafeDumper):
    def represent_str(self, data: str) -> yaml.ScalarNode:
        return self.represent_scalar("tag:yaml.org,2002:str", data, "|" if "\n" in data else None)


_Dumper.add_representer(str, _Dumper.represent_str)


def draft_lesson(turns: Sequence[Turn], screen: Screen, load: Loader, schema_text: str = "") -> str:
    """`screen` has its focus filled in. `schema_text` is for a schema other than the tracker's own."""
    runs = Player(load).runs(turns, screen)
    stages = runs[""].trace.stages(screen.focus, screen.view) if screen.tab == "model" else ()
    if not any(screen.stage in (stage.id, stage.place) for stage in stages):  # left over from another tab or tracker
        screen = screen.model_copy(update={"stage": ""})
    content = {"format": FORMAT, "title": f"Where {screen.focus} comes from"} | _chat_keys(turns) | _screen_keys(screen)
    content |= _question(turns, screen) | {"reveal": _reveal(runs, screen)}
    content |= {"try": "Word the line another way, and see whether the value holds.", "claims": list(_claims(runs))}
    content |= {"schema_text": schema_text} if schema_text else {}
    text = HEADING + yaml.dump(content, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=118)
    if failures := check_lesson(parse_lesson(Document(text, "the lesson"), "draft"), load):
        raise InputError(f"this screen cannot be saved as a lesson: `{failures[0].claim}` fails: {failures[0].found}")
    return text
