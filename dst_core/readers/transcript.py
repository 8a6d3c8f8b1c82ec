"""A transcript: lines that start with `User:` or `System:`."""

import re
from collections.abc import Iterable, Iterator, Sequence

from ..dialogue import Dialogue, Turn
from ..spelling import counted, squash
from .entry import Entry, Source
from .names import SPEAKERS, USER
from .options import Choice, Doubt, Options
from .utterances import Utterance, find_speaker, pair_up

# Markdown's bold and a time in brackets may stand around the name.
SPOKEN = re.compile(
    r"(?:\[[^\]]{1,30}\] ?)?\**(?P<name>[^\W\d][\w .-]{0,29}?)\** ?[:\uff1a]\**(?:\s+|$|(?=\D))(?P<text>.*)"
)
BREAK = re.compile(r"[-=*_]{3,}|#+ ?(?P<title>.*)|(?P<numbered>(?:dialog(?:ue)?|conversation|chat) ?#?\d+):?", re.I)
TEXT = "text"  # what `read_as` calls a word before a colon that names no speaker

Block = list[Utterance]  # utterances with no blank line between them


def is_transcript(head: Sequence[str], options: Options) -> bool:
    names = (spoken["name"] for line in head if (spoken := SPOKEN.match(line.strip()[:200])))
    return any(squash(name) in SPEAKERS or options.meaning(name) for name in names)


def read_transcript(lines: Iterable[tuple[int, str]], source: Source) -> Iterator[Entry]:
    source.account.layout = "transcript"
    sections = _sections(lines, source)
    if len(sections) == 1 and _blank_lines_part_dialogues(sections[0][1], source):
        sections = [("", [block]) for block in sections[0][1]]
    for number, (title, blocks) in enumerate(sections, 1):
        utterances = [utterance for block in blocks for utterance in block]
        yield pair_up(utterances, Dialogue((), title or str(number), line=utterances[0].line), source)


def _sections(lines: Iterable[tuple[int, str]], source: Source) -> list[tuple[str, list[Block]]]:
    """What stands between rules or headings, with its title."""
    sections: list[tuple[str, list[Block]]] = []
    title, is_new, is_apart, passed, turns = "", True, True, 0, 0
    text: list[str] = []  # the lines of the last utterance

    def close() -> None:
        if text:
            block = sections[-1][1][-1]
            block[-1] = block[-1]._replace(turn=Turn(" ".join(filter(None, text))))
            text.clear()

    for number, raw in lines:
        if not (line := raw.strip()):
            is_apart = True
        elif rule := BREAK.fullmatch(line):
            title, is_new = rule["title"] or rule["numbered"] or title, True
        elif spoken := _spoken(line, source, is_new):
            close()
            if is_new:
                sections.append((title, []))
            if is_new or is_apart:
                sections[-1][1].append([])
                turns = 0 if is_new or source.options.blank_lines != "turns" else turns
            speaker = find_speaker(spoken["name"], source, source.at(number))
            sections[-1][1][-1].append(Utterance(speaker, Turn(""), number))
            source.check_turns(turns := turns + (speaker == USER), source.at(number))
            text.append(spoken["text"].strip())
            title, is_new, is_apart = "", False, False
        elif is_new:
            passed += 1
        else:
            source.account.note("a line that names no speaker is read as more of the line above it")
            text.append(line)
    close()
    if passed:
        source.account.note(f"passed over {counted(passed, 'line')} before a dialogue's first speaker")
    return sections


def _spoken(line: str, source: Source, is_first: bool) -> re.Match[str] | None:
    """Above a dialogue, a line such as `Date: Monday` is a note. Within one, one word before a colon is a speaker."""
    if not (spoken := SPOKEN.match(line)) or (meaning := source.options.meaning(spoken["name"])) == TEXT:
        return None
    name = spoken["name"]
    if meaning or squash(name) in SPEAKERS:
        return spoken
    if is_first or name.count(" ") > 1 or spoken["text"].startswith("//"):
        return None
    words = {USER: "it is the user", "system": "it is the system", TEXT: "it is more of the line above"}
    choices = (Choice(words[meaning], {"read_as": {name: meaning}}) for meaning in words)
    raise Doubt(f"{source.name}: the speaker {name!r} is not known", *choices)


def _blank_lines_part_dialogues(blocks: list[Block], source: Source) -> bool:
    if source.options.blank_lines:
        return source.options.blank_lines == "dialogues"
    turns = [sum(utterance.speaker == USER for utterance in block) for block in blocks]
    if len(blocks) == 1 or (max(map(len, blocks)) == 1 and min(turns) == 0):
        return False
    if max(turns) > 1 and min(turns) > 0:
        source.account.note("a blank line is read as the end of a dialogue; add --blank-lines turns if it is not")
        return True
    raise Doubt(
        f"{source.at(blocks[1][0].line)}: the blank line above may end a dialogue, or only a turn",
        Choice("it ends a dialogue", {"blank_lines": "dialogues"}),
        Choice("the file is one dialogue", {"blank_lines": "turns"}),
    )
