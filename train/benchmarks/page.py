"""The page in Chromium: its start, a turn from Enter to the painted answer, and a change of view."""

import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import closing
from statistics import median

from dst_core import Trace, Tracker, Turn
from dst_core.checkpoint import shipped_checkpoints

from .rows import Row, Settings, timed
from .server import choose, chromium, open_page, press, running_app

# From a click until the frame after the page is idle again, by the browser's own clock.
CLICK_TO_PAINT = """(button) => new Promise((resolve) => {
  const [root, started] = [document.getElementById("slotgraph"), performance.now()];
  new MutationObserver((_, observer) => {
    if (root.ariaBusy === "true") return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve((performance.now() - started) / 1000)));
  }).observe(root, { attributeFilter: ["aria-busy"] });
  button.click();
})"""
PAUSE_MILLISECONDS = 300  # a person reads between clicks, and the effects arrive meanwhile
STARTS = 3
# It leaves at once, since unloading the libraries is no part of a start.
IMPORTS = "import os, torch, gradio; from transformers import BertModel; os._exit(0)"


def start_up(settings: Settings) -> Iterator[Row]:
    """The two alternate, so that they meet the same machine and the same file cache."""
    imports, starts = list[float](), list[float]()
    with chromium() as browser:
        for _ in range(STARTS):
            timed(imports, subprocess.check_call, [sys.executable, "-c", IMPORTS])
            started = time.perf_counter()
            with running_app("--device", settings.device) as server, closing(open_page(browser, server.address)):
                starts.append(time.perf_counter() - started)
    yield Row("importing torch, transformers' BERT and Gradio", imports, gigabytes=0)
    yield Row("`python app.py` to a usable page", starts, f"{median(starts) / median(imports):.2f} times that", 0)


def page(settings: Settings) -> Iterator[Row]:
    dialogues, typed = settings.dialogues()[:4], {}
    with chromium() as browser, running_app("--device", settings.device) as server:
        tab = open_page(browser, server.address)
        for name in shipped_checkpoints():
            choose(tab, "Tracker", name)
        yield Row("all trackers loaded", note=f"the server holds {server.gigabytes:.2f} GB", gigabytes=0)
        for name in ("relay", "sst", "gpt2-dsgraph"):
            choose(tab, "Tracker", name)
            turns, views, chats = list[float](), list[float](), []
            for dialogue in dialogues:
                press(tab, "New chat")
                chat = []
                for turn in dialogue.turns:
                    chat.append(Turn(turn.user, "".join(tab.locator(".pending span").all_inner_texts())))
                    tab.fill("#line", turn.user)
                    turns.append(tab.locator("#send").evaluate(CLICK_TO_PAINT))
                    tab.wait_for_timeout(PAUSE_MILLISECONDS)
                chats.append(chat)
                for button in tab.locator("[data-do=choose_view]").all():
                    views.append(button.evaluate(CLICK_TO_PAINT))
                    tab.wait_for_timeout(PAUSE_MILLISECONDS)
            typed[name] = turns, chats
            yield Row(f"a change of view, {name}", views, gigabytes=0)
    for name, (turns, chats) in typed.items():
        tracker, model = Tracker.load(name, settings.device), list[float]()
        for chat in chats:
            traces: list[Trace] = []
            for turn in chat:
                traces.append(timed(model, tracker.step, turn, traces))
        extra = median(whole - own for whole, own in zip(turns, model, strict=True))
        yield Row(f"Enter to updated page, {name}", turns, f"the model's time plus {1000 * extra:.0f} ms", 0)
