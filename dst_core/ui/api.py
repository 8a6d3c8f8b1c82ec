"""The one public endpoint, `track`. It is stateless, and shares the page's queues and limits."""

import json
from collections.abc import Callable
from typing import Any

import gradio as gr

from ..chat import Chat
from ..dialogue import format_dialogue, parse_dialogues
from ..errors import InputError
from .events import log_failure
from .lanes import Busy
from .shelf import Shelf


def track_dialogue(shelf: Shelf, content: object, checkpoint: str, k: int | None) -> dict[str, Any]:
    [dialogue] = parse_dialogues([json.dumps(content)], "dialogue")
    assistant = shelf.assistant(checkpoint or shelf.default)
    dialogue, tracker = dialogue.uncorrected(), assistant.tracker
    states = [trace.state for trace in Chat.load(assistant, dialogue, k).traces]
    return json.loads(format_dialogue(dialogue.tracked(states, tracker.name, tracker.choose_k(k))))


def track_endpoint(shelf: Shelf) -> Callable[..., dict[str, Any]]:
    def track(dialogue: dict[str, Any], checkpoint: str = "", k: int | None = None) -> dict[str, Any]:
        """Track one dialogue, and return it with a predicted `state` on every turn.

        Args:
            dialogue: `{"turns": [{"system": "", "user": "a train to ely"}, ...]}`
            checkpoint: the name of a tracker that this server offers; empty for the one that the page opens with
            k: the window in turns, for a tracker that has one; null for 1
        """
        try:
            return track_dialogue(shelf, dialogue, str(checkpoint or ""), k)
        except (InputError, Busy) as error:
            raise gr.Error(str(error), print_exception=False) from None
        except Exception as error:
            log_failure(error)
            raise gr.Error("the server failed at that dialogue", print_exception=False) from None

    return track
