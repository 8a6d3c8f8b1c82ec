"""Take the manual's screenshots of the running app."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from PIL import Image, PngImagePlugin

from dst_core.paths import HOME
from dst_core.writing import writing

from ..benchmarks.server import choose, chromium, open_page, press, running_app

MANUAL = HOME / "docs" / "images"
MAKER = "Slotgraph"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--out", type=Path, default=Path("docs/images"), metavar="DIR", help="default: %(default)s")
    parser.add_argument("--force", action="store_true", help="replace pictures that this verb did not take")


def take_pictures() -> Iterator[tuple[str, bytes]]:
    with running_app() as server, chromium() as browser:
        page = open_page(browser, server.address)

        def shoot() -> bytes:
            page.wait_for_selector("[data-effect]")
            page.mouse.move(0, 0)
            return page.screenshot()

        yield "page", shoot()
        choose(page, "Lesson", "same-day")
        press(page, "Reveal")
        yield "lesson", shoot()
        page.set_viewport_size({"width": 1280, "height": 2200})
        press(page, "Results", "tab")
        for plot in page.locator("[role=tabpanel] [data-figure]:visible").all():
            yield str(plot.get_attribute("data-figure")), plot.screenshot()


def is_ours(path: Path) -> bool:
    return path.resolve().parent == MANUAL or (path.is_file() and f"Software\0{MAKER}".encode() in path.read_bytes())


def run(args: Namespace) -> None:
    pictures, mark = dict(take_pictures()), PngImagePlugin.PngInfo()
    mark.add_text("Software", MAKER)
    with writing(*(args.out / f"{name}.png" for name in pictures), force=args.force, ours=is_ours) as drafts:
        for draft, picture in zip(drafts, pictures.values(), strict=True):
            Image.open(BytesIO(picture)).save(draft, pnginfo=mark, optimize=True)
    print(f"{args.out}: written")
