"""The pictures. A drawing may use the characters' parts, and the build copies those into it."""

import re
from collections import ChainMap
from collections.abc import Iterable, Mapping
from copy import deepcopy
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from .bundles import GAMES
from .console import CommandError
from .folder import listed
from .runtime import Files

SVG = "http://www.w3.org/2000/svg"
FONT = "@fontsource-variable/nunito/files/nunito-latin-wght-normal.woff2"
SHARED_PARTS = ("characters/*.svg", "art/peter.svg", "art/parts/*.svg")

ElementTree.register_namespace("", SVG)


def pictures(sources: Path, packages: Path) -> Files:
    """Return the files of the site's art folder: the shared ones, and each game's own."""
    files = drawings(sources)
    files |= {path.name: path.read_bytes() for path in listed(sources, "static/art/*.png")}
    files |= {path.name: path.read_bytes() for path in listed(sources, f"{GAMES}/*/art/*.png")}
    peter = files["peter.svg"].decode().replace("<svg", '<svg width="100" height="130"')
    disc = '<circle cx="50" cy="47" r="50" fill="#ffd25e"/>'
    icon = f'<svg xmlns="{SVG}" viewBox="0 -3 100 100">{disc}{peter}</svg>'
    return files | {"icon.svg": icon.encode(), "nunito.woff2": (packages / FONT).read_bytes()}


def drawings(sources: Path) -> Files:
    """Return each drawing by its file's name, complete with all that it uses."""
    static, files = sources / "static", Files()
    shared = _parts(listed(static, *SHARED_PARTS))
    for folder in (static / "art", *listed(sources, f"{GAMES}/*/art")):
        parts = ChainMap(shared, _parts(listed(folder, "parts/*.svg")))
        # Cards come first, because the other drawings may show them.
        for path in listed(folder, "cards/*.svg") + listed(folder, "*.svg"):
            if path.name in files:
                raise CommandError(f"Two pictures are called {path.name}. Rename {path}.")
            files[path.name] = _completed(path, parts)
            shared[path.name] = _as_part(path, files[path.name])
    return files


def symbols(folder: Path) -> str:
    """Return the drawings that stand in the page, where its styles can change their faces."""
    drawings = "".join(path.read_text("utf-8") for path in listed(folder, "*.svg"))
    return drawings.replace(f'<svg xmlns="{SVG}"', "<symbol").replace("</svg>", "</symbol>")


def _parts(paths: Iterable[Path]) -> dict[str, Element]:
    """Return all that a drawing may use, by id."""
    sheets = map(ElementTree.parse, paths)
    return {part.attrib["id"]: part for sheet in sheets for part in sheet.iterfind(".//*[@id]")}


def _completed(path: Path, parts: Mapping[str, Element]) -> bytes:
    """Return a drawing with the parts that it uses, since an image can load no other file."""
    drawing = ElementTree.parse(path).getroot()
    while missing := _missing(drawing):
        borrowed = ElementTree.SubElement(drawing, f"{{{SVG}}}defs")
        borrowed.extend(deepcopy(parts[name]) for name in sorted(missing))
        _keep_mood(borrowed, drawing.get("data-mood", "calm"))
    ElementTree.indent(drawing, space="")
    return ElementTree.tostring(drawing, encoding="unicode").encode()


def _as_part(path: Path, drawing: bytes) -> Element:
    """Return a completed drawing for use in another, with ids and a mood that stay its own."""
    text = re.sub(r' id="|href="#|url\(#', rf"\g<0>{path.stem}.", drawing.decode())
    part = ElementTree.fromstring(re.sub(r' class=".*?"', "", text))
    part.tag = f"{{{SVG}}}symbol"
    part.set("id", path.name)
    return part


def _missing(drawing: Element) -> set[str]:
    used = {use.attrib["href"].removeprefix("#") for use in drawing.iter(f"{{{SVG}}}use")}
    return used - {part.get("id") for part in drawing.iter()}


def _keep_mood(part: Element, mood: str) -> None:
    """Remove the faces of all other moods. In the page, characters.css hides them."""
    shown = {f"when-{mood}"} if mood == "calm" else {f"when-{mood}", "when-not-calm"}
    for child in list(part):
        condition = child.get("class", "")
        if condition.startswith("when-") and condition not in shown:
            part.remove(child)
        else:
            _keep_mood(child, mood)
