"""The one error that users are meant to read, and how commands report it."""

import io
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from pydantic import ValidationError


class InputError(ValueError):
    """Something the user gave cannot be used. The message is one line that names the cause and the place."""


class NoBackbone(InputError):
    """A pretrained model is neither cached nor within reach."""


def field_name(location: Sequence[str | int]) -> str:
    return "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in location).lstrip(".")


def first_problem(error: ValidationError) -> str:
    """The first of pydantic's complaints, as `turns[2].user: what is wrong`."""
    problem = error.errors()[0]
    field = field_name(problem["loc"])
    message = problem["msg"].removeprefix("Value error, ")
    return f"{field}: {message}" if field else message


@contextmanager
def one_line_errors() -> Iterator[None]:
    """End a command with one line on standard error, not a traceback, when its input is at fault."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a Windows console may lack a letter of the user's text
    try:
        yield
    except KeyboardInterrupt:
        print("interrupted", file=sys.stderr)
        sys.exit(130)
    except BrokenPipeError:
        sys.exit(1)
    except (InputError, OSError) as error:
        sys.exit(f"error: {error}")
