"""Save a figure as a picture, through Kaleido, which draws it in a Chrome that is installed on the machine."""

from pathlib import Path
from typing import Any

from ..errors import InputError
from ..writing import replace_file

FORMATS = ("svg", "png", "pdf")
WIDTH, HEIGHT = 960, 480  # for a figure that states no size
INSTALL = "run `pip install kaleido`, and then `plotly_get_chrome` unless Chrome or Chromium is installed"


def write_picture(figure: dict[str, Any], path: Path, scale: float) -> None:
    kind, layout = path.suffix.lower().removeprefix("."), figure["layout"]
    if kind not in FORMATS:
        raise InputError(f"{path}: a picture's name ends in {' or '.join(f'.{one}' for one in FORMATS)}")
    try:
        from kaleido import calc_fig_sync
        from kaleido.errors import ChromeNotFoundError
    except ImportError:
        raise InputError(f"saving a picture needs Kaleido: {INSTALL}") from None
    size = {"width": layout.get("width", WIDTH), "height": layout.get("height", HEIGHT)}
    options = {"format": kind, "scale": scale if kind == "png" else 1, **size}
    try:  # MathJax would be fetched from another host, and would read a user's dollar signs
        picture = calc_fig_sync(figure, options, kopts={"mathjax": False})
    except ChromeNotFoundError:
        raise InputError(f"saving a picture needs Chrome: {INSTALL}") from None
    replace_file(path, lambda draft: draft.write_bytes(picture))
