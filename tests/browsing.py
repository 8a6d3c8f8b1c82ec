"""One `python app.py` and one Chromium for all browser tests, and what a person does in them."""

import shutil

import pytest
from playwright.sync_api import expect

from train.benchmarks.server import PROJECTOR, choose, chromium, press, running_app, settle

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def server():
    with running_app("--device", "cpu") as server:
        yield server


@pytest.fixture(scope="session")
def browser():
    if not shutil.which("chromium"):
        pytest.skip("Chromium is not installed")
    with chromium() as browser:
        yield browser


@pytest.fixture
def new_page(browser, server):
    """Opens the app, or a link, in a browser that shares nothing. A script error or a request elsewhere fails."""
    pages, wrong, own = [], [], (server.address, "data:", "blob:", "file:")

    def open_new(address=server.address, context=None, **options):
        pages.append(page := context.new_page() if context else browser.new_page(**{"viewport": PROJECTOR, **options}))
        page.on("pageerror", wrong.append)
        page.on("request", lambda request: request.url.startswith(own) or wrong.append(request.url))
        page.goto(address)
        settle(page)
        return page

    yield open_new
    for page in pages:
        page.close()
    assert wrong == []


@pytest.fixture(scope="session")
def warm_context(browser):
    return browser.new_context(viewport=PROJECTOR)


@pytest.fixture
def page(new_page, warm_context):
    """A new tab in a browser that has the scripts cached."""
    warm_context.set_offline(False)
    return new_page(context=warm_context)


def say(page, *lines):
    for line in lines:
        page.fill("#line", line)
        page.press("#line", "Enter")
        settle(page)


def start(page, tracker, *lines):
    press(page, "New chat")
    choose(page, "Tracker", tracker)
    say(page, *lines)


def state(page):
    rows = page.locator(".sg-state tr").all()
    values = {row.get_attribute("data-slot"): row.locator(".sg-value").inner_text() for row in rows}
    return {slot: value for slot, value in values.items() if value != "none"}


def lines(page):
    return page.locator(".bubble.user span").all_inner_texts()


def from_menu(page, button):
    page.click(".menu summary")
    page.click(button)
    settle(page)


def correct(page, slot, value):
    page.click(f"[data-correct='{slot}']")
    apply_in_dialog(page, value)


def copy_link(page):
    from_menu(page, ".menu [data-link]")
    link = page.input_value("#link input")
    page.keyboard.press("Escape")
    return link


def save(page, button, folder, menu=True):
    if menu:
        page.click(".menu summary")
    with page.expect_download() as download:
        page.click(button)
    download.value.save_as(path := folder / download.value.suggested_filename)
    return path


def apply_in_dialog(page, text):
    page.wait_for_selector("#editor[open]")
    page.fill("#editor [name=text]", text)
    page.keyboard.press("Enter")
    settle(page)


def upload(page, name, text):
    page.set_input_files("#file", {"name": name, "mimeType": "text/plain", "buffer": text.encode()})
    settle(page)


def pytest_collection_modifyitems(items):
    """Browser tests go last, since Playwright keeps an event loop running until it stops."""
    items.sort(key=lambda item: "browser" in getattr(item, "fixturenames", ()))
