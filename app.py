"""Serve Slotgraph's page."""

import argparse
import json
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from dst_core.checkpoint import DEFAULT
from dst_core.errors import one_line_errors
from dst_core.hosting import SPACE_FLAGS


def build_parser(prog: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog, description="Chat with a dialogue state tracker in the browser.")
    offer = parser.add_argument_group("what to offer", "Each of the first five may be repeated.")
    for flag, kind, metavar, text in (
        ("--checkpoint", str, "NAME_OR_DIR", f"a tracker; the page opens with the first (default: {DEFAULT})"),
        ("--schema", str, "NAME_OR_FILE", "a schema to chat in, with no training; the page opens with the first"),
        ("--lessons", Path, "DIR", "lessons of your own"),
        ("--tracker", str, "FILE.py:FUNCTION", "a function of yours from turns to a state"),
        ("--predictions", Path, "FILE", "dialogues with another tracker's states, to compare with"),
    ):
        offer.add_argument(flag, action="append", default=[], type=kind, metavar=metavar, help=text)
    offer.add_argument("--only", action="store_true", help="do not offer the other shipped trackers and schemas")
    offer.add_argument("--venues", metavar="FILE_OR_DIR", help="a YAML file of venues, or MultiWOZ's db folder")

    run = parser.add_argument_group("how to run")
    run.add_argument("--device", choices=["auto", "cpu", "cuda"], default="auto")
    run.add_argument("--precision", choices=["auto", "float32", "bfloat16"], default="auto", help="of GPT-2's blocks")
    run.add_argument("--backend", choices=["auto", "dense", "dgl"], default="auto", help="of the graph attention")

    serve = parser.add_argument_group("whom to serve")
    host = "0.0.0.0" if "SPACE_ID" in os.environ else "127.0.0.1"
    serve.add_argument("--host", default=host, help="default: %(default)s; off loopback, a password is made")
    serve.add_argument("--port", type=int, default=7860, help="default: %(default)s")
    serve.add_argument("--password", default=os.environ.get("SLOTGRAPH_PASSWORD", ""), help="or set SLOTGRAPH_PASSWORD")
    serve.add_argument("--no-password", action="store_true", help="let in anyone who can reach the host")
    serve.add_argument("--open", action="store_true", help="open the page in a browser")
    return parser


def main(argv: Sequence[str] | None = None, prog: str = "python app.py") -> None:
    saved = Path(__file__).with_name(SPACE_FLAGS)
    flags = json.loads(saved.read_bytes()) if saved.is_file() else []
    args = build_parser(prog).parse_args([*flags, *(sys.argv[1:] if argv is None else argv)])
    with one_line_errors():
        from dst_core.hosting.serve import serve

        serve(args)


if __name__ == "__main__":
    main()
