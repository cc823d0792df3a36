"""All that is kept about the player. Every access goes to the store, which other tabs share."""

from collections.abc import Mapping, Sequence
from functools import partial, reduce
from typing import Any

from .. import json_checks
from ..decks import Deck, drafts, keeping
from ..decks.drafts import Draft
from ..decks.keeping import Kept
from ..engine.seats import ORDERS, Seat
from ..games import Listing
from ..json_checks import MalformedError
from . import dealing, notes, people, settings
from .address import Options, usual_choices
from .chairs import PLAYER_ID, Chair
from .journal import Journal
from .notes import Notes
from .people import People
from .saves import Saves
from .settings import Settings
from .store import Store

JOURNAL, DECKS, NOTES = "journal", "decks:kept", "notes"
DRAFT = "decks:draft"
PEOPLE = "people"
KEEPSAKES = (JOURNAL, PEOPLE, DECKS, NOTES)  # they begin the keys that a player would miss most


class Profile:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.saves = Saves(store)
        self.journal = Journal(store, JOURNAL)
        self.erased = Journal(store, "erased")  # by the last reset, so that it can be undone

    def has_keepsakes(self) -> bool:
        return any(map(self.store.keys, KEEPSAKES))

    def settings(self) -> Settings:
        return self.store.read("settings", settings.from_json, "settings") or Settings()

    def choose(self, **fields: Any) -> None:
        self.store.write("settings", settings.to_json(self.settings()._replace(**fields)))

    def choices(self, listing: Listing) -> Options:
        """The level, the variant and whatever else this game remembers."""
        read = partial(settings.choices_from_json, listing)
        stored = self.store.read(f"choices:{listing.name}", read, "settings")
        return stored or usual_choices(listing)

    def choose_for(self, listing: Listing, choices: Options) -> None:
        chosen = {**self.choices(listing), **choices}
        self.store.write(f"choices:{listing.name}", settings.choices_to_json(chosen))

    def erase_results(self) -> None:
        """Empty the journal. It can be brought back until the next time."""
        lines, balance = self.journal.all_lines(), self.journal.balance()
        self.erased.erase()
        self.journal.erase()  # first, since there may be no room for two copies
        self.erased.merge(lines, balance)

    def bring_back_results(self) -> None:
        self.journal.merge(self.erased.all_lines(), self.erased.balance())
        self.erased.erase(is_copied=True)

    def next_first(self, listing: Listing, seats: int) -> Seat:
        """The seat that begins the next game at a new address."""
        read = partial(json_checks.choice, name="next", allowed=ORDERS[seats], kind=str)
        return self.store.read_bookmark(f"first:{listing.name}:{seats}", read) or "you"

    def set_next_first(self, listing: Listing, seats: int, seat: Seat) -> None:
        if seat != self.next_first(listing, seats):
            self.store.write_bookmark(f"first:{listing.name}:{seats}", next=seat)

    def shown_in_frame(self, name: str) -> str:
        """The address that a frame had moved on to, which it forgets when its page reloads."""
        read = partial(json_checks.text, name="shown", longest=2000)
        shown = self.store.read_bookmark(f"frame:{name}", read)
        return name if shown is None else shown

    def show_in_frame(self, name: str, shown: str) -> None:
        if shown != self.shown_in_frame(name):
            self.store.write_bookmark(f"frame:{name}", shown=shown)

    def decks(self) -> Mapping[str, Deck]:
        """Return the own decks by title."""
        return self.kept_decks().decks

    def kept_decks(self) -> Kept:
        return reduce(keeping.merged, list(self._deck_editions().values()) or [Kept()])

    def keep_decks(self, new: Kept) -> None:
        if new != self.kept_decks():
            self.store.publish(DECKS, keeping.to_json(new), replaces=self._deck_editions())

    def draft(self) -> Draft | None:
        """Return what stands in the deck editor."""
        return self.store.read(DRAFT, drafts.from_json, "decks")

    def keep_draft(self, draft: Draft) -> None:
        self.store.write(DRAFT, drafts.to_json(draft))

    def people(self) -> People:
        return people.merged(*self._people_editions().values())

    def keep_people(self, new: People) -> None:
        if new != self.people():
            self.store.publish(PEOPLE, people.to_json(new), replaces=self._people_editions())

    def alone_id(self) -> str:
        """The id of whoever plays here alone. Until somebody takes it, it belongs to no name."""

        def read(data: object) -> str:
            if not PLAYER_ID.fullmatch(player := json_checks.field(data, "id", str)):
                raise MalformedError("not the id of a player")
            return player

        if not (player := self.store.read_bookmark("alone", read)):
            self.set_alone_id(player := dealing.short_name())
        return player

    def set_alone_id(self, player: str) -> None:
        self.store.write_bookmark("alone", id=player)

    def seat(self, chairs: Sequence[Chair]) -> tuple[Chair, ...]:
        """Make a lasting player of each new name, and return the chairs with their ids."""
        everyone, seated = people.seated(self.people(), chairs, self.alone_id())
        self.keep_people(everyone)
        if len(sitting := [chair for chair in seated if chair.person]) == 1:
            # Somebody who wipes the name from their seat plays on as a stranger.
            self.set_alone_id(sitting[0].player or dealing.short_name())
        return seated

    def notes(self) -> Notes:
        return notes.merged(*self._note_editions().values())

    def keep_notes(self, new: Notes) -> None:
        if new != self.notes():
            self.store.publish(NOTES, notes.to_json(new), replaces=self._note_editions())

    def set_note(self, topic: str, key: str, text: str) -> None:
        kept = self.notes()
        self.keep_notes({**kept, topic: {**kept.get(topic, {}), key: text}})

    def _deck_editions(self) -> dict[str, Kept]:
        return self.store.editions(self.store.keys(f"{DECKS}:"), keeping.from_json, "decks")

    def _people_editions(self) -> dict[str, People]:
        return self.store.editions(self.store.keys(f"{PEOPLE}:"), people.from_json, "people")

    def _note_editions(self) -> dict[str, Notes]:
        return self.store.editions(self.store.keys(f"{NOTES}:"), notes.from_json, "stats")
