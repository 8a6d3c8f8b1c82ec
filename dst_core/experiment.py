"""An experiment: many wordings of one line, and what each does to one slot."""

import csv
import io
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from .chat.checks import check_user_line
from .dialogue import Turn, as_turn, as_turns
from .errors import InputError
from .explain.trials import Trial, run_trial
from .figures import Figure
from .figures.trials import trials_figure
from .spelling import as_cell
from .tracker import Tracker, TurnLike
from .writing import replace_file

MOST_WORDINGS = 50  # on the page
COLUMNS = ("wording", "tracker", "slot", "value", "probability", "source", "weight", "effect of its cut", "weight is")


@dataclass(frozen=True)
class Experiment:
    slot: str
    rows: Sequence[Trial]  # for each wording, one for each tracker

    def tallies(self) -> dict[str, Counter[str]]:
        """For each tracker, how many wordings gave each value."""
        trackers = dict.fromkeys(row.tracker for row in self.rows)
        return {name: Counter(row.value for row in self.rows if row.tracker == name) for name in trackers}

    def figure(self) -> Figure:
        return trials_figure(self.rows, self.slot)

    def to_csv(self) -> str:
        """For a spreadsheet: marked as UTF-8, and with no cell that would run as a formula."""
        writer = csv.writer(text := io.StringIO())
        writer.writerow(COLUMNS)
        for wording, tracker, *found in self.rows:
            cells = (wording, tracker, self.slot, *found)
            writer.writerow(
                as_cell(one) if isinstance(one, str) else "" if one is None else f"{one:.4f}" for one in cells
            )
        return "\ufeff" + text.getvalue()

    def save(self, path: str | Path) -> None:
        replace_file(Path(path), lambda draft: draft.write_bytes(self.to_csv().encode(errors="replace")))


def split_wordings(text: str) -> list[str]:
    """The page's wordings: one a line, without the blank lines."""
    lines = [(number, line) for number, line in enumerate(text.splitlines(), 1) if line.strip()]
    if not 0 < len(lines) <= MOST_WORDINGS:
        raise InputError(f"an experiment takes 1 to {MOST_WORDINGS} wordings, one a line, and there are {len(lines)}")
    for number, line in lines:
        try:
            check_user_line(line)
        except InputError as error:
            raise InputError(f"line {number}: {error}") from None
    return [line.strip() for _, line in lines]


def run_experiment(
    trackers: Tracker | str | Sequence[Tracker | str],
    wordings: Iterable[str] | str,
    slot: str | None = None,
    *,
    before: Iterable[TurnLike] = (),
    system: str = "",
    k: int | None = None,
) -> Experiment:
    """Track each wording as the user's next line after the turns `before`, in answer to the line `system`.

    One string holds a wording a line. With no `slot`, it is the focus of the first wording in the first tracker.
    """
    lines = filter(str.strip, wordings.splitlines()) if isinstance(wordings, str) else wordings
    turns: list[Turn] = [as_turn({"user": line, "system": system}) for line in lines]
    named = [trackers] if isinstance(trackers, Tracker | str | Path) else trackers
    if not (turns and named):
        raise InputError("an experiment needs a tracker and a wording")
    loaded, earlier = [one if isinstance(one, Tracker) else Tracker.load(one) for one in named], as_turns(before)
    pasts = [tracker.track(earlier, k) for tracker in loaded]
    slot = slot or loaded[0].step(turns[0], pasts[0], k).focus
    slot, *_ = (tracker.schema.slot(slot).name for tracker in loaded)
    runs = list(zip(loaded, pasts, strict=True))
    return Experiment(slot, [run_trial(tracker, turn, past, slot, k) for turn in turns for tracker, past in runs])
