"""Draws a link as a QR code, with a library that is fetched when it is first needed."""

from pyscript import js_import, window

from .dom import loader, plain

# Version 25 has 117 squares across. A phone cannot read a finer code from across a room.
MAX_LENGTH = 1273  # the bytes that it holds


async def drawing(link: str) -> str:
    """Return an SVG, or "" if the link is too long. Raise JsException without the library."""
    if len(link) > MAX_LENGTH:
        return ""
    address = window.URL.new(f"{loader.game}qr-code.js", window.location.href).href
    (library,) = await js_import(address)
    return str(library.renderSVG(link, plain({"border": 4, "boostEcc": True, "pixelSize": 1})))
