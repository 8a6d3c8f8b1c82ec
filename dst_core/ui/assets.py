"""The page's scripts and styles, and plotly.js from its package, so that no request goes to another host."""

from functools import cache
from hashlib import blake2b
from importlib.metadata import version
from pathlib import Path

from starlette.middleware.gzip import GZipMiddleware
from starlette.routing import Mount
from starlette.staticfiles import StaticFiles

from ..paths import PACKAGE

STATIC = Path(__file__).with_name("static")
FIGURES_STATIC = PACKAGE / "figures" / "static"


@cache
def assets_folder() -> str:
    """A relative address that changes with the contents, so that no browser keeps an old file."""
    files = sorted([*STATIC.iterdir(), *FIGURES_STATIC.iterdir()])
    contents = [version("plotly").encode(), *map(Path.read_bytes, files)]
    return f"slotgraph/{blake2b(b''.join(contents), digest_size=6).hexdigest()}"


def assets_mount() -> Mount:
    files = StaticFiles(directory=STATIC, packages=[("dst_core.figures", "static"), ("plotly", "package_data")])
    return Mount("/slotgraph/{version}", GZipMiddleware(files, compresslevel=1))  # quicker than Gradio's Brotli
