"""The page's HTML templates. They escape every value unless it is marked safe."""

from pathlib import Path
from typing import Any, get_args

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from ..figures.words import node_label
from ..paths import command
from ..screen import Tab

_TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    auto_reload=False,
    trim_blocks=True,
    lstrip_blocks=True,
    undefined=StrictUndefined,
)
_TEMPLATES.filters["node"] = node_label
_STYLES = sorted(path.name for path in Path(__file__).with_name("static").glob("*.css"))
_TEMPLATES.globals |= {"command": command, "tabs": get_args(Tab), "styles": _STYLES}


def render(template: str, **values: Any) -> str:
    return _TEMPLATES.get_template(f"{template}.html").render(values)
