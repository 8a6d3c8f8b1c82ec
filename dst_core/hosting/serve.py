"""Load the first tracker, put the page up, and load the others behind it."""

import gc
import os
import socket
import sys
import time
from argparse import Namespace
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING

from ..checkpoint import DEFAULT, checkpoint_folder, read_config, shipped_checkpoints
from ..errors import InputError, NoBackbone
from ..responder import Venues
from ..schema import Schema
from ..text import normalize
from ..tracker import Tracker

if TYPE_CHECKING:
    from ..ui.shelf import Shelf

TIDY_SECONDS = 20
LARGEST_KEPT = 4 << 20  # bytes: above a pass's tensors, and below a chat's keys and values, which leave holes
# PyTorch and oneDNN each keep 1,024 CPU kernels, one for every shape that they meet. For GPT-2 that is 500 MB.
KERNEL_CACHES, KERNELS = ("LRU_CACHE_CAPACITY", "ONEDNN_PRIMITIVE_CACHE_CAPACITY"), 128


def check_port(host: str, port: int) -> None:
    """Before the models load, so that the answer comes at once."""
    try:
        socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET).close()
    except (OSError, OverflowError) as error:
        cause = str(getattr(error, "strerror", error)).partition(" (while")[0].lower()
        raise InputError(f"cannot listen on {host}, port {port}: {cause}; choose another --port or --host") from None


def choose_others(first: Tracker, asked: list[str], only: bool) -> list[str]:
    """The other checkpoints that were asked for, then the shipped ones if they have the same slots."""
    shipped = not only and first.schema.slot_names == Schema.load("multiwoz").slot_names
    others = {Path(source).resolve().name: source for source in (*shipped_checkpoints() * shipped, *asked)}
    return [source for name, source in others.items() if name != first.name]


def load_first(asked: list[str], load: Callable[[str], Tracker]) -> tuple[Tracker, str]:
    try:
        return load(asked[0] if asked else DEFAULT), ""
    except NoBackbone as error:
        if asked:
            raise
        offline = next(name for name in shipped_checkpoints() if not read_config(name).model.about.downloads)
        notice = f"{error}, so only {offline} is offered"
        print(f"warning: {notice}", file=sys.stderr)
        return load(offline), notice


def serve(args: Namespace) -> None:
    check_port(args.host, args.port)
    folders = [checkpoint_folder(source).resolve() for source in args.checkpoint]
    if len({folder.name for folder in folders}) < len(set(folders)):
        raise InputError("the page names a tracker after its folder, so two folders cannot have the same name")
    for folder in folders:
        normalize("", read_config(folder).normalizer)
    venues = Venues.load(args.venues) if args.venues else None
    os.environ["GRADIO_ANALYTICS_ENABLED"], os.environ["HF_HUB_DISABLE_TELEMETRY"] = "False", "1"
    for variable in KERNEL_CACHES:
        os.environ.setdefault(variable, str(KERNELS))
    gc.disable()  # the imports make millions of objects and no garbage, and collecting costs seconds
    on_zero_gpu = os.environ.get("SPACES_ZERO_GPU", "").lower() in ("1", "t", "true")
    if on_zero_gpu:
        from .zero_gpu import load_tracker as load
    else:
        load = partial(Tracker.load, device=args.device, precision=args.precision, backend=args.backend)
    first, notice = load_first(args.checkpoint, load)

    from ..ui.server import build_app, launch
    from ..ui.shelf import Shelf

    shelf = Shelf(first, [] if notice else choose_others(first, args.checkpoint[1:], args.only), load, venues)
    shelf.notice = notice
    if on_zero_gpu:  # it takes over the weights at launch, and would miss any that came later
        shelf.load_others()
    address = launch(build_app(shelf), args.host, args.port, args.password, args.open)
    gc.freeze()
    gc.enable()
    print(f"Slotgraph is at {address}", flush=True)
    Thread(target=_look_after, args=(shelf, not on_zero_gpu), daemon=True).start()
    with suppress(KeyboardInterrupt):
        while True:
            time.sleep(60)


def _look_after(shelf: "Shelf", load: bool) -> None:
    from ..compute.hardware import keep_freed_memory, release_freed_memory

    keep_freed_memory(LARGEST_KEPT)
    if load:
        shelf.load_behind_page()
    while True:
        shelf.cache.sweep()
        release_freed_memory()
        time.sleep(TIDY_SECONDS)
