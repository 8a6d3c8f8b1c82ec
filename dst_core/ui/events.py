"""Answer one event from the browser. An event that fails returns no page, so the browser keeps the one it has."""

import logging
import traceback
from typing import Any

from pydantic import BaseModel, ValidationError

from ..chat import Chat
from ..chat.marks import read_settings
from ..errors import InputError, first_problem
from ..screen import Name
from .features.opening import example
from .handlers import ACTIONS, QUERIES, Answer
from .lanes import Busy
from .panels import draw
from .saved import follow_settings
from .shelf import Shelf
from .visit import Page, Visit, parse_dialogue

log = logging.getLogger(__name__)


class Event(BaseModel):
    do: Name
    page: dict[str, Any] | None = None
    arguments: dict[str, Any] = {}


def refusal(error: Exception) -> Answer:
    return {"error": str(error), "busy": isinstance(error, Busy)}


def log_failure(error: Exception) -> None:
    """Log where it failed, and not the message, which may quote a chat."""
    log.error("%s in an event:\n%s", type(error).__name__, "".join(traceback.format_tb(error.__traceback__)))


def answer(shelf: Shelf, sent: object) -> Answer:
    try:
        return _dispatch(shelf, Event.model_validate(sent))
    except (InputError, Busy) as error:
        return refusal(error)
    except ValidationError as error:
        return refusal(InputError(first_problem(error)))
    except Exception as error:
        log_failure(error)
        return refusal(InputError("the server failed at that, and the chat is as it was"))


def _dispatch(shelf: Shelf, event: Event) -> Answer:
    if event.do == "open":
        return _open(shelf, event.page)
    visit = Visit(shelf, Page.model_validate(event.page))
    if event.do in QUERIES:
        return QUERIES[event.do](visit, **event.arguments)
    if event.do not in ACTIONS:
        raise InputError(f"there is no action {event.do!r}")
    ACTIONS[event.do](visit, **event.arguments)
    return draw(visit)


def _open(shelf: Shelf, saved: dict[str, Any] | None) -> Answer:
    """The saved page if this server can draw it, or else its chat alone, or else the first example."""
    notice = shelf.notice
    for reopen in (_whole_page, _chat_alone) if saved else ():
        try:
            visit = reopen(shelf, saved or {})
            visit.notice = notice
            return draw(visit)
        except (InputError, ValidationError) as error:
            cause = first_problem(error) if isinstance(error, ValidationError) else error
            notice = f"The page could not be put back as it was: {cause}."
    return _open_anew(shelf, notice)


def _whole_page(shelf: Shelf, saved: dict[str, Any]) -> Visit:
    return Visit(shelf, Page.model_validate(saved))


def _chat_alone(shelf: Shelf, saved: dict[str, Any]) -> Visit:
    visit = _whole_page(shelf, {"dialogue": saved.get("dialogue"), "tracker": shelf.default})
    follow_settings(visit, read_settings(parse_dialogue(visit.page.dialogue)))
    visit.show(visit.chat)
    return visit


def _open_anew(shelf: Shelf, notice: str) -> Answer:
    """With no chat if the example cannot be tracked, as when a GPU quota is spent."""
    if shelf.examples:
        visit = Visit(shelf, Page(tracker=shelf.default))
        try:
            example(visit, next(iter(shelf.examples)))
            visit.notice = notice
            return draw(visit)
        except InputError as error:
            notice = str(error)
    visit = Visit(shelf, Page(tracker=shelf.default))
    visit.start(Chat())
    visit.notice = notice
    return draw(visit)
