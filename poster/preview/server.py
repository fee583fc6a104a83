"""The preview's web server. It listens on 127.0.0.1, and serves its page, the drawing and news of changes."""

import json
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from poster.preview.watcher import Watcher

HOST = "127.0.0.1"
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; "
    "img-src 'self' data:; font-src data:; connect-src 'self'"
)
ASSETS = {
    "/": ("preview.html", "text/html"),
    "/preview.js": ("preview.js", "text/javascript"),
    "/preview.css": ("preview.css", "text/css"),
}
KEEP_ALIVE_SECONDS = 15


class Server(ThreadingHTTPServer):
    def __init__(self, port: int, watcher: Watcher) -> None:
        super().__init__((HOST, port), Handler)
        self.watcher = watcher


def listen(port: int, watcher: Watcher) -> Server:
    """On this port if it can be had, else on any free one."""
    try:
        return Server(port, watcher)
    except OSError:
        return Server(0, watcher)


class Handler(BaseHTTPRequestHandler):
    server: Server

    def handle(self) -> None:
        with suppress(ConnectionError):  # a closed tab
            super().handle()

    def do_GET(self) -> None:
        path = self.path.partition("?")[0]
        # Another site can point its own name at 127.0.0.1; its requests then carry that name.
        if self.headers.get("Host", "").partition(":")[0] not in (HOST, "localhost"):
            self.send_error(HTTPStatus.FORBIDDEN)
        elif path in ASSETS:
            name, kind = ASSETS[path]
            self._send(kind, Path(__file__).with_name(name).read_bytes())
        elif path == "/poster.svg" and self.server.watcher.state.svg:
            self._send("image/svg+xml", self.server.watcher.state.svg)
        elif path == "/events":
            self._stream_events()
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def _send(self, kind: str, body: bytes) -> None:
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", f"{kind}; charset=utf-8")
        self.send_header("Cache-Control", "no-store")
        self.send_header("Content-Security-Policy", POLICY)
        self.send_header("Cross-Origin-Resource-Policy", "same-origin")
        self.end_headers()
        self.wfile.write(body)

    def _stream_events(self) -> None:
        self._send("text/event-stream", b"retry: 500\n\n")
        serial = 0
        while True:
            state = self.server.watcher.after(serial, KEEP_ALIVE_SECONDS)
            news = {key: value for key, value in state._asdict().items() if key != "svg"}
            self.wfile.write(f"data: {json.dumps(news)}\n\n".encode() if state.serial != serial else b":\n\n")
            serial = state.serial

    def log_message(self, format: str, *args: Any) -> None:
        pass
