"""The Gradio app: one HTML component that sends events, and the `track` endpoint."""

import json
from collections.abc import Awaitable, Callable
from secrets import compare_digest
from typing import Any

import gradio as gr
from anyio import CapacityLimiter, to_thread
from starlette.middleware import Middleware
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.responses import JSONResponse

from ..chat import MAX_LINE
from .api import track_endpoint
from .api_calls import ApiCalls
from .assets import STATIC, assets_folder, assets_mount
from .events import answer, refusal
from .guard import Guard
from .lanes import Busy
from .limits import MAX_API_CALLS, MAX_EVENTS, MAX_REQUEST, MAX_UPLOAD
from .login import Login
from .shelf import Shelf
from .templating import render


def _event_handler(shelf: Shelf) -> Callable[[Any], Awaitable[JSONResponse]]:
    """Events skip Gradio's queue, which has one bound for all trackers and sends its answers by polling."""
    threads = CapacityLimiter(MAX_EVENTS)

    async def event(sent: Any) -> JSONResponse:
        if not threads.available_tokens:
            return JSONResponse(refusal(Busy()))
        return await to_thread.run_sync(lambda: JSONResponse(answer(shelf, sent)), limiter=threads)

    return event


def build_app(shelf: Shelf, has_login: bool) -> gr.Blocks:
    assets, options = assets_folder(), json.dumps({"hasLogin": has_login})
    with gr.Blocks(title="Slotgraph", analytics_enabled=False, fill_width=True) as app:
        gr.HTML(
            render("shell", max_line=MAX_LINE, max_upload=MAX_UPLOAD),
            head=render("head", assets=assets),
            js_on_load=f"import(new URL('{assets}/host.js', document.baseURI)).then(({{ host }}) => host({options}))",
            server_functions=[_event_handler(shelf)],
            apply_default_css=False,
        )
        gr.api(track_endpoint(shelf), api_name="track", concurrency_limit=2)
    app.queue(max_size=MAX_API_CALLS, api_open=False)
    return app


def launch(shelf: Shelf, host: str, port: int, password: str = "", open_browser: bool = False) -> str:
    """Serve from a background thread, and return the address."""

    def admit(_name: str, given: str) -> bool:
        return compare_digest(given.encode(), password.encode())

    middleware = [Middleware(Guard), Middleware(RequestBodyLimitMiddleware, max_body_size=MAX_REQUEST)]
    middleware += [Middleware(Login), Middleware(ApiCalls)]
    _, address, _ = build_app(shelf, bool(password)).launch(
        server_name=host,
        server_port=port,
        auth=admit if password else None,
        auth_message="Slotgraph: enter any user name, and the password that you were given.",
        app_kwargs={"routes": [assets_mount()], "middleware": middleware},
        theme=gr.themes.Base(font=[gr.themes.Font("sans-serif")], font_mono=[gr.themes.Font("monospace")]),
        favicon_path=STATIC / "icon.svg",
        inbrowser=open_browser,
        prevent_thread_lock=True,
        quiet=True,
        share=False,
        footer_links=[],
        run_history=False,
        enable_monitoring=False,
        ssr_mode=False,
        mcp_server=False,
        pwa=False,
        state_session_capacity=2,  # nothing here uses a session's state, and each keeps its last call's body
    )
    return address
