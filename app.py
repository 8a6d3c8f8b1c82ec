"""Serve Slotgraph's page."""

import argparse
import os
from collections.abc import Sequence

from dst_core.checkpoint import DEFAULT
from dst_core.errors import one_line_errors


def main(argv: Sequence[str] | None = None, prog: str = "python app.py") -> None:
    parser = argparse.ArgumentParser(prog, description="Chat with a dialogue state tracker in the browser.")
    parser.add_argument(
        "--checkpoint",
        action="append",
        default=[],
        metavar="NAME_OR_DIR",
        help=f"the tracker to open with (default: {DEFAULT}); repeat it to offer more",
    )
    parser.add_argument("--only", action="store_true", help="do not offer the other shipped trackers")
    parser.add_argument("--device", choices=["auto", "cpu", "cuda"], default="auto")
    parser.add_argument(
        "--precision", choices=["auto", "float32", "bfloat16"], default="auto", help="of GPT-2's blocks"
    )
    parser.add_argument("--backend", choices=["auto", "dense", "dgl"], default="auto", help="of the graph attention")
    parser.add_argument("--venues", metavar="FILE_OR_DIR", help="a YAML file of venues, or MultiWOZ's db folder")
    host = "0.0.0.0" if "SPACE_ID" in os.environ else "127.0.0.1"
    parser.add_argument("--host", default=host, help="default: %(default)s")
    parser.add_argument("--port", type=int, default=7860, help="default: %(default)s")
    parser.add_argument(
        "--password", default=os.environ.get("SLOTGRAPH_PASSWORD", ""), help="or set SLOTGRAPH_PASSWORD"
    )
    parser.add_argument("--open", action="store_true", help="open the page in a browser")
    args = parser.parse_args(argv)
    with one_line_errors():
        from dst_core.hosting.serve import serve

        serve(args)


if __name__ == "__main__":
    main()
