"""What Gradio's login lacks for a class: slow guessing, and a way out that affects one student alone."""

from secrets import token_hex
from time import monotonic

from anyio import sleep
from cachetools import LRUCache
from starlette.datastructures import MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from .limits import FREE_GUESSES, GUESS_SECONDS, LONGEST_LOGIN_WAIT

LEFT = "slotgraph-left"  # a cookie that changes at each logout, by which `host.js` knows to forget the chat


class Login:
    """Only wrong passwords count against an address, since a whole class may share one."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app
        self._clear_at: LRUCache[str, float] = LRUCache(10_000)  # when an address's wrong guesses are all forgiven

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        route = scope["path"].rstrip("/").rpartition("/")[2] if scope["type"] == "http" else ""
        if route == "login" and scope["method"] == "POST":
            await self._log_in(scope, receive, send)
        elif route == "logout":
            await self._log_out(scope, receive, send)
        else:
            await self.app(scope, receive, send)

    async def _log_in(self, scope: Scope, receive: Receive, send: Send) -> None:
        """A guess is charged before it is tried and refunded if right, so that many at once gain nothing."""
        address, now = (scope.get("client") or [""])[0], monotonic()
        clear_at = max(self._clear_at.get(address, now), now) + GUESS_SECONDS
        wait = clear_at - now - FREE_GUESSES * GUESS_SECONDS
        if wait > LONGEST_LOGIN_WAIT:
            refusal = {"detail": "Too many wrong passwords. Try again in a minute."}
            await JSONResponse(refusal, 429, {"Retry-After": "60"})(scope, receive, send)
            return
        self._clear_at[address] = clear_at

        async def refund_if_right(message: Message) -> None:
            if message["type"] == "http.response.start" and message["status"] == 200:
                self._clear_at[address] = self._clear_at.get(address, 0) - GUESS_SECONDS
            await send(message)

        await sleep(max(wait, 0))
        await self.app(scope, receive, refund_if_right)

    async def _log_out(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Left to itself, Gradio logs out everyone who chose the same name."""

        async def mark_leaving(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).append("Set-Cookie", f"{LEFT}={token_hex(8)}; Path=/; SameSite=Lax")
            await send(message)

        await self.app({**scope, "query_string": b"all_session=false"}, receive, mark_leaving)
