"""The app that a browser installs from Little ones or from an own deck, and that opens there."""

import zlib
from collections.abc import Callable
from typing import Any
from urllib.parse import urljoin

from .. import decks
from .address import DEAL_OPTIONS, Options, less, only, save_name


def is_own_app(options: Options) -> bool:
    return "deck" in options or options.get("small") == "1"


def manifest(
    usual: dict[str, Any], address: str, options: Options, link: Callable[[Options], str]
) -> dict[str, Any]:
    """Return the manifest for these options. `usual` is the box's own, found at `address`.

    A browser drops the fragment from an app's id, so the id has a checksum of the deck.
    """
    scope = urljoin(address, usual["scope"])
    kind = only(options, "game", "deck", "small") if "deck" in options else {"small": "1"}
    name = decks.from_option(options["deck"]).title if "deck" in options else usual["name"]
    return usual | {
        "id": f"{scope}?app={zlib.crc32(save_name(kind).encode()):08x}",
        "name": name,
        "short_name": name,
        "start_url": link(less(options, *DEAL_OPTIONS)),
        "scope": scope,
        "icons": [icon | {"src": urljoin(address, icon["src"])} for icon in usual["icons"]],
    }
