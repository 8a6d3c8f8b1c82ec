"""As much of the Hub's HTTP API as publishing a Space needs, on the loopback interface."""

import json
from base64 import b64decode
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread


@contextmanager
def serving(respond):
    """`respond(method, path, body)` gives a status and JSON, or None to drop the connection."""

    class Handler(BaseHTTPRequestHandler):
        def handle_any(self):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            if (answer := respond(self.command, self.path, body)) is None:
                return
            content = json.dumps(answer[1]).encode()
            self.send_response(answer[0])
            self.send_header("Content-Type", "application/json")
            self.send_header("Content-Length", str(len(content)))
            if answer[0] == 404:
                self.send_header("X-Error-Code", "RepoNotFound")
            self.end_headers()
            self.wfile.write(content)

        do_GET = do_POST = do_HEAD = handle_any

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


class Hub:
    """It holds at most one Space, `me/demo`."""

    def __init__(self):
        self.address, self.settings, self.files, self.secrets, self.changes = "", None, {}, {}, []
        self.drops = False

    def respond(self, method, path, body):
        path = path.partition("?")[0]
        if self.drops:
            return None
        if method == "GET":
            if self.settings is None:
                return 404, {"error": "Repository not found"}
            siblings = [{"rfilename": name} for name in self.files]
            return 200, {"id": "me/demo", "private": self.is_private, "siblings": siblings, "sha": "0" * 40}
        if path.endswith("/validate-yaml"):
            return 200, {}
        if "/preupload/" in path:
            modes = {"uploadMode": "regular", "shouldIgnore": False}
            return 200, {"files": [{"path": file["path"], **modes} for file in json.loads(body)["files"]]}
        self.changes.append(path.split("/")[-2 if "/commit/" in path else -1])
        if path.endswith("/repos/create"):
            self.settings = json.loads(body)
            return 200, {"url": f"{self.address}/spaces/me/demo"}
        if path.endswith("/secrets"):
            self.secrets[json.loads(body)["key"]] = json.loads(body)["value"]
            return 200, {}
        files = [line["value"] for line in map(json.loads, body.splitlines()) if line["key"] == "file"]
        self.files |= {file["path"]: b64decode(file["content"]) for file in files}
        return 200, {"commitUrl": f"{self.address}/spaces/me/demo/commit/{'1' * 40}", "commitOid": "1" * 40}

    @property
    def is_private(self):
        return self.settings.get("private") or self.settings.get("visibility") == "private"
