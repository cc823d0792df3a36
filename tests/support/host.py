"""A host on loopback that behaves like GitHub Pages, and can be slow or faulty on request."""

import gzip
import lzma
import threading
import time
import zlib
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple
from urllib.parse import urlsplit

from black_peter.server import content_type

FOLDER = "/games/black-peter/"
COMPRESSED = ("text/", "image/svg", "application/wasm", "application/json", "application/manifest")
CHUNK = 16_384
ERROR_PAGE = b'<!doctype html><title>Back soon</title><link rel="icon" href="data:,">'


class Link(NamedTuple):
    """One line that all connections share."""

    bits_per_second: float
    latency: float


class Hit(NamedTuple):
    path: str
    status: int
    size: int


class Host(ThreadingHTTPServer):
    request_queue_size = 64
    _ports: set[int] = set()

    def __init__(self, files: Mapping[str, bytes], link: Link | None = None) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        while self.server_port in self._ports:  # a browser would remember that origin
            self.server_close()
            super().__init__(("127.0.0.1", 0), _Handler)
        self._ports.add(self.server_port)
        self.files, self.link = files, link
        self.url = f"http://127.0.0.1:{self.server_port}{FOLDER}"
        self.hits: list[Hit] = []
        # For a part of a name: "missing", "cut", "stall", or with status 200 "half" or "html".
        self.faults: dict[str, str] = {}
        self.types: dict[str, str] = {}  # for a part of a name, a wrong Content-Type
        self.moved_to = ""  # every request is redirected there, as to a custom domain
        self.mends_on_reload = False  # the faults end when the page is next asked for
        self.release = threading.Event()  # lets stalled downloads go on
        self.stopped = False
        self._line, self._line_free_at = threading.Lock(), 0.0
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self) -> None:
        if not self.stopped:
            self.stopped = True
            self.release.set()
            self.shutdown()
            self.server_close()

    def type_of(self, name: str) -> str:
        return content_type(name)

    def encode(self, name: str, content: bytes) -> tuple[bytes, dict[str, str]]:
        """The body to send, and the headers that say how to read it."""
        is_compressed = content_type(name).startswith(COMPRESSED)
        return packed(name, content), {"Content-Encoding": "gzip"} if is_compressed else {}

    def wait_for_line(self, size: int) -> None:
        if self.link:
            with self._line:
                start = max(self._line_free_at, time.monotonic() - 0.005)
                done = self._line_free_at = start + size * 8 / self.link.bits_per_second
            time.sleep(max(0, done - time.monotonic()))


class UnpackedHost(Host):
    """Answers as the service worker does for a returning player, so the page unpacks nothing."""

    def type_of(self, name: str) -> str:
        return content_type(name.removesuffix(".xz"))

    def encode(self, name: str, content: bytes) -> tuple[bytes, dict[str, str]]:
        if not name.endswith(".xz"):
            return content, {}
        # A sandboxed frame sees only the headers that are exposed.
        return _unpacked(content), {"Unpacked": "1", "Access-Control-Expose-Headers": "Unpacked"}


_unpacked = lru_cache(lzma.decompress)


@lru_cache(maxsize=500)
def packed(name: str, content: bytes) -> bytes:
    return gzip.compress(content, 6) if content_type(name).startswith(COMPRESSED) else content


class _Handler(BaseHTTPRequestHandler):
    server: Host
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self) -> None:
        with suppress(ConnectionError):
            super().handle()

    def do_HEAD(self) -> None:
        self.do_GET()

    def do_GET(self) -> None:
        host, path = self.server, urlsplit(self.path).path
        name = path.removeprefix(FOLDER) or "index.html"
        if host.mends_on_reload and name == "index.html":
            host.faults = {}
        fault = next((kind for part, kind in host.faults.items() if part in name), None)
        if host.stopped:  # also on connections that were kept alive
            self.close_connection = True
            return
        time.sleep(host.link.latency if host.link else 0)
        if host.moved_to:
            self._redirect(host.moved_to + self.path.removeprefix(FOLDER))
            return
        if name not in host.files or fault == "missing":
            host.hits.append(Hit(path, 404, 0))
            self.send_error(404)
            return
        content = host.files[name]
        if fault == "half":
            content = content[: len(content) // 2]
        elif fault == "html":
            name, content = "error.html", ERROR_PAGE
        body, encoding = host.encode(name, content)
        wrong_type = next((kind for part, kind in host.types.items() if part in name), None)
        etag = f'"{zlib.crc32(body):x}"'
        status = 304 if self.headers["If-None-Match"] == etag else 200
        host.hits.append(Hit(path, status, len(body) if status == 200 else 0))
        self.send_response(status)
        self.send_header("Content-Type", wrong_type or host.type_of(name))
        self.send_header("Content-Length", str(len(body)))
        self.send_header("ETag", etag)
        self.send_header("Cache-Control", "max-age=600")
        self.send_header("Access-Control-Allow-Origin", "*")
        for header in encoding.items():
            self.send_header(*header)
        self.end_headers()
        if status == 200 and self.command == "GET":
            self._send(body[: len(body) // 2])
            if fault == "stall":
                host.release.wait()
            self.close_connection = fault == "cut"
            self._send(b"" if fault == "cut" else body[len(body) // 2 :])

    def _redirect(self, address: str) -> None:
        self.send_response(301)
        self.send_header("Location", address)
        self.send_header("Content-Length", "0")
        self.send_header("Access-Control-Allow-Origin", "*")
        self.end_headers()

    def _send(self, body: bytes) -> None:
        if not self.server.link:
            self.wfile.write(body)
            return
        for start in range(0, len(body), CHUNK):
            self.server.wait_for_line(len(body[start : start + CHUNK]))
            self.wfile.write(body[start : start + CHUNK])

    def log_message(self, format: str, *args: object) -> None:
        """Stay quiet."""
