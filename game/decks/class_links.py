"""The address at which a class plays an own deck."""

from ..games import HOME, Listing
from . import Deck, as_option


def options(listing: Listing, deck: Deck, *, is_ticked: bool, size: int = 0) -> dict[str, str]:
    """Return a class link's options. A pupil plays alone if possible, and with `size` pairs."""
    chosen = {
        "game": "" if listing is HOME else listing.name,
        "seats": "1" if 1 in listing.seats else "",
        **(listing.for_a_class if is_ticked else {}),
        "size": str(size or len(deck.pairs)) if "size" in listing.options else "",
        "deck": as_option(deck),
    }
    return {name: value for name, value in chosen.items() if value}
