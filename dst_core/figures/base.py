"""What the figures share: their type, their colours, their titles and their axes.

`layout.meta` tells `static/plots.js` how to fit a figure to its box: `least` is the smallest width and height at which
it can be read, and `narrow` holds what changes in a box that is narrower than its `below`.
"""

from collections.abc import Mapping, Sequence
from pathlib import Path
from textwrap import wrap
from typing import TYPE_CHECKING, Any

from ..trace import Trace
from .pictures import write_picture
from .words import origin, plain

if TYPE_CHECKING:
    import plotly.graph_objects as go

# Mid tones, so that one figure reads on a light page and on a dark one.
PALETTE = ("#cf4580", "#2f7be0", "#14946a", "#a8800a", "#9459dc", "#d9611c", "#12909e", "#78891c")
GREY, SLATE, FAINT, ACCENT = "#7d8694", "#5f6875", "rgba(125,134,148,0.28)", "#2f7be0"
ROUTE_COLOURS = ("#14946a", GREY, "#d9611c", "#2f7be0", "#a8800a", "#9459dc", "#cf4580")
HEAT = [[0, "rgba(47,123,224,0.11)"], [0.25, "rgba(47,123,224,0.55)"], [0.6, "#2f7be0"], [1, "#e0561c"]]
HEAT_CELLS = {"hoverongaps": False, "zmin": 0, "zmax": 1, "xgap": 1, "ygap": 1, "colorscale": HEAT}
FONT = "-apple-system, 'Segoe UI', Roboto, Helvetica, Arial, sans-serif"
LIGHT, DARK = ("#ffffff", "#1b2230"), ("#181d27", "#e8ebf1")  # paper and ink, as in figures.css
SUBTITLE_WIDTH = 115

Series = dict[str, Any]  # what Plotly calls a trace


class Figure(dict[str, Any]):
    """A Plotly figure as plain `data` and `layout`, which is far cheaper to build than a validated one."""

    def to_plotly(self, dark: bool = False) -> "go.Figure":
        import plotly.graph_objects as go

        paper, ink = DARK if dark else LIGHT
        colours = {"template": "none", "paper_bgcolor": paper, "font": self["layout"]["font"] | {"color": ink}}
        return go.Figure(self["data"], self["layout"] | colours)

    def show(self) -> None:
        self.to_plotly().show()

    def write_image(self, path: str | Path, *, dark: bool = False, scale: float = 2) -> None:
        """Save as SVG, PNG or PDF, by the name's ending. It needs `pip install kaleido`, and Chrome."""
        write_picture(self.to_plotly(dark).to_dict(), Path(path), scale)

    def _ipython_display_(self) -> None:
        self.show()


def figure(data: Sequence[Series], **layout: Any) -> Figure:
    defaults = {
        "font": {"family": FONT, "size": 13},
        "plot_bgcolor": "rgba(0,0,0,0)",
        "margin": {"l": 8, "r": 8, "t": 8, "b": 8},
        "showlegend": False,
        "hovermode": "closest",
        "dragmode": False,
    }
    return Figure(data=list(data), layout=defaults | layout)


def titled(text: str, subtitle: str) -> dict[str, Any]:
    """Both must be plain already. The page shows them as text above the plot, where they wrap to any width."""
    lines = wrap(subtitle, SUBTITLE_WIDTH, break_long_words=False, break_on_hyphens=False)
    place = {"x": 0.01, "xanchor": "left", "y": 1, "yanchor": "top", "pad": {"t": 22}}
    title = "<br>".join([f"<b>{text}</b>", *(f'<span style="font-size:12px">{line}</span>' for line in lines)])
    return {"title": {"text": title, "font": {"size": 14}, **place}}


def stamped(drawn: Figure, source: Trace | str) -> Figure:
    """With a last line of title that names the tracker and the probe, and room for the whole title."""
    layout, stamp = drawn["layout"], plain(source if isinstance(source, str) else origin(source), 3 * SUBTITLE_WIDTH)
    if "title_room" in layout.get("meta", {}):
        return drawn
    title = titled("", stamp)["title"]
    own = layout.get("title", {}).get("text", "")
    title["text"] = (own + title["text"].removeprefix("<b></b>")).removeprefix("<br>")
    room = 14 + 18 * (title["text"].count("<br>") + 1)
    changes = {"title": title, "margin": layout["margin"] | {"t": layout["margin"]["t"] + room}}
    changes["meta"] = layout.get("meta", {}) | {"title_room": room, "heading": own}
    return Figure(data=drawn["data"], layout=layout | changes | {"height": layout.get("height", 400) + room})


def narrow(below: float, layout: Mapping[str, Any], data: Mapping[int, Series] | None = None) -> dict[str, Any]:
    """What replaces the keys of the layout, and of the series with these indices, in a narrow box."""
    return {"below": round(below), "layout": dict(layout), "data": {str(at): one for at, one in (data or {}).items()}}


def axis(**settings: Any) -> dict[str, Any]:
    return {"fixedrange": True, "automargin": True, "zeroline": False, "gridcolor": FAINT, **settings}


def labelled_axis(labels: Sequence[str], **settings: Any) -> dict[str, Any]:
    """An axis with a label at 0, 1, 2... Unlike a category axis, it keeps repeated and number-like labels apart."""
    return axis(tickvals=list(range(len(labels))), ticktext=list(labels), showgrid=False, **settings)


def note(text: str, x: float, y: float, **settings: Any) -> dict[str, Any]:
    return {"text": text, "x": x, "y": y, "showarrow": False, **settings}


def notice_figure(text: str) -> Figure:
    """Stands in for a figure that this tracker has no numbers for."""
    words = note("<br>".join(wrap(text, 48)), 0.5, 0.5, xref="paper", yref="paper")
    return figure([], annotations=[words], xaxis={"visible": False}, yaxis={"visible": False}, height=110)


def domain_of(slot: str) -> str:
    return slot.partition("-")[0]


def node_colours(slots: Sequence[str]) -> dict[str, str]:
    """A colour for each slot, by its domain. Value nodes have none, and are drawn grey."""
    order = {domain: index for index, domain in enumerate(dict.fromkeys(map(domain_of, slots)))}
    return {slot: PALETTE[order[domain_of(slot)] % len(PALETTE)] for slot in slots}


def route_colour(index: int) -> str:
    return ROUTE_COLOURS[index % len(ROUTE_COLOURS)]
