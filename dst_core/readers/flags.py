"""The flags of every command that reads dialogues."""

import sys
from argparse import ArgumentParser, Namespace
from typing import Any

from ..errors import InputError
from ..reading import UTF8
from .account import Account
from .options import CHOICES, IGNORE


def add_reading_flags(parser: ArgumentParser) -> None:
    flags = parser.add_argument_group("reading", "what the dialogues' file means, where it has two readings")
    flags.add_argument("--system", choices=CHOICES["system"], help="a row's system line is before the user's, or after")
    flags.add_argument(
        "--labels", choices=CHOICES["labels"], help="a turn's labels are its whole state, or what changed"
    )
    flags.add_argument("--blank-lines", choices=CHOICES["blank_lines"], help="what they part in a transcript")
    flags.add_argument(
        "--read-as",
        action="append",
        default=[],
        metavar="NAME=MEANING",
        help="a column, key, speaker or slot: Customer=user, Size=pizza-size; may be repeated",
    )
    flags.add_argument("--ignore", action="append", default=[], metavar="NAME", help="leave one out; may be repeated")
    flags.add_argument("--encoding", default=UTF8, help="such as cp1252 or utf-16 (default: UTF-8)")


def reading_options(args: Namespace) -> dict[str, Any]:
    """The flags, as keyword arguments of `read_dialogues`."""
    read_as = dict.fromkeys(args.ignore, IGNORE)
    for pair in args.read_as:
        name, _, meaning = pair.rpartition("=")
        if not (name and meaning):
            raise InputError(f"--read-as takes NAME=MEANING, such as Customer=user, not {pair!r}")
        read_as[name] = meaning
    return {name: getattr(args, name) for name in (*CHOICES, "encoding")} | {"read_as": read_as}


def show(account: Account) -> None:
    """On standard error, so that a command's output stays what it is."""
    print(account, file=sys.stderr)
