"""The walk through a model: the diagram of its stages, and the open stage's words, equation and tables."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from html import escape

from ..explain.shown import Shown
from ..stages import Grid, Passage, Stage
from .base import Figure, node_colours
from .diagram import diagram_svg
from .formula import formula_html
from .inside import inside_figures
from .words import describe_intervention


@dataclass(frozen=True)
class Walk:
    """A stage that this model lacks opens the one in its place, or the first, so a screen can change its tracker."""

    shown: Shown
    stage_id: str = ""

    @cached_property
    def stages(self) -> Sequence[Stage]:
        return self.shown.trace.stages(self.shown.focus, self.shown.view)

    @property
    def index(self) -> int:
        ids, places = [stage.id for stage in self.stages], [str(stage.place) for stage in self.stages]
        return next((names.index(self.stage_id) for names in (ids, places) if self.stage_id in names), 0)

    @property
    def stage(self) -> Stage:
        return self.stages[self.index]

    def diagram(self) -> str:
        shown = self.shown
        before = shown.before.stages(shown.focus, shown.view) if shown.before else ()
        svg = diagram_svg(self.stages, node_colours(shown.trace.slots), self.stage.id, before)
        return f'<div class="sg-walk" tabindex="0" role="group" aria-label="The diagram">{svg}</div>'

    @property
    def probe(self) -> str:
        """The probe in words, with what it did to the slot in focus. Empty if there is none."""
        if not (before := self.shown.before):
            return ""
        focus, after = self.shown.focus, self.shown.trace
        was, now = ("{} ({:.2f})".format(*trace.candidates[focus][0]) for trace in (before, after))
        outcome = f"stays {now}" if was == now else f"goes from {was} to {now}"
        return f"Probe: {describe_intervention(after.intervention)}. {focus} {outcome}."

    def words(self) -> str:
        """The open stage's sentence and equation."""
        stage = self.stage
        citation = f" <small>{escape(stage.citation)}</small>" * bool(stage.citation)
        equation = f'<p class="sg-law"><span>{stage.equation}</span>{citation}</p>' * bool(stage.equation)
        return f'<p class="sg-sentence">{escape(stage.sentence)}</p>{equation}'

    def detail(self) -> str:
        """Its passages and tables."""
        stage, shown = self.stage, self.shown
        parts = [*map(_passage_html, stage.passages), _grid_html(stage.grid) if stage.grid else ""]
        if stage.formula:
            parts.append(formula_html(shown.trace, shown.sender or self._strongest(), shown.focus, stage.formula))
        return "".join(parts)

    def figures(self) -> dict[str, Figure]:
        shown, names = self.shown, self.stage.figures
        drawn = inside_figures(shown.trace, shown.focus, shown.view) if names else {}
        return {name: drawn[name] for name in names}

    def html(self) -> str:
        """All but the figures, for a page with no controls of its own."""
        return f"{self.diagram()}<h3>{self.index + 1}. {escape(self.stage.title)}</h3>{self.words()}{self.detail()}"

    def _strongest(self) -> str | None:
        """Without the probe, so that an edge stays on show once it is cut."""
        shown = self.shown
        return next((one.sender for one in (shown.before or shown.trace).sources(shown.focus, shown.view)), None)


def _passage_html(passage: Passage) -> str:
    tokens = " ".join(f'<bdi class="sg-{tone or "token"}">{escape(text)}</bdi>' for text, tone in passage.tokens)
    return f'<p class="sg-passage"><small>{escape(passage.label)}</small><span>{tokens}</span></p>'


def _grid_html(grid: Grid) -> str:
    head = "".join(f'<th scope="col">{escape(cell)}</th>' if cell else "<td></td>" for cell in grid.head)
    rows = ("".join(f"<td><bdi>{escape(cell)}</bdi></td>" for cell in row) for row in grid.rows)
    return f'<table class="sg-grid"><tr>{head}</tr>{"".join(f"<tr>{row}</tr>" for row in rows)}</table>'
