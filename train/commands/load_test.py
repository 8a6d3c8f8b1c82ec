"""Start a server on this machine, and let one visitor type at it, then a class, a crowd, and the class again."""

import asyncio
from argparse import ArgumentParser, Namespace

from dst_core.checkpoint import DEFAULT, SHIPPED
from dst_core.compute.hardware import choose_device, describe_hardware
from dst_core.errors import InputError

from ..benchmarks.load import count_crossed, describe, hold_class, new_visitors, stolen_seconds, time_lone_turns
from ..benchmarks.server import running_app

OVERLOAD = 5


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--visitors", type=int, default=100, help="default: %(default)s")
    parser.add_argument(
        "--checkpoint", action="append", choices=SHIPPED, help=f"visitors take these in turn (default: {DEFAULT})"
    )
    parser.add_argument("--minutes", type=float, default=10, help="the other two phases take a tenth of this each")
    parser.add_argument("--interval", type=float, default=15, help="seconds between a visitor's lines")


def run(args: Namespace) -> None:
    if not (0 < args.visitors <= 100 and 0 < args.minutes <= 60 and args.interval >= 1):
        raise InputError(
            "the test is bounded: 1 to 100 visitors, at most 60 minutes, and 1 second or more between lines"
        )
    print(describe_hardware(choose_device("auto")))
    phases = (("class", 1, 60 * args.minutes), ("overload", OVERLOAD, 6 * args.minutes), ("after", 1, 6 * args.minutes))
    trackers, everyone = args.checkpoint or [DEFAULT], []
    with running_app() as server:
        lone = asyncio.run(time_lone_turns(server, trackers))
        for title, times, seconds in phases:
            everyone.append(visitors := new_visitors(times * args.visitors, trackers, title))
            stolen = stolen_seconds()
            print(describe(title, visitors, asyncio.run(hold_class(server, visitors, args.interval, seconds)), lone))
            print(f"  CPU time lost to the machine's host: {stolen_seconds() - stolen:.0f} s", flush=True)
    print(*count_crossed(everyone[0]), sep="\n")
