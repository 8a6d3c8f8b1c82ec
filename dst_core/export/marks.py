"""Mark the links that students handed in, by running each one again."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ..chat.checks import check_length, check_line
from ..chat.marks import read_settings
from ..errors import InputError
from ..explain.goals import judge
from ..explain.lessons import Lesson
from ..explain.play import Loader, Player
from ..explain.tries import Sight
from ..figures.words import describe_intervention
from ..link import read_link
from ..spelling import as_cell

LINK = re.compile(r"(?:https?://[^\s#,;]{0,2000})?#v\d+\.[A-Za-z0-9_-]*")
SEPARATORS = re.compile(r'[\s,;"<>]+')


class Mark(NamedTuple):
    line: int  # of the file, from 1
    student: str  # whatever else that line says
    exercise: str = ""
    met: bool = False
    why_not: str = ""
    chat: str = ""  # the user's lines, for the teacher to read
    probe: str = ""


HEADING = "\ufeff" + ",".join(Mark._fields).replace("_", " ")


class Marker:
    def __init__(self, lessons: Sequence[Lesson], load: Loader) -> None:
        self._exercises = {lesson.id: lesson for lesson in lessons if lesson.goal}
        self._players = {lesson.id: Player(load, lesson.schema) for lesson in self._exercises.values()}
        self.attempted: set[str] = set()  # the exercises that links were for

    def mark(self, lines: Iterable[str]) -> Iterator[Mark]:
        """One mark for each link, and one for a line that has words and no link."""
        for number, line in enumerate(lines, 1):
            links, blank = LINK.findall(line), Mark(number, SEPARATORS.sub(" ", LINK.sub(" ", line)).strip(" :"))
            yield from (self._mark_link(blank, link) for link in links)
            if blank.student and not links:
                yield blank._replace(why_not="This line has no link.")

    def _mark_link(self, mark: Mark, link: str) -> Mark:
        try:
            dialogue, screen = read_link(link)
            lesson = self._exercises.get(screen.lesson)
            if not (lesson and lesson.goal):
                raise InputError(
                    f"no exercise is called {screen.lesson!r}" if screen.lesson else "no exercise was open"
                )
            self.attempted.add(lesson.id)
            mark = mark._replace(exercise=lesson.title, probe=describe_intervention(screen.intervention))
            check_length(len(dialogue.turns))
            for turn in dialogue.turns:
                check_line(turn.system)
            mark = mark._replace(chat=" / ".join(check_line(turn.user) for turn in dialogue.turns))
            sight = Sight(dialogue.turns, screen).changed(k=read_settings(dialogue).k)
            verdict = judge(lesson, lesson.goal, sight, self._players[lesson.id])
        except InputError as error:
            return mark._replace(why_not=str(error))
        return mark._replace(met=verdict.is_met, why_not=verdict.broken or verdict.unmet)


def marks_csv(marks: Iterable[Mark]) -> str:
    """For a spreadsheet: marked as UTF-8, and with no cell that would run as a formula."""
    writer = csv.writer(text := io.StringIO())
    for mark in marks:
        writer.writerow(as_cell(("yes" if cell else "no") if isinstance(cell, bool) else str(cell)) for cell in mark)
    return f"{HEADING}\r\n{text.getvalue()}"
