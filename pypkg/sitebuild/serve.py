"""Serves a built site on this machine."""

import os
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from .project import BuildError, say

HOST = "127.0.0.1"
_USUAL_PORT = 8000


class SiteHandler(SimpleHTTPRequestHandler):
    # Not left to the system's list, which is wrong about these on some machines.
    extensions_map = {  # noqa: RUF012 (as the base class declares it)
        ".css": "text/css",
        ".html": "text/html; charset=utf-8",
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".txt": "text/plain; charset=utf-8",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
    }

    def handle(self) -> None:
        with suppress(ConnectionError):  # A tab was closed in mid-download.
            super().handle()

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        """The address should stay the last thing on the screen."""


class SiteServer(ThreadingHTTPServer):
    # A browser opens more connections at once than the default of five.
    request_queue_size = 64
    # On Windows this option lets a second server bind a port that is in use.
    allow_reuse_address = os.name != "nt"


def serve(folder: Path, port: int | None) -> None:
    with _listen(folder, port) as server:
        say(f"Serving http://localhost:{server.server_port}/ (Ctrl+C stops it)")
        with suppress(KeyboardInterrupt):
            server.serve_forever()


def _listen(folder: Path, port: int | None) -> SiteServer:
    handler = partial(SiteHandler, directory=str(folder))
    try:
        return SiteServer((HOST, _USUAL_PORT if port is None else port), handler)
    except (OSError, OverflowError) as error:
        if port is None:
            return _listen(folder, 0)
        raise BuildError(f"cannot serve on port {port}: {error}") from None
