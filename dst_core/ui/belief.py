"""The belief state's panels: the state with who made it, and the serialized state."""

from ..chat import accepts
from ..dialogue import State
from ..figures import serialized_html, state_html
from .templating import render
from .transcript import count_differences
from .visit import Visit


def _gold_beside(visit: Visit) -> State:
    """The label, with the state's own value wherever the label accepts that or the slot is not scored."""
    turn, state = visit.chat.turns[visit.turn], visit.trace.state
    wrong = {slot for slot in visit.scored if not accepts(turn, slot, state.get(slot))}
    right = {slot: value for slot, value in state.items() if slot not in wrong}
    return right | {slot: value for slot, value in (turn.state or {}).items() if slot in wrong}


def state_panel(visit: Visit) -> str:
    is_untrained = visit.shelf.is_untrained(visit.page.tracker)
    if not visit.chat.turns:
        return render("empty", family=visit.tracker.family, is_untrained=is_untrained)
    trace, turn = visit.trace, visit.chat.turns[visit.turn]
    others: dict[str, State] = {}
    if turn.state is not None and visit.scored:
        others["gold"] = _gold_beside(visit)
    if visit.compared:
        others[visit.page.compare] = visit.compared[visit.turn].state
    agreeing = [name for name, state in others.items() if not count_differences(state, trace.state)]
    if visit.intervention:
        others = {"before": visit.untouched.state} | others
    return render(
        "state",
        table=state_html(trace, visit.focus, others, controls=True),
        trace=trace,
        family=trace.family,
        turn=turn,
        focus=visit.focus,
        agreeing=agreeing,
        is_untrained=is_untrained,
    )


def serialized_panel(visit: Visit) -> str:
    """It offers a tracker that generates the string, or the way back from one."""
    if not visit.chat.turns:
        return ""
    trace, shelf = visit.trace, visit.shelf
    other = next((name for name in shelf.names if shelf.family(name).generates != trace.family.generates), "")
    title = shelf.family(other).title if other else ""
    return render("serialized", family=trace.family, text=serialized_html(trace), other=other, title=title)
