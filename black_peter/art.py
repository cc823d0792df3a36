"""The pictures. A drawing may use the characters' parts, and the build copies those into it."""

from collections.abc import Mapping
from copy import deepcopy
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from .folder import listed
from .runtime import Files

SVG = "http://www.w3.org/2000/svg"
FONT = "@fontsource-variable/nunito/files/nunito-latin-wght-normal.woff2"
PARTS = ("characters/*.svg", "art/parts/*.svg")

ElementTree.register_namespace("", SVG)


def pictures(own: Path, packages: Path) -> Files:
    """Returns the files of the site's art folder."""
    static = own.parent
    parts = _parts(static)
    files = {path.name: path.read_bytes() for path in listed(static, "art/*.png")}
    for path in listed(static, "art/*.svg", "art/cards/*.svg"):
        files[path.name] = _completed(path, parts)
    peter = files["peter.svg"].decode().replace("<svg", '<svg width="100" height="130"')
    disc = '<circle cx="50" cy="47" r="50" fill="#ffd25e"/>'
    icon = f'<svg xmlns="{SVG}" viewBox="0 -3 100 100">{disc}{peter}</svg>'
    return files | {"icon.svg": icon.encode(), "nunito.woff2": (packages / FONT).read_bytes()}


def symbols(folder: Path) -> str:
    """Returns the drawings that stand in the page, where its styles can change their faces."""
    drawings = "".join(path.read_text("utf-8") for path in listed(folder, "*.svg"))
    return drawings.replace(f'<svg xmlns="{SVG}"', "<symbol").replace("</svg>", "</symbol>")


def _parts(static: Path) -> dict[str, Element]:
    """Returns all that a drawing may use, by id."""
    sheets = [ElementTree.parse(path) for path in listed(static, *PARTS)]
    return {part.attrib["id"]: part for sheet in sheets for part in sheet.iterfind(".//*[@id]")}


def _completed(path: Path, parts: Mapping[str, Element]) -> bytes:
    """Returns a drawing with the parts that it uses, since an image can load no other file."""
    drawing = ElementTree.parse(path).getroot()
    while missing := _missing(drawing):
        borrowed = ElementTree.SubElement(drawing, f"{{{SVG}}}defs")
        borrowed.extend(deepcopy(parts[name]) for name in sorted(missing))
        _keep_mood(borrowed, drawing.get("data-mood", "calm"))
    ElementTree.indent(drawing, space="")
    return ElementTree.tostring(drawing, encoding="unicode").encode()


def _missing(drawing: Element) -> set[str]:
    used = {use.attrib["href"].removeprefix("#") for use in drawing.iter(f"{{{SVG}}}use")}
    return used - {part.get("id") for part in drawing.iter()}


def _keep_mood(part: Element, mood: str) -> None:
    """Removes the faces of all other moods. In the page, characters.css hides them."""
    shown = {f"when-{mood}"} if mood == "calm" else {f"when-{mood}", "when-not-calm"}
    for child in list(part):
        condition = child.get("class", "")
        if condition.startswith("when-") and condition not in shown:
            part.remove(child)
        else:
            _keep_mood(child, mood)
