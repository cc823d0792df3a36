"""What the notice above the table offers: a way back, or a way on."""

from collections.abc import Callable
from functools import partial

from pyscript import window

from ..games import Listing
from ..player.dealing import NoRoomError
from ..player.save_format import Entry
from ..player.switcher import Switcher
from .dom import plain
from .notices import Offer
from .page import Page

Switch = Callable[[Callable[[Switcher], None], Listing | None], None]


def undo(page: Page, switcher: Switcher, switch: Switch) -> Offer | None:
    """Return the offer to go back to the game that was left, or the evening that was ended."""

    def go_back(switcher: Switcher) -> None:
        if switcher.undoable():  # another tab may have finished that game meanwhile
            switcher.undo()

    if not (steps := switcher.undoable()):
        return None
    sentence = "notice.evening-ended" if steps[-1][1].is_called_off else "notice.abandoned"
    return Offer(lambda: page.text(sentence), partial(switch, go_back, None))


def waiting_evening(page: Page, evening: Entry, switch: Switch) -> Offer:
    return Offer(
        lambda: page.text("notice.evening-waits"),
        partial(switch, lambda switcher: switcher.go_on_with(evening), evening.setup.listing),
        lambda: page.text("button.resume"),
    )


def doubtful_voice(page: Page) -> Offer | None:
    """Return the offer to read aloud with a voice that may not be installed."""
    voice = page.stage.voice

    def words() -> str:
        names = window.Intl.DisplayNames.new(page.language, plain({"type": "language"}))
        return page.text("voice.doubt", language=page.text.listed(map(names.of, voice.in_doubt())))

    def accept() -> None:
        voice.try_any()
        page.notices.move_on()

    return Offer(words, accept, lambda: page.text("voice.try")) if voice.in_doubt() else None


def more_seats(page: Page, refusal: NoRoomError, switch: Switch) -> Offer:
    """Return the offer of a cousin that seats everyone, or else of the game for one person."""
    listing, cousin = refusal.listing, refusal.cousin

    def words() -> str:
        name = page.text(listing.title_key(refusal.variant))
        return page.text("notice.no-room", game=name, seats=listing.seats_for(refusal.variant)[-1])

    def label() -> str:
        if cousin:
            return page.text("deck.play-as", game=page.text(listing.title_key(cousin)))
        return page.text("players.alone")

    def change(switcher: Switcher) -> None:
        if listing is switcher.listing:
            switcher.change_setting("variant", cousin)
        else:
            switcher.change_game(listing, variant=cousin, alone=not cousin)

    return Offer(words, partial(switch, change, listing), label)
