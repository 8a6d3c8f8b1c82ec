"""Names and numbers as the figures print them."""

from html import escape
from itertools import accumulate
from unicodedata import bidirectional, combining, east_asian_width

from ..explain.shown import VISIBLE, Incoming
from ..graphs import VALUE_PREFIX
from ..intervention import Intervention
from ..schema import NONE
from ..trace import Trace


def _widths(text: str) -> list[int]:
    return [0 if combining(letter) else 2 if east_asian_width(letter) in "WF" else 1 for letter in text]


def text_width(text: str) -> int:
    """In Latin letters: a Chinese character counts as two."""
    return len(text) if text.isascii() else sum(_widths(text))


def _head(text: str, width: int) -> str:
    return text[: sum(end <= width for end in accumulate(_widths(text)))]


def shorten(text: str, width: int, tail: int = 0) -> str:
    """With an ellipsis in place of what does not fit, and `tail` letters of the end kept after it."""
    if text_width(text) <= width:
        return text
    return f"{_head(text, width - 1 - tail)}…{_head(text[::-1], tail)[::-1]}"


def plain(text: str, width: int = 60, tail: int = 0) -> str:
    """Text that Plotly shows as it is, where it would otherwise read tags or mix up the order of two scripts."""
    text = escape(shorten(text, width, tail), quote=False)
    is_right_to_left = not text.isascii() and any(bidirectional(letter) in ("R", "AL") for letter in text)
    return f"\N{FIRST STRONG ISOLATE}{text}\N{POP DIRECTIONAL ISOLATE}" if is_right_to_left else text


def node_label(node: str) -> str:
    return f"“{node.removeprefix(VALUE_PREFIX)}”" if node.startswith(VALUE_PREFIX) else node


def plain_node(node: str, width: int = 26) -> str:
    """A long name loses its middle, since the slots of one domain all begin alike."""
    return plain(node_label(node), width, width // 2)


def sent_value(trace: Trace, sender: str) -> str:
    """A model that starts from a state sends that state's value, whatever the turn then makes of the slot."""
    start = trace.record.started_from()
    return (trace.state if start is None else start).get(sender, "")


def sender_text(trace: Trace, sender: str) -> str:
    """What a slot sent, and then what it holds after the turn if that differs."""
    sent, now = sent_value(trace, sender), trace.state.get(sender, "")
    return sent if sent == now else f"{sent or NONE}, now {now or NONE}"


def signed(effect: float) -> str:
    return "0.00" if abs(effect) < VISIBLE else f"{effect:+.2f}".replace("-", "\N{MINUS SIGN}")


def weight_text(source: Incoming) -> str:
    """The weight, after the one that it had before a probe changed it."""
    after = "cut" if source.cut else f"{source.weight:.2f}"
    return after if source.before is None or f"{source.before:.2f}" == after else f"{source.before:.2f} → {after}"


def describe_intervention(probe: Intervention) -> str:
    parts = [f"cut {node_label(sender)} → {node_label(receiver)}" for sender, receiver in sorted(probe.cut)]
    parts += [f"cut every edge into {slot}" for slot in sorted(probe.isolate)]
    parts += ["attention flattened"] * probe.flatten + ["graph switched off"] * probe.graph_off
    parts += [f"previous {slot} set to {value}" for slot, value in probe.previous.items()]
    return "; ".join(parts)


def tracker_label(trace: Trace) -> str:
    return f"{trace.tracker}, k = {trace.k}" if trace.k else trace.tracker


def origin(trace: Trace) -> str:
    """What a picture must say to stand alone: its tracker, its turn and any probe."""
    probe = describe_intervention(trace.intervention)
    return f"{tracker_label(trace)}, turn {len(trace.past) + 1}" + f". Probe: {probe}" * bool(probe)
