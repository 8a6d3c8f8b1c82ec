"""The families. Only their configs are imported at once, since a network brings in torch or transformers."""

from functools import reduce
from importlib import import_module
from operator import or_
from types import ModuleType
from typing import TYPE_CHECKING, Annotated

from pydantic import Field

from .family import Family, FamilyConfig

# A folder in `families/`, and the class in its `config.py`.
_CONFIG_NAMES = {
    "relay": "RelayConfig",
    "gpt2": "Gpt2Config",
    "sst": "SstConfig",
}


def family_module(family: str, module: str) -> ModuleType:
    return import_module(f"{__package__}.families.{family}.{module}")


CONFIGS: dict[str, type[FamilyConfig]] = {
    family: getattr(family_module(family, "config"), name) for family, name in _CONFIG_NAMES.items()
}
FAMILIES: dict[str, Family] = {family: config.about for family, config in CONFIGS.items()}

if TYPE_CHECKING:
    ModelConfig = FamilyConfig
else:
    ModelConfig = Annotated[reduce(or_, CONFIGS.values()), Field(discriminator="family")]
