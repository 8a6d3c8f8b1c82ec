"""Pure functions from a trace to a Plotly figure or to HTML. They draw recorded numbers and run no model."""

from .base import Figure
from .graph import graph_figure
from .inside import inside_figures, tokens_figure
from .markup import MARKUP_CSS, serialized_html, state_html
from .matrix import matrix_figure
from .slide import slide_figure
from .source_table import routes_html, sources_html
from .sources import sources_figure

__all__ = [
    "MARKUP_CSS",
    "Figure",
    "graph_figure",
    "inside_figures",
    "matrix_figure",
    "routes_html",
    "serialized_html",
    "slide_figure",
    "sources_figure",
    "sources_html",
    "state_html",
    "tokens_figure",
]
