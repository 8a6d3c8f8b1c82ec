"""Run a script until standard input closes, which it does when the parent ends, even if that was killed."""

import os
import runpy
import sys
from pathlib import Path
from threading import Thread


def leave_with_parent() -> None:
    os.read(0, 1)
    os._exit(1)


if __name__ == "__main__":
    Thread(target=leave_with_parent, daemon=True).start()
    del sys.argv[0]
    sys.path[0] = str(Path(sys.argv[0]).parent)
    runpy.run_path(sys.argv[0], run_name="__main__")
