"""The pictures: our own, and those cut from the two art packages."""

import json
import re
from pathlib import Path
from xml.etree import ElementTree

from .folder import listed
from .runtime import Files

SVG = "http://www.w3.org/2000/svg"
HREF = "{http://www.w3.org/1999/xlink}href"
FONT = "@fontsource-variable/nunito/files/nunito-latin-wght-normal.woff2"
COURTS = {"J": "jack", "Q": "queen", "K": "king"}
SUITS = {"C": "club", "D": "diamond", "H": "heart", "S": "spade"}
CHANGES = (
    "Changed for Black Peter on 2026-12-25: this figure was cut from the deck, without its frame\n"
    "and indices. It stays under the GNU LGPL 2.1, whose text is in the site's licences.txt."
)
# Our name for each picture, and its name in the emoji set.
EMOJI = {
    **{name: name for name in ("fox", "frog", "elephant", "butterfly", "panda", "lion", "turtle")},
    **{name: name for name in ("penguin", "octopus")},
    **{name: f"{name}-face" for name in ("pig", "rabbit", "horse")},
    "chick": "front-facing-baby-chick",
    "whale": "spouting-whale",
    "ladybird": "lady-beetle",
    "finger": "backhand-index-pointing-down",
}


def pictures(own: Path, packages: Path) -> Files:
    emoji = json.loads((packages / "@iconify-json/fluent-emoji-flat/icons.json").read_bytes())
    drawings = {name: _svg("0 0 32 32", emoji["icons"][key]["body"]) for name, key in EMOJI.items()}
    drawings |= _figures(packages / "svg-cards/svg-cards.svg")
    peter = (own / "peter.svg").read_text("utf-8").replace("<svg", '<svg width="100" height="130"')
    drawings["icon"] = _svg(
        "0 -3 100 100", f'<circle cx="50" cy="47" r="50" fill="#ffd25e"/>{peter}'
    )
    files = {path.name: path.read_bytes() for path in listed(own, "*.svg", "*.png")}
    files["nunito.woff2"] = (packages / FONT).read_bytes()
    return files | {f"{name}.svg": drawing.encode() for name, drawing in drawings.items()}


def symbols(folder: Path) -> str:
    """The drawings that stand in the page itself, where its styles can change their faces."""
    drawings = "".join(path.read_text("utf-8") for path in listed(folder, "*.svg"))
    return drawings.replace(f'<svg xmlns="{SVG}"', "<symbol").replace("</svg>", "</symbol>")


def _figures(deck: Path) -> dict[str, str]:
    """The courts and the joker without their frames and indices: the page draws larger ones."""
    parts = {part.get("id"): part for part in ElementTree.parse(deck).iter()}
    joker = f"<defs>{_markup(parts['joker'])}</defs>{_markup(parts['joker_full'][0])}"
    figures = {"joker": _svg("12 765 145 190", joker)}
    for rank, title in COURTS.items():
        for suit, suit_name in SUITS.items():
            card = parts[f"{suit_name}_{title}"]
            # The figure is the last part, used twice. The sash is the only long group.
            halves = [use for use in card if re.fullmatch(rf"#{title}_\d", use.get(HREF, ""))]
            sash = [group for group in card if len(group) > 4]
            drawn = "".join(_markup(part) for part in card if part in halves + sash)
            figure = _markup(parts[halves[0].attrib[HREF][1:]])
            body = f'<defs>{figure}</defs><g transform="{card.get("transform")}">{drawn}</g>'
            figures[f"{rank}-{suit}"] = _svg("4 3 161 239", body)
    # The licence asks that each copy keeps the deck's notices, and says how and when it changed.
    notices = re.findall(r"<!--(.*?)-->", deck.read_text("utf-8").partition("<defs>")[0])
    notice = "\n".join(["<!--", *map(str.strip, notices), "", CHANGES, "-->\n"])
    return {name: notice + figure for name, figure in figures.items()}


def _markup(part: ElementTree.Element) -> str:
    text = ElementTree.tostring(part, encoding="unicode")
    return re.sub(r' xmlns:\w+="[^"]*"| id="(path|poly|rect)\w*"|\bns\d:', "", text)


def _svg(view_box: str, body: str) -> str:
    return f'<svg xmlns="{SVG}" viewBox="{view_box}">{body}</svg>'
