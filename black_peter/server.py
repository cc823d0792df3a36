"""Serves a built site on loopback only."""

import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from socketserver import TCPServer

from .console import CommandError

# Not left to the system's table, which differs between machines.
TYPES = {
    "css": "text/css",
    "html": "text/html",
    "jpg": "image/jpeg",
    "js": "text/javascript",
    "json": "application/json",
    "mjs": "text/javascript",
    "png": "image/png",
    "svg": "image/svg+xml",
    "txt": "text/plain; charset=utf-8",
    "wasm": "application/wasm",
    "webmanifest": "application/manifest+json",
    "woff2": "font/woff2",
    "xz": "application/x-xz",
    "zip": "application/zip",
}


def content_type(name: str) -> str:
    return TYPES.get(name.rpartition(".")[2], "application/octet-stream")


class Server(ThreadingHTTPServer):
    allow_reuse_address = sys.platform != "win32"  # there it would hide a busy port
    request_queue_size = 64

    def __init__(self, port: int, folder: str) -> None:
        try:
            super().__init__(("127.0.0.1", port), partial(_Handler, directory=folder))
        except (OSError, OverflowError) as error:
            cause = getattr(error, "strerror", None) or "it must be 0 to 65535"
            message = f"port {port} is not available ({cause}). Choose another with --port N."
            raise CommandError(message) from error
        self.address = f"http://127.0.0.1:{self.server_port}/"

    def server_bind(self) -> None:
        """Bind without looking up the machine's name, which stalls some Macs for 30 s."""
        TCPServer.server_bind(self)
        self.server_port = self.server_address[1]

    def handle_error(self, request: object, client_address: object) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a closed tab is no news
            raise


class _Handler(SimpleHTTPRequestHandler):
    def guess_type(self, path: object) -> str:
        return content_type(str(path))

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")  # so that an edit shows at once
        self.send_header("Access-Control-Allow-Origin", "*")  # for scripts-only sandboxes
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        """Stay quiet."""
