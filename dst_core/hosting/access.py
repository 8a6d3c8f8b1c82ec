"""Where the server listens, and who may come in."""

import os
import socket
from ipaddress import ip_address
from secrets import token_urlsafe

from ..errors import InputError


def check_port(host: str, port: int) -> str:
    """The address that the host stands for. It is tried before the models load, so that the answer comes at once."""
    try:
        with socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET) as listener:
            return listener.getsockname()[0]
    except (OSError, OverflowError) as error:
        cause = str(getattr(error, "strerror", error)).partition(" (while")[0].lower()
        raise InputError(f"cannot listen on {host}, port {port}: {cause}; choose another --port or --host") from None


def choose_password(address: str, given: str, *, open_to_all: bool) -> str:
    """A server that other machines can reach gets a password. A Space has the Hub in front of it."""
    if given and open_to_all:
        raise InputError("--no-password contradicts --password or SLOTGRAPH_PASSWORD; drop one")
    if given or open_to_all or "SPACE_ID" in os.environ or ip_address(address).is_loopback:
        return given
    return token_urlsafe(9)
