"""The one public endpoint, `track`. It is stateless, and shares the page's queues and limits."""

import json
from collections.abc import Callable
from typing import Any

import gradio as gr

from ..chat import Chat
from ..chat.checks import check_length
from ..dialogue import Dialogue, Turn, format_dialogue, parse_record
from ..errors import InputError
from .events import log_failure
from .lanes import Busy
from .limits import MAX_ID
from .shelf import Shelf


def read_words(content: object) -> Dialogue:
    """Its id and its lines. The rest is dropped, so that an answer's size is bounded."""
    if isinstance(content, dict) and isinstance(content.get("turns"), list):
        check_length(len(content["turns"]))
    dialogue = parse_record(content, "dialogue")
    if len(str(dialogue.id)) > MAX_ID:
        raise InputError(f"a dialogue's id holds at most {MAX_ID} characters")
    return Dialogue(tuple(Turn(turn.user, turn.system) for turn in dialogue.turns), dialogue.id)


def choose_shelf(shelf: Shelf, checkpoint: str, schema: str) -> Shelf:
    """With no schema named, a checkpoint that does not fit the opening one tracks its own."""
    if schema or not checkpoint or checkpoint in shelf.names:
        return shelf.for_schema(schema)
    return next((other for other in shelf.stock.shelves.values() if checkpoint in other.names), shelf)


def track_dialogue(shelf: Shelf, content: Any, checkpoint: str, k: int | None) -> dict[str, Any]:
    dialogue = read_words(content)
    shelf = choose_shelf(shelf, checkpoint, str(content.get("schema") or ""))
    assistant = shelf.assistant(checkpoint or shelf.default)
    tracker, states = assistant.tracker, [trace.state for trace in Chat.load(assistant, dialogue, k).traces]
    return json.loads(format_dialogue(dialogue.tracked(states, tracker.name, tracker.choose_k(k))))


def track_endpoint(shelf: Shelf) -> Callable[..., dict[str, Any]]:
    def track(dialogue: dict[str, Any], checkpoint: str = "", k: int | None = None) -> dict[str, Any]:
        """Track one dialogue, and return its id and lines with a predicted `state` on every turn.

        Args:
            dialogue: `{"turns": [{"system": "", "user": "a train to ely"}, ...]}`; a `schema` key names a served one
            checkpoint: the name of a tracker that this server offers; empty for the one that the page opens with
            k: the window in turns, for a tracker that has one; null for its default
        """
        try:
            return track_dialogue(shelf, dialogue, str(checkpoint or ""), k)
        except (InputError, Busy) as error:
            raise gr.Error(str(error), print_exception=False) from None
        except Exception as error:
            log_failure(error)
            raise gr.Error("the server failed at that dialogue", print_exception=False) from None

    return track


def reason_given(error: Exception) -> str:
    """What an error that was meant for Gradio's own pop-up says, such as ZeroGPU's. Empty for any other."""
    return str(error.message).strip() if isinstance(error, gr.Error) else ""
