"""The values that lie a step from the one that a slot holds, as "one more", "an hour later" or "the day before" ask.

The network scores each step. A step is an input to the listed route, and never fills a slot by itself.
"""

from collections.abc import Iterator
from itertools import chain

from ...schema import FORMS

WEEK = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
QUARTERS = tuple(f"{hour:02d}:{minute:02d}" for hour in range(24) for minute in (0, 15, 30, 45))
SIZES = {"count": (1, 2, 3, 4), "minutes": (15, 30, 45, 60, 90, 120), "days": (1, 2)}
STEPS = tuple(chain.from_iterable(((unit, size), (unit, -size)) for unit, sizes in SIZES.items() for size in sizes))


def steps_from(key: str) -> Iterator[tuple[int, str]]:
    """Each step that can be taken from a value, by its place in `STEPS`, and the key that it leads to."""
    for step, (unit, size) in enumerate(STEPS):
        if unit == "count" and key.isdecimal() and len(key) < 10:
            yield step, str(int(key) + size)
        elif unit == "minutes" and FORMS["time"].fullmatch(key):
            hour, minute = divmod(60 * int(key[:2]) + int(key[3:]) + size, 60)
            yield step, f"{hour % 24:02d}:{minute:02d}"
        elif unit == "days" and key in WEEK:
            yield step, WEEK[(WEEK.index(key) + size) % len(WEEK)]
