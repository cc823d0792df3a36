"""The list of games. Of each, only `listing.py` is imported until the game is chosen."""

from collections.abc import Callable, Collection, Mapping
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import NamedTuple

# In the order of the shelf. A plain link opens the first.
FOLDERS = (
    "peter",
    "memory",
    "shedding",
    "hearts",
    "heart_to_heart",
)

Cover = tuple[str, ...]  # the cards that stand for a game or a variant; "" is a back
BOX_OPTIONS = ("device", "size", "deal", "small")  # the box acts on these for a game that has them
DEALS = tuple(map(str, range(1, 100)))  # a link can begin a match with any of these


class Listing(NamedTuple):
    name: str  # as in the address
    folder: str
    variants: Mapping[str, Cover]  # the first is the default
    seats: range
    usual_seats: int
    youngest: int  # years
    minutes: int
    # Its address options, each with its values. The first value is the default.
    options: Mapping[str, tuple[str, ...]] = {}
    habits: tuple[str, ...] = ()  # the options that change no deal, so a seed leaves them alone
    switches: tuple[str, ...] = ()  # its settings that are on or off, and deal no new game
    # The options of an extra such as a puzzle, each with a test for its values. The first opens it.
    extras: Mapping[str, Callable[[str], object]] = {}
    fragments: tuple[str, ...] = ()  # "watch", if its `web` opens links that end in `#watch=…`
    house_rules: tuple[str, ...] = ()
    house_rules_with_level: tuple[str, ...] = ()  # they give it a meaning even with no computer
    look_alikes: tuple[str, ...] = ()  # the variants that are folded under "Other rules"
    most_seats: Mapping[str, int] = {}  # for the variants whose deck is too small for more
    most_pairs: Mapping[str, int] = {}  # in each variant's deck, where `size` chooses among them
    for_small_children: Mapping[str, str] = {}  # what `small=1` chooses
    for_the_day: Mapping[str, str] = {}  # what `day=` chooses
    for_a_class: Mapping[str, str] = {}  # what a teacher's tick beside `game.NAME.class` chooses
    small_decks: tuple[str, ...] = ()  # the variants that a parent may choose for small children
    takes_own_decks: bool = False
    has_evenings: bool = True
    # The house rules that go on or off when an evening comes to this game, to make it one contest.
    evening_house: Mapping[str, bool] = {}
    has_par: bool = False  # someone alone is told what Hard scores with their cards
    is_clockwise: bool = False
    quickest: str = "instant"  # the speed at which a person can still play it
    is_titled_by_variant: bool = False  # where people know each variant as a game of its own
    local_variants: Mapping[str, str] = {}  # by language: the variant that stands on the shelf
    most_actions: int = 2000  # in one record
    # Whether a game with these house rules has several deals.
    is_match: Callable[[Collection[str]], bool] = lambda house: False

    @property
    def usual_variant(self) -> str:
        return next(iter(self.variants))

    @property
    def own_options(self) -> list[str]:
        """The options that only the game understands. A setup carries them."""
        return [name for name in self.options if name not in BOX_OPTIONS]

    def title_key(self, variant: str) -> str:
        """The key of the sentence that names the game."""
        return f"variant.{variant}" if self.is_titled_by_variant else f"game.{self.name}"

    def house_choice(self, variant: str) -> str:
        """The name under which a variant's house rules are remembered. Decks share theirs."""
        has_its_own = self.is_titled_by_variant and variant != self.usual_variant
        return f"house:{variant}" if has_its_own else "house"

    def seats_for(self, variant: str) -> range:
        return range(self.seats.start, self.most_seats.get(variant, self.seats[-1]) + 1)

    def sizes_for(self, variant: str, own_pairs: int = 0) -> range:
        """The numbers of pairs that can be dealt. Empty for a game that has no such choice."""
        if not (sizes := self.options.get("size")):
            return range(0)
        return range(min(map(int, sizes)), self.most_pairs.get(variant, own_pairs) + 1)

    def has(self, part: str) -> bool:
        return bool(find_spec(f".{self.folder}.{part}", __name__))

    def part(self, name: str) -> ModuleType:
        """Import one of the game's modules, such as `rules`, `computer` or `show`."""
        return _part(self.folder, name)


@cache
def _part(folder: str, name: str) -> ModuleType:
    return import_module(f".{folder}.{name}", __name__)


GAMES: Mapping[str, Listing] = {
    listing.name: listing for folder in FOLDERS for listing in _part(folder, "listing").LISTINGS
}
HOME = next(iter(GAMES.values()))
