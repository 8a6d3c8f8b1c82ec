"""SGD's `schema.json`, which MultiWOZ 2.2 shares, and how that layout names slots and values."""

from typing import Any

from pydantic import BaseModel, TypeAdapter, ValidationError

from ..errors import InputError, first_problem

YES_NO = {"True": "yes", "False": "no"}


class ServiceSlot(BaseModel):
    name: str
    description: str = ""
    is_categorical: bool = False
    possible_values: list[str] = []


class Service(BaseModel):
    service_name: str
    slots: list[ServiceSlot] = []


def domain_name(service: str) -> str:
    return service.lower().replace("-", "_")


def describes_services(content: Any) -> bool:
    return isinstance(content, list) and bool(content) and isinstance(content[0], dict) and "service_name" in content[0]


def read_services(content: Any, source: str) -> dict[str, Service]:
    try:
        services = TypeAdapter(list[Service]).validate_python(content)
    except ValidationError as error:
        raise InputError(f"{source}: {first_problem(error)}") from None
    return {domain_name(service.service_name): service for service in services}
