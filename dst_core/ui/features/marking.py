"""Hold the tracker against an opened file's gold labels, a dialogue at a time."""

from pydantic import NonNegativeInt

from ...chat.checks import check_length, check_turn
from ...scoring import mistakes, mistakes_csv, score
from ...screen import Name
from ...trace import Outline
from ..handlers import Answer, action, query
from ..visit import Visit, parse_dialogue


@action
def score_only(visit: Visit, slots: list[Name] | None) -> None:
    visit.page.scored = slots


@query
def errors(visit: Visit, dialogue: str, number: NonNegativeInt) -> Answer:
    """The tracker's own errors, with no correction applied: where each new one is, and all as rows of the list."""
    gold, tracker = parse_dialogue(dialogue).uncorrected(), visit.tracker.behind()
    check_length(len(gold.turns))
    if all(turn.gold is None for turn in gold.turns):
        return {"places": [], "rows": ""}
    k = visit.page.k if visit.page.k in tracker.windows else None
    traces: list[Outline] = []
    for count, turn in enumerate(gold.turns, 1):
        traces.append(tracker.outline(check_turn(tracker, turn, count), traces, k))
    tracked = gold.tracked([trace.predicted for trace in traces], tracker.name, k)
    scores = score([gold], [tracked], tracker.schema)
    found = [mistake._replace(number=number) for mistake in mistakes(scores) if mistake.slot in visit.scored]
    places = [{"turn": mistake.turn, "slot": mistake.slot} for mistake in found if not mistake.inherited]
    return {"places": places, "rows": mistakes_csv(found).removeprefix(mistakes_csv([]))}
