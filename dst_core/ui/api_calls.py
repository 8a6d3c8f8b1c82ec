"""Bound what calls of `track` leave behind. Gradio holds each answer until its caller fetches it, if ever."""

import re
from contextlib import suppress

from anyio import move_on_after, sleep_forever
from cachetools import LRUCache
from pydantic_core import from_json, to_json
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from .limits import MAX_API_REQUEST, MAX_UNFETCHED

CALL = re.compile(r"(?P<root>.*/gradio_api)/(queue/join|call/(v2/)?\w+)/?")
FETCH = re.compile(r".*/gradio_api/(queue/data|call/(v2/)?\w+/(?P<id>\w+))")
COMPLETED = re.compile(rb'data: \{"msg": ?"process_completed", ?"event_id": ?"(\w+)"')
DEFAULTS = [None, "", None]  # of `track`'s arguments
CONNECTION = ("type", "asgi", "http_version", "scheme", "server", "client", "root_path", "app")
DISCARD_SECONDS = 1  # an answer that is ready comes at once


class ApiCalls:
    """Once too many answers lie unfetched, fetch the oldest in its caller's name and throw it away."""

    def __init__(self, app: ASGIApp) -> None:
        self.app, self._limited = app, RequestBodyLimitMiddleware(self._with_defaults, max_body_size=MAX_API_REQUEST)
        self._unfetched: dict[str, Scope] = {}
        self._discarded: LRUCache[str, bool] = LRUCache(10_000)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        method = scope.get("method")
        if method == "POST" and (call := CALL.fullmatch(scope["path"])):
            await self._call(call["root"], scope, receive, send)
        elif method == "GET" and (fetch := FETCH.fullmatch(scope["path"])):
            await self._fetch(fetch["id"], scope, receive, send)
        else:
            await self.app(scope, receive, send)

    async def _call(self, root: str, scope: Scope, receive: Receive, send: Send) -> None:
        headers = [(name, value) for name, value in scope["headers"] if name in (b"cookie", b"host")]
        fetching = {key: scope[key] for key in CONNECTION if key in scope}
        fetching |= {"method": "GET", "query_string": b"", "headers": headers}

        async def note_event(message: Message) -> None:
            if message.get("body", b"").startswith(b'{"event_id"'):
                event = from_json(message["body"])["event_id"]
                self._unfetched[event] = fetching | {"path": f"{root}/call/track/{event}"}
            await send(message)

        await self._limited(scope, receive, note_event)
        while len(self._unfetched) > MAX_UNFETCHED:
            await self._discard(next(iter(self._unfetched)))

    async def _with_defaults(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Given too few arguments, Gradio fails and writes them, chat and all, to the log."""
        body = await Request(scope, receive).body()
        with suppress(ValueError, TypeError, KeyError):  # Gradio says what is wrong with any other body
            call = from_json(body)
            call["data"] += DEFAULTS[len(call["data"]) :]
            body = to_json(call)
        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        await self.app(scope, receive_again, send)

    async def _fetch(self, event: str | None, scope: Scope, receive: Receive, send: Send) -> None:
        if event in self._discarded:
            await JSONResponse({"detail": "the answer lay unfetched too long; call again"}, 410)(scope, receive, send)
            return

        async def note_delivery(message: Message) -> None:
            body = message.get("body", b"")
            if completed := COMPLETED.match(body):
                self._unfetched.pop(completed[1].decode(), None)
            elif event and body.startswith((b"event: complete", b"event: error")):
                self._unfetched.pop(event, None)
            await send(message)

        await self.app(scope, receive, note_delivery)

    async def _discard(self, event: str) -> None:
        self._discarded[event], scope = True, self._unfetched.pop(event)
        with move_on_after(DISCARD_SECONDS), suppress(Exception):  # it may have gone with another of its session
            await self.app(scope, _stay_connected, _ignore)


async def _stay_connected() -> Message:
    await sleep_forever()
    raise AssertionError


async def _ignore(message: Message) -> None:
    pass
