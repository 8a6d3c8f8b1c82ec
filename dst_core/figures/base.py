"""What the figures share: their type, their colours and their names for nodes."""

from collections.abc import Sequence
from html import escape
from typing import TYPE_CHECKING, Any

from ..graphs import VALUE_PREFIX

if TYPE_CHECKING:
    import plotly.graph_objects as go

# Mid tones, so that one figure reads on a light page and on a dark one.
PALETTE = ("#cf4580", "#2f7be0", "#14946a", "#a8800a", "#9459dc", "#d9611c", "#12909e", "#78891c")
GREY, FAINT, ACCENT = "#7d8694", "rgba(125,134,148,0.28)", "#2f7be0"
ROUTE_COLOURS = ("#14946a", GREY, "#d9611c", "#2f7be0", "#9459dc", "#a8800a", "#cf4580")
HEAT = [[0, "rgba(47,123,224,0.07)"], [0.25, "rgba(47,123,224,0.55)"], [0.6, "#2f7be0"], [1, "#e0561c"]]
HEAT_CELLS = {"hoverongaps": False, "zmin": 0, "zmax": 1, "xgap": 1, "ygap": 1, "colorscale": HEAT}
FONT = "-apple-system, 'Segoe UI', Roboto, Helvetica, Arial, sans-serif"

Series = dict[str, Any]  # what Plotly calls a trace


class Figure(dict[str, Any]):
    """A Plotly figure as plain `data` and `layout`, which is far cheaper to build than a validated one."""

    def to_plotly(self) -> "go.Figure":
        import plotly.graph_objects as go

        return go.Figure(self["data"], {"template": "none", "paper_bgcolor": "white", **self["layout"]})

    def show(self) -> None:
        self.to_plotly().show()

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


def axis(**settings: Any) -> dict[str, Any]:
    return {"fixedrange": True, "automargin": True, "zeroline": False, "gridcolor": FAINT, **settings}


def labelled_axis(labels: Sequence[str], **settings: Any) -> dict[str, Any]:
    """An axis with a label at 0, 1, 2... Unlike a category axis, it keeps repeated and number-like labels apart."""
    return axis(tickvals=list(range(len(labels))), ticktext=list(labels), showgrid=False, **settings)


def notice_figure(text: str) -> Figure:
    """Stands in for a figure that this tracker has no numbers for."""
    note = {"text": text, "showarrow": False, "xref": "paper", "yref": "paper", "x": 0.5, "y": 0.5}
    return figure([], annotations=[note], xaxis={"visible": False}, yaxis={"visible": False})


def plain(text: str, width: int = 60) -> str:
    """Text that Plotly shows as it is, where it would otherwise read tags."""
    return escape(text if len(text) <= width else text[: width - 1] + "…", quote=False)


def domain_of(slot: str) -> str:
    return slot.partition("-")[0]


def node_colours(slots: Sequence[str]) -> dict[str, str]:
    """A colour for each slot, by its domain. Value nodes have none, and are drawn grey."""
    order = {domain: index for index, domain in enumerate(dict.fromkeys(map(domain_of, slots)))}
    return {slot: PALETTE[order[domain_of(slot)] % len(PALETTE)] for slot in slots}


def route_colour(index: int) -> str:
    return ROUTE_COLOURS[index % len(ROUTE_COLOURS)]


def node_label(node: str) -> str:
    return f"“{node.removeprefix(VALUE_PREFIX)}”" if node.startswith(VALUE_PREFIX) else node
