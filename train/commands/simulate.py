"""Let a scripted user follow goals with the responder, and count the dialogues that end right."""

import json
from argparse import ArgumentParser, Namespace

from dst_core import Tracker
from dst_core.chat import Assistant
from dst_core.checkpoint import DEFAULT
from dst_core.dialogue import State
from dst_core.errors import InputError

from ..simulation import Played, simulate, summarize


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--checkpoint", default=DEFAULT, metavar="NAME_OR_DIR", help="default: %(default)s")
    parser.add_argument("--dialogues", type=int, default=200, metavar="N")
    parser.add_argument("--seed", type=int, default=0, help="0 gives the published dialogues; develop on another")
    parser.add_argument("--failures", action="store_true", help="also print the dialogues that went wrong")


def run(args: Namespace) -> None:
    if args.dialogues < 1:
        raise InputError(f"--dialogues must be at least 1, not {args.dialogues}")
    played = simulate(Assistant(Tracker.load(args.checkpoint)), args.dialogues, args.seed)
    for one in played if args.failures else ():
        if not one.is_right:
            print(describe_failure(one))
    print(json.dumps(summarize(played)))


def describe_failure(played: Played) -> str:
    lines: list[str] = []
    before: State = {}
    for turn in played.turns:
        state = turn.state or {}
        changes = [f"{slot} = {state.get(slot)}" for slot in {**before, **state} if before.get(slot) != state.get(slot)]
        lines += [f"  system: {turn.system}", f"  user: {turn.user}  [{', '.join(changes)}]"]
        before = state
    wanted = {slot: played.wanted.get(slot) for slot in played.wrong_slots}
    faults = {
        "looped": played.looped,
        "booked against a refusal": played.booked_against_refusal,
        f"wanted {wanted}": played.wrong_slots,
        f"booked {played.booked} for {played.agreed}": not played.has_right_bookings,
    }
    verdict = "; ".join(fault for fault, is_found in faults.items() if is_found)
    return "\n".join([*lines, f"  system: {played.last_reply.text}", verdict, ""])
