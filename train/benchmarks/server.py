"""A server of one's own on the loopback interface, and a browser for it."""

import shutil
import socket
import subprocess
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import psutil

from dst_core.errors import InputError
from dst_core.paths import HOME

if TYPE_CHECKING:
    from playwright.sync_api import Browser, Page

PROJECTOR = {"width": 1280, "height": 720}


class Server(NamedTuple):
    address: str
    process: psutil.Process

    @property
    def gigabytes(self) -> float:
        return self.process.memory_info().rss / 1e9


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def running_app(*flags: str, port: int = 0, env: Mapping[str, str] | None = None) -> Iterator[Server]:
    """It ends with this process, however that ends."""
    command = [sys.executable, str(Path(__file__).with_name("tethered.py")), str(HOME / "app.py")]
    command += ["--host", "127.0.0.1", "--port", str(port or free_port()), *flags]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, env=env) as process:
        try:
            line = next((line for line in process.stdout or () if line.startswith("Slotgraph is at")), "")
            if not line:
                raise InputError("the app did not start")
            yield Server(line.split()[-1], psutil.Process(process.pid))
        finally:
            with suppress(psutil.NoSuchProcess):
                for worker in psutil.Process(process.pid).children(recursive=True):
                    worker.kill()
            process.kill()


@contextmanager
def chromium() -> Iterator["Browser"]:
    """The system's Chromium if there is one, or else Playwright's."""
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        raise InputError("this needs a browser: install Chromium, and pip install playwright") from None
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


def settle(page: "Page") -> None:
    """Wait until every event has been answered and drawn."""
    page.wait_for_selector("#slotgraph[aria-busy=false]", timeout=120_000)


def open_page(browser: "Browser", address: str, **options: object) -> "Page":
    page = browser.new_page(**{"viewport": PROJECTOR, **options})  # type: ignore[arg-type]
    page.goto(address)
    settle(page)
    return page


def choose(page: "Page", menu: str, value: str) -> None:
    page.locator(f"select[aria-label='{menu}']").select_option(value)
    settle(page)


def press(page: "Page", name: str, role: str = "button") -> None:
    page.get_by_role(role, name=name, exact=True).click()  # type: ignore[arg-type]
    settle(page)
