"""Write times of day, and read them back.

From version 3, a time shows whether its half of the day is known. `18:45`, `06:45` and `10:30 am` are certain.
`6:45`, `10:30` and a bare `7` are in doubt, and the model chooses.
"""

import re

CLOCK = re.compile(r"(2[0-4]|[01]?[0-9])(?::([0-5][0-9]))?")


def readings(word: str, following: str = "") -> tuple[str, ...]:
    """The times, as HH:MM, that a normalised word can mean: none, one, or the morning's and then the afternoon's."""
    if not (match := CLOCK.fullmatch(word)) or word in ("0", "24"):
        return ()
    hour, minute = int(match[1]), match[2] or "00"
    certain = hour >= 12 or word[0] == "0" or following == "am"
    return tuple(f"{one:02d}:{minute}" for one in ((hour,) if certain else (hour, hour + 12)))


def write_time(match: re.Match[str], doubt: bool) -> str:
    """The time, after the group `keep`. `am` and `pm` count by being there; `past` and `to` hold minutes."""
    part = {name: text for name, text in match.groupdict().items() if text is not None}
    hour, minute = int(part["hour"]), int(part.get("minute", 0))
    has_half_day = "am" in part or "pm" in part
    if hour <= 12 and has_half_day:
        hour = hour % 12 + 12 * ("pm" in part)
    if "past" in part:
        minute = int(part["past"])
    if "to" in part:
        hour, minute = 12 if hour == 1 and not has_half_day else (hour - 1) % 24, 60 - int(part["to"])
    if not doubt:
        return f"{part.get('keep', '')}{hour:02d}:{minute:02d}"
    certain = has_half_day or part["hour"][0] == "0" or hour == 0
    return part.get("keep", "") + (_certain(hour, minute) if certain else f"{hour}:{minute:02d}")


def write_range(match: re.Match[str]) -> str:
    """A range's `start`, after the group `keep`, as the last such time before its certain `end`."""
    earlier = [time for time in readings(match["start"]) if time <= match["end"]]
    return match["keep"] + _certain(*map(int, earlier[-1].split(":"))) if earlier else match[0]


def _certain(hour: int, minute: int) -> str:
    return f"{hour:02d}:{minute:02d}" + " am" * (hour in (10, 11))
