"""Draw a visit: the HTML of each panel by its name, and the open tab's figures."""

from ..family import Family
from .belief import serialized_panel, state_panel
from .features import figures
from .handlers import Answer
from .lesson_card import card, is_asking
from .probe_result import probe_result
from .tabs import draw_tab
from .templating import render
from .transcript import transcript
from .visit import Visit, digest_work


def draw(visit: Visit) -> Answer:
    chat, page = visit.chat, visit.page
    page.turn = visit.turn
    tab = draw_tab(visit)
    html = {
        "pickers": _pickers(visit),
        "card": card(visit) or _example_card(visit),
        "chat": transcript(visit),
        "label": render("label", label=visit.shelf.responder.label),
        "probe": probe_result(visit),
        "state": state_panel(visit),
        "serialized": serialized_panel(visit),
    }
    return {
        "page": page.model_dump(mode="json"),
        "html": html | figures.panels(visit) | tab.html,
        "figures": tab.figures,
        "wantsEffects": tab.wants_effects,
        "turns": len(chat.turns),
        "bothSides": chat.both_sides,
        "pending": "" if is_asking(visit) else chat.pending.text,
        "state": dict(visit.trace.state) if chat.turns else {},
        "notice": visit.notice,
        "title": chat.turns[0].user if chat.turns else "",
        "began": visit.began,
        "work": digest_work(chat),
    }


def _pickers(visit: Visit) -> str:
    shelf = visit.shelf
    families: dict[Family, list[str]] = {}
    for name in shelf.names:
        families.setdefault(shelf.family(name), []).append(name)
    chosen = {"page": visit.page, "k": visit.chat.k, "windows": visit.tracker.windows}
    return render("pickers", shelf=shelf, lessons=shelf.lessons, families=families, **chosen)


def _example_card(visit: Visit) -> str:
    example = None if visit.page.hides_note else visit.shelf.examples.get(visit.page.example)
    return render("example", example=example, order=list(visit.shelf.lessons)) if example else ""
