"""Times of day, and when a listener could tell their half of the day without being told."""

import re
from collections.abc import Collection
from random import Random

from dst_core.schema import FORMS

FORM = FORMS["time"]
HALF_DAY = 12 * 60
NEAR = 4 * 60
# The hours that a word in the same line allows.
DAYPARTS = {
    re.compile(r"\bmorning|\bbreakfast", re.I): range(12),
    re.compile(r"\blunch", re.I): range(11, 16),
    re.compile(r"\bafternoon", re.I): range(12, 18),
    re.compile(r"\bevening|\b(?:to)?night\b|\bdinner", re.I): range(17, 24),
}


def minutes(time: str) -> int:
    return int(time[:2]) * 60 + int(time[3:])


def written(total: int) -> str:
    return f"{total // 60 % 24:02}:{total % 60:02}"


def random_time(rng: Random, late: bool) -> str:
    hour = rng.choice((12, 13, 14, 17, 18, 18, 19, 19, 20, 20, 21)) if late else rng.randint(6, 22)
    minute = rng.choice((0, 0, 0, 0, 0, 30, 30, 30, 15, 45, rng.randrange(0, 60, 5), rng.randrange(60)))
    return written(hour * 60 + minute)


def is_guessed(time: str, late: bool, settled: Collection[str], others: Collection[str]) -> bool:
    """Whether a listener would choose the right half: that of the `settled` times, or else the usual one.

    No time among `others` may suggest the wrong half.
    """
    at = minutes(time)
    if any(abs(at - minutes(other)) > NEAR for other in (*settled, *others)):
        return False
    if late:
        return 11 * 60 + 30 <= at < 22 * 60
    usual = 7 * 60 <= at < 19 * 60
    return usual or (any(other != time for other in settled) and 19 * 60 <= at < 23 * 60)


def suits_line(time: str, line: str) -> bool:
    return all(int(time[:2]) in hours for word, hours in DAYPARTS.items() if word.search(line))


def clock_face(time: str) -> tuple[int, int, str]:
    hour, minute = divmod(minutes(time), 60)
    return hour % 12 or 12, minute, "am" if hour % 24 < 12 else "pm"


def say_doubtful(time: str, rng: Random, bare_hour: bool) -> str:
    """The time without its half of the day. A bare hour needs a word such as "at" before it."""
    hour, minute, _ = clock_face(time)
    forms = [f"{hour}:{minute:02}"] * 3
    if minute == 0:
        forms = [forms[0], f"{hour} o'clock", f"{hour} o'clock", f"{hour}ish", *[str(hour)] * (6 * bare_hour)]
    elif minute == 30:
        forms += [f"half {hour}", f"half past {hour}"]
    elif minute == 15:
        forms += [f"quarter past {hour}"]
    elif minute == 45:
        forms += [f"quarter to {hour % 12 + 1}"]
    elif minute in (10, 20):
        forms += [f"{minute} past {hour}"]
    return rng.choice([*forms, *[f"{hour}.{minute:02}"] * bare_hour])


def say_certain(time: str, rng: Random) -> str:
    hour, minute, half = clock_face(time)
    face = f"{hour}:{minute:02}" if minute else str(hour)
    forms = [f"{face}{half}", f"{face}{half}", f"{face} {half}", f"{face.replace(':', '.')}{half}"]
    if "05" <= time < "12" or "13" <= time < "24":
        part = "morning" if half == "am" else "afternoon" if time < "17" else "evening"
        forms.append(f"{face} in the {part}")
    if time == "12:00":
        forms += ["noon", "midday"]
    # On the 24-hour clock, only these two hours could be read either way.
    return rng.choice(forms if time[:2] in ("10", "11") else [*forms, time, time])


def say_range(time: str, rng: Random, is_end: bool) -> str:
    """A range that starts or ends at the time; nothing if it would cross noon or midnight."""
    width = rng.choice((30, 60, 60, 60, 120))
    first, last = (minutes(time) - width, minutes(time)) if is_end else (minutes(time), minutes(time) + width)
    if first // HALF_DAY != last // HALF_DAY or first % HALF_DAY < 60:
        return ""
    start, end = (f"{h}:{m:02}" if m else str(h) for h, m, _ in map(clock_face, (written(first), written(last))))
    half = clock_face(time)[2]
    return f"between {start}{rng.choice(('', '', half))} and {end}{half}"
