"""The studio's web server. It listens on 127.0.0.1, and answers its own page alone."""

import json
import sys
from collections.abc import Mapping
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from socketserver import ThreadingTCPServer
from typing import Any

from poster.errors import BadInput, PosterError
from poster.export.formats import FORMATS
from poster.studio import panel
from poster.studio.changes import Changes
from poster.studio.gallery import PICTURES, Gallery
from poster.studio.studio import Studio

HOST = "127.0.0.1"
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; "
    "img-src 'self' data: blob:; connect-src 'self'; frame-ancestors 'self'"
)
HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": POLICY,
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
PAGE = Path(__file__).with_name("page")
TYPES = {
    "html": "text/html; charset=utf-8",
    "css": "text/css; charset=utf-8",
    "js": "text/javascript; charset=utf-8",
    "json": "application/json",
    "events": "text/event-stream",
    "svg": "image/svg+xml",
    "pdf": "application/pdf",
    "png": "image/png",
    "jpg": "image/jpeg",
}
DOWNLOADS = {f"/poster.{format}": format for format in FORMATS}
GALLERY = {f"/gallery/{name}": name for name in PICTURES}
KEEP_ALIVE_SECONDS = 15
MOST_BYTES = 200_000
"""The size of the largest request, which has room for every setting at its longest."""


class Server(ThreadingTCPServer):
    """The studio's threaded server. `HTTPServer` would look up this machine's name, for half a minute on some Macs."""

    daemon_threads = True
    request_queue_size = 64  # several tabs may open at once

    def __init__(self, port: int, studio: Studio) -> None:
        # Elsewhere it frees a port that was just left. On Windows it would let two studios share one.
        self.allow_reuse_address = sys.platform != "win32"
        super().__init__((HOST, port), Handler)
        self.port: int = self.server_address[1]
        self.studio, self.gallery = studio, Gallery()
        self.page_files = {f"/{file.name}": file for file in PAGE.iterdir() if file.suffix[1:] in TYPES}
        self.page_files["/"] = PAGE / "index.html"


def listen(port: int, studio: Studio) -> Server:
    """Return a server that listens on this port, or on any free one if this one is busy."""
    try:
        return Server(port, studio)
    except OSError:
        return Server(0, studio)


class Handler(BaseHTTPRequestHandler):
    """Answers one request: for a file of the page, a view, a download or the stream of events."""

    server: Server
    timeout = 60
    disable_nagle_algorithm = True

    def handle(self) -> None:
        with suppress(ConnectionError):  # a closed tab
            super().handle()

    def do_GET(self) -> None:
        path = self.path.partition("?")[0]
        if not self._is_from_our_page(may_be_a_link=path == "/"):
            self.send_error(HTTPStatus.FORBIDDEN)
        elif file := self.server.page_files.get(path):
            self._send(file.suffix[1:], file.read_bytes())
        elif path == "/controls":
            self._send_json(panel.described())
        elif path in GALLERY and (scene := self.server.gallery.scene(GALLERY[path])):
            self._send("json", scene)
        elif path == "/events":
            self._stream_events()
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def do_POST(self) -> None:
        length = self.headers.get("Content-Length", "")
        if not self._is_from_our_page():
            self.send_error(HTTPStatus.FORBIDDEN)
        elif self.path != "/view" and self.path not in DOWNLOADS:
            self.send_error(HTTPStatus.NOT_FOUND)
        elif self.headers.get_content_type() != TYPES["json"]:  # which another site cannot send without our leave
            self.send_error(HTTPStatus.UNSUPPORTED_MEDIA_TYPE)
        elif not length.isdecimal():
            self.send_error(HTTPStatus.LENGTH_REQUIRED)
        elif float(length) > MOST_BYTES:
            self.send_error(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        else:
            self._answer(self.rfile.read(int(float(length))))

    def _is_from_our_page(self, may_be_a_link: bool = False) -> bool:
        """Return whether the request comes from the studio's own page, the address bar or a program."""
        host = self.headers.get("Host", "")
        # Another site can point its own name at 127.0.0.1; its requests then carry that name.
        if host.partition(":")[0] not in (HOST, "localhost"):
            return False
        if may_be_a_link and self.headers.get("Sec-Fetch-Dest") == "document":
            return True
        origin, site = self.headers.get("Origin"), self.headers.get("Sec-Fetch-Site")
        return origin in (None, f"http://{host}") and site in (None, "none", "same-origin")

    def _answer(self, body: bytes) -> None:
        """Answer a POST of changed controls with a preview of the poster or a file to download, or with an error."""
        studio = self.server.studio
        try:
            changes, index = _request(body)
            if format := DOWNLOADS.get(self.path):
                name, data, count = studio.download(changes, format, index)
                self._send(format, data, headers={"File-Name": name, "File-Count": str(count)})
            else:
                self._send_json(studio.view(changes))
        except PosterError as error:
            self._send_json({"error": panel.with_labels(str(error))}, HTTPStatus.BAD_REQUEST)
        except MemoryError:
            self._send_json({"error": "There is not enough memory. Try a lower DPI."}, HTTPStatus.BAD_REQUEST)

    def _send_json(self, value: object, status: HTTPStatus = HTTPStatus.OK) -> None:
        self._send("json", json.dumps(value, separators=(",", ":")).encode(), status)

    def _send(
        self, kind: str, body: bytes, status: HTTPStatus = HTTPStatus.OK, headers: Mapping[str, str] = {}
    ) -> None:
        self.send_response(status)
        for name, value in (HEADERS | {"Content-Type": TYPES[kind], **headers}).items():
            self.send_header(name, value)
        if kind != "events":
            self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def _stream_events(self) -> None:
        """Send an event each time a file is saved, until the browser closes the connection."""
        self._send("events", b"retry: 500\n\n")
        serial = 0
        while True:
            state = self.server.studio.watcher.after(serial, KEEP_ALIVE_SECONDS)
            self.wfile.write(b"data: saved\n\n" if state.serial != serial else b":\n\n")
            serial = state.serial

    def log_message(self, format: str, *args: Any) -> None:
        pass


def _request(body: bytes) -> tuple[Changes, int]:
    """Return the changes that a request holds, and the number of the file that it wants."""
    with suppress(ValueError, RecursionError, LookupError, AttributeError, TypeError):
        request = json.loads(body)
        changes, index = request["changes"], request.get("file", 0)
        if all(isinstance(value, str | bool) for value in changes.values()) and isinstance(index, int):
            return changes, index
    raise BadInput('Send JSON such as {"changes": {"paper": "A1", "hints": false}}.')
