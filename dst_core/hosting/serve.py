"""Load the first tracker, put the page up, and load the others behind it."""

import gc
import os
import time
from argparse import Namespace
from contextlib import suppress
from functools import partial
from threading import Thread

from ..chat import Chat
from ..compute.memory import keep_freed_memory, limit_kernel_caches, release_freed_memory
from ..errors import InputError
from ..tracker import Tracker
from ..ui.lanes import Busy
from ..ui.shelf import Shelf
from ..ui.stock import Loader, Stock, warn
from .access import check_port, choose_password
from .stocking import build_stock

HEAD_START_SECONDS = 4  # for the first page to be drawn, before loading takes the processor
TIDY_SECONDS = 20
LARGEST_KEPT = 4 << 20  # bytes: above a pass's tensors, and below a chat's keys and values, which leave holes


def serve(args: Namespace) -> None:
    password = choose_password(check_port(args.host, args.port), args.password, open_to_all=args.no_password)
    os.environ["GRADIO_ANALYTICS_ENABLED"], os.environ["HF_HUB_DISABLE_TELEMETRY"] = "False", "1"
    limit_kernel_caches()
    on_zero_gpu = os.environ.get("SPACES_ZERO_GPU", "").lower() in ("1", "t", "true")
    gc.disable()  # the imports make millions of objects and no garbage, and collecting costs seconds
    try:
        stock = build_stock(args, _choose_loader(args, on_zero_gpu))
        shelf = stock.open(fall_back=not args.checkpoint)
        if on_zero_gpu:  # it takes over the weights at launch, and would miss any that came later
            stock.load_others()

        from ..ui.server import launch

        address = launch(shelf, args.host, args.port, password, args.open)
        gc.freeze()
    finally:
        gc.enable()
    _report(stock, shelf, password if password != args.password else "")
    print(f"Slotgraph is at {address}", flush=True)
    Thread(target=_look_after, args=(stock, shelf), daemon=True).start()
    with suppress(KeyboardInterrupt):
        while True:
            time.sleep(60)


def _choose_loader(args: Namespace, on_zero_gpu: bool) -> Loader:
    if on_zero_gpu:
        from .zero_gpu import load_tracker

        return partial(load_tracker, device="cpu" if args.device == "cpu" else "cuda")
    return partial(Tracker.load, device=args.device, precision=args.precision, backend=args.backend)


def _report(stock: Stock, opening: Shelf, made_password: str) -> None:
    for problem in stock.syllabus.misfits(list(stock.shelves.values())):
        warn(problem)
    if opening is not (first := next(iter(stock.shelves.values()))):
        warn(f"{opening.default} cannot take the schema {first.schema_name}, so the page opens on its own")
    if made_password:
        print(f"Other machines can reach this server, so it has a password: {made_password}")
        print("Choose one with SLOTGRAPH_PASSWORD, or let anyone in with --no-password.")


def _track_opening_example(shelf: Shelf) -> None:
    """So that the first visitor finds it ready. It can wait for them if it needs a GPU's quota."""
    if shelf.examples and not shelf.family(shelf.default).heavy:
        with suppress(InputError, Busy):
            chat, assistant = Chat(), shelf.assistant(shelf.default)
            for line in next(iter(shelf.examples.values())).lines:
                chat = chat.say(assistant, line)


def _look_after(stock: Stock, opening: Shelf) -> None:
    keep_freed_memory(LARGEST_KEPT)
    _track_opening_example(opening)
    stock.wanted.wait(HEAD_START_SECONDS)
    stock.load_others()
    for problem in stock.syllabus.check(list(stock.shelves.values())):
        warn(problem)
    while True:
        stock.cache.sweep()
        stock.own_schemas.sweep()
        release_freed_memory()
        time.sleep(TIDY_SECONDS)
