"""Take the manual's screenshots of the running app, and the README's animation."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PIL import Image, ImageDraw, PngImagePlugin

from dst_core.paths import HOME
from dst_core.writing import writing

from ..benchmarks.server import choose, chromium, open_page, press, running_app, settle

if TYPE_CHECKING:
    from playwright.sync_api import Locator, Page

MANUAL = HOME / "docs" / "images"
MAKER = "Slotgraph"
MARK = f"Software\0{MAKER}".encode()  # as a PNG holds it
LINES, SENDER = ("Book a table at The Salty Badger", "I need a taxi to the restaurant"), "restaurant-name"
POINTER = "#e0561c"


class Frame(NamedTuple):
    picture: Image.Image
    milliseconds: int


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--out", type=Path, default=Path("docs/images"), metavar="DIR", help="default: %(default)s")
    parser.add_argument("--force", action="store_true", help="replace pictures that this verb did not take")


def shoot(part: "Page | Locator", style: str = "") -> Image.Image:
    return Image.open(BytesIO(part.screenshot(animations="disabled", style=style))).convert("RGB")


def shoot_turn(page: "Page") -> Image.Image:
    """Once the effects of cuts, which follow the turn, are in."""
    page.wait_for_function("() => !document.querySelector('[data-cut]') || document.querySelector('[data-effect]')")
    page.mouse.move(0, 0)
    return shoot(page)


def take_pictures(page: "Page") -> Iterator[tuple[str, Image.Image]]:
    yield "page", shoot_turn(page)
    choose(page, "Lesson", "same-day")
    press(page, "Reveal")
    yield "lesson", shoot_turn(page)
    page.set_viewport_size({"width": 1280, "height": 2200})
    press(page, "Results", "tab")
    for plot in page.locator("[role=tabpanel] [data-figure]:visible").all():
        figure = plot.locator("xpath=ancestor::figure")
        yield str(plot.get_attribute("data-figure")), shoot(figure, "figure button { visibility: hidden }")


def point_at(picture: Image.Image, button: "Locator") -> Image.Image:
    """A screenshot has no pointer, so a ring shows where the click goes."""
    marked = picture.copy()
    if box := button.bounding_box():
        corners = box["x"] - 6, box["y"] - 6, box["x"] + box["width"] + 6, box["y"] + box["height"] + 6
        ImageDraw.Draw(marked).rounded_rectangle(corners, 12, outline=POINTER, width=4)
    return marked


def film_cut(page: "Page") -> Iterator[Frame]:
    """A name is typed, crosses an edge, and is lost when that edge is cut."""
    press(page, "New chat")
    for line in LINES:
        for end in (*range(3, len(line), 3), len(line)):
            page.fill("#line", line[:end])
            yield Frame(shoot(page), 500 if end == len(line) else 100)
        page.press("#line", "Enter")
        settle(page)
        yield Frame(shoot_turn(page), 3000 if line == LINES[-1] else 1800)
    button = page.locator(f"[data-cut={SENDER}]")
    yield Frame(point_at(shoot(page), button), 1200)
    button.click()
    settle(page)
    yield Frame(shoot_turn(page), 4500)


def save_animation(frames: Sequence[Frame], path: Path) -> None:
    """One palette without dithering, so that a frame stores only what changed. The longest frames choose it."""
    width, height = frames[0].picture.size
    stills = [frame.picture for frame in frames if frame.milliseconds > 1000]
    sheet = Image.new("RGB", (width, height * len(stills)))
    for index, still in enumerate(stills):
        sheet.paste(still, (0, height * index))
    palette = sheet.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=1)
    first, *rest = (frame.picture.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    durations = [frame.milliseconds for frame in frames]
    first.save(path, save_all=True, append_images=rest, duration=durations, loop=0, optimize=True, comment=MARK)


def is_ours(path: Path) -> bool:
    return path.resolve().parent == MANUAL or (path.is_file() and MARK in path.read_bytes())


def run(args: Namespace) -> None:
    with running_app() as server, chromium() as browser:
        pictures = dict(take_pictures(open_page(browser, server.address)))
        frames = list(film_cut(open_page(browser, server.address)))
    names, mark = ["demo.gif", *(f"{name}.png" for name in pictures)], PngImagePlugin.PngInfo()
    mark.add_text("Software", MAKER)
    with writing(*(args.out / name for name in names), force=args.force, ours=is_ours) as (animation, *drafts):
        save_animation(frames, animation)
        for draft, picture in zip(drafts, pictures.values(), strict=True):
            picture.save(draft, pnginfo=mark, optimize=True)
    print(f"{args.out}: written")
