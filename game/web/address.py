"""Reads and rewrites the page's address."""

from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import window

from ..player import address as options
from ..player.address import Address, Options
from .dom import loader, plain


def read() -> Address:
    pairs = window.URLSearchParams.new(window.location.search).entries()
    return options.read(((name, value) for name, value in pairs), list(loader.languages))


def link(chosen: Options, fragment: str = "") -> str:
    url = window.URL.new(window.location.href)
    url.search, url.hash = window.URLSearchParams.new(plain(chosen)).toString(), fragment
    return str(url.href)


def rewrite(chosen: Options, fragment: str = "") -> None:
    with suppress(JsException):  # a sandboxed frame may be refused
        window.history.replaceState(None, "", link(chosen, fragment))
