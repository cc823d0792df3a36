"""Serves a built site from memory, on loopback only."""

import sys
import zlib
from collections.abc import Mapping
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from socketserver import TCPServer
from urllib.parse import urlsplit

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

    def __init__(self, port: int) -> None:
        self.files: Mapping[str, bytes] = {}
        try:
            super().__init__(("127.0.0.1", port), _Handler)
        except (OSError, OverflowError) as error:
            cause = getattr(error, "strerror", None) or "it must be 0 to 65535"
            message = f"port {port} is not available ({cause}). Choose another with --port N."
            raise CommandError(message) from error
        self.address = f"http://127.0.0.1:{self.server_port}/"

    def server_bind(self) -> None:
        """HTTPServer's own also looks up the machine's name, which stalls some Macs for 30 s."""
        TCPServer.server_bind(self)
        self.server_port = self.server_address[1]

    def handle_error(self, request: object, client_address: object) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a closed tab is no news
            raise


class _Handler(BaseHTTPRequestHandler):
    server: Server

    def do_GET(self) -> None:
        self.wfile.write(self.do_HEAD())

    def do_HEAD(self) -> bytes:
        name = urlsplit(self.path).path.removeprefix("/") or "index.html"
        if name not in self.server.files:
            self.send_error(HTTPStatus.NOT_FOUND)
            return b""
        body = self.server.files[name]
        etag = f'"{zlib.crc32(body):x}"'
        unchanged = self.headers["If-None-Match"] == etag
        self.send_response(HTTPStatus.NOT_MODIFIED if unchanged else HTTPStatus.OK)
        self.send_header("Content-Type", content_type(name))
        self.send_header("Content-Length", str(len(body)))
        self.send_header("ETag", etag)
        self.send_header("Cache-Control", "max-age=600" if "/" in name else "no-cache")
        self.send_header("Access-Control-Allow-Origin", "*")  # for scripts-only sandboxes
        self.end_headers()
        return b"" if unchanged else body

    def log_message(self, format: str, *args: object) -> None:
        """Stay quiet."""
