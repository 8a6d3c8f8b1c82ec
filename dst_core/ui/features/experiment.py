"""An experiment on the turn on show. The browser holds its rows and asks for one more at a time, so it can stop."""

from dataclasses import replace
from itertools import product
from typing import Annotated

from pydantic import Field

from ...chat import Chat
from ...chat.checks import check_user_line
from ...dialogue import Dialogue, Turn
from ...errors import InputError
from ...experiment import MOST_WORDINGS, Experiment, split_wordings
from ...explain.trials import Trial, run_trial
from ...figures.base import stamped
from ...figures.words import signed
from ...screen import Name
from ..cache import OutliningAssistant
from ..handlers import Answer, action, query
from ..templating import render
from ..visit import Page, Visit, parse_dialogue

MOST_TRACKERS = 2
Trackers = Annotated[list[Name], Field(min_length=1, max_length=MOST_TRACKERS)]
Rows = Annotated[list[Trial], Field(max_length=MOST_TRACKERS * MOST_WORDINGS)]


def _split_chat(page: Page) -> tuple[Dialogue, Turn]:
    """The turns before the one on show, and that turn without its label and corrections."""
    dialogue = parse_dialogue(page.dialogue)
    *earlier, turn = dialogue.turns[: page.turn + 1] or [Turn("")]
    return replace(dialogue, turns=tuple(earlier)), replace(turn.unlabelled(), corrections={})


@query
def experiment_form(visit: Visit) -> Answer:
    earlier, turn = _split_chat(visit.page)
    slots = visit.shelf.schema.slot_names
    chosen = {"page": visit.page, "focus": visit.focus if visit.chat.turns else slots[0]}
    form = render("experiment_form", earlier=earlier.turns, turn=turn, slots=slots, names=visit.shelf.names, **chosen)
    return {"html": {"experiment-form": form}, "line": turn.user}


@query
def experiment_step(visit: Visit, wordings: str, trackers: Trackers, slot: Name, rows: Rows) -> Answer:
    """Run the trial that follows these rows, behind everyone's turns."""
    slot, names = visit.shelf.schema.slot(slot).name, list(dict.fromkeys(trackers))
    plan = list(product(split_wordings(wordings), names))
    if len(rows) >= len(plan):
        raise InputError("the experiment has no more rows")
    (wording, name), (earlier, turn) = plan[len(rows)], _split_chat(visit.page)
    tracker = visit.shelf.tracker(name).behind()
    chat = Chat.restore(OutliningAssistant(tracker, visit.shelf.responder), earlier)
    found = Experiment(slot, [*rows, run_trial(tracker, replace(turn, user=wording), chat.traces, slot, chat.k)])
    captions = {row.tracker: row.caption for row in found.rows}
    table = render("experiment_table", found=found, names=names, captions=captions, signed=signed)
    return {
        "rows": found.rows,
        "total": len(plan),
        "html": {"experiment-table": table},
        "figure": stamped(found.figure(), f"turn {len(earlier.turns) + 1} of the chat"),
        "csv": found.to_csv(),
    }


@action
def open_wording(visit: Visit, base: Page, wording: str, tracker: Name, slot: Name) -> None:
    """`base` is the page that the experiment ran on."""
    earlier, turn = _split_chat(base)
    turns = (*earlier.turns, replace(turn, user=check_user_line(wording)))
    visit.change(schema_name=base.schema_name, schema_text=base.schema_text, pair=base.pair)
    visit.choose_tracker(tracker)
    visit.start(Chat.restore(visit.assistant, replace(earlier, turns=turns)).rewrite(visit.assistant, None))
    visit.change(focus=slot, tab=visit.page.tab if visit.page.tab == "model" else "graph")
