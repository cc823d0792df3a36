"""Who sits where: a person or a computer, with a character and perhaps a name."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ..engine.seats import Seat
from ..engine.setup import Setup
from ..games import Listing
from ..json_checks import MalformedError, is_text
from .address import Options, seating_options

# Each character, and the name that it has as a computer.
CHARACTERS = {
    "koala": "Kai",
    "pig": "Rosa",
    "lion": "Leo",
    "owl": "Otto",
    "rabbit": "Mila",
    "frog": "Finn",
    "fox": "Ida",
    "bear": "Bruno",
}
USUAL_CHARACTERS: dict[Seat, str] = {
    "you": "koala",
    "right": "pig",
    "left": "lion",
    "across-1": "owl",
    "across-2": "rabbit",
    "across-3": "frog",
}
PLAYER_ID = re.compile("[0-9a-f]{8}")
LINE = re.compile(f"(?:(person)(?::({PLAYER_ID.pattern}))?|computer) ([a-z]+) (.*)", re.DOTALL)
MAX_NAME_POINTS = 400  # a stored name may be longer than one that can be typed


class Chair(NamedTuple):
    person: bool
    character: str = ""
    name: str = ""
    player: str = ""  # the id of a lasting player; see `people`


def from_first_person(chairs: Sequence[Chair]) -> tuple[Chair, ...]:
    """The same circle, turned so that a person has the first seat."""
    start = next(place for place, chair in enumerate(chairs) if chair.person)
    return (*chairs[start:], *chairs[:start])


def options_for(listing: Listing, chairs: Sequence[Chair], device: str) -> Options:
    people = [place for place, chair in enumerate(from_first_person(chairs)) if chair.person]
    return seating_options(listing, len(chairs), people, device if len(people) > 1 else "pass")


def fitted(chairs: Sequence[Chair], seats: range) -> list[Chair]:
    """The chairs for a game with these numbers of seats. Computers leave first, and fill up."""
    leaving = sorted(range(len(chairs)), key=lambda place: (chairs[place].person, -place))
    gone = leaving[: max(len(chairs) - seats[-1], 0)]
    staying = [chair for place, chair in enumerate(chairs) if place not in gone]
    return staying + [Chair(False)] * (seats.start - len(staying))


def fits(chairs: Sequence[Chair], setup: Setup) -> bool:
    kinds = [chair.person for chair in chairs]
    wanted = [seat in setup.people for seat in setup.order]
    return any(kinds) and [chair.person for chair in from_first_person(chairs)] == wanted


def seated(setup: Setup, remembered: Sequence[Chair]) -> tuple[Chair, ...]:
    """A chair for each seat of a game. No two have the same character."""
    kinds = [seat in setup.people for seat in setup.order]
    chairs = [Chair(kind) for kind in kinds]
    if fits(remembered, setup):
        chairs = list(from_first_person(remembered))
    elif setup.players > 1 or sum(chair.person for chair in remembered) == 1:
        # At another table, the same people sit down in the same order
        people = (chair for chair in remembered if chair.person)
        chairs = [next(people, chair) if chair.person else chair for chair in chairs]
    names = {chair.name.casefold() for chair in chairs}
    free = list(CHARACTERS)
    # Chosen characters go first, a person's before all. A computer avoids a name that somebody has.
    waiting = [(not chair.character, not chair.person) for chair in chairs]
    for place in sorted(range(setup.seats), key=waiting.__getitem__):
        chair = chairs[place]
        wishes = [chair.character, USUAL_CHARACTERS[setup.order[place]], *reversed(free)]
        possible = [wish for wish in wishes if wish in free]
        goes_by_it = not (chair.person or chair.name)
        pick = min(possible, key=lambda one: goes_by_it and CHARACTERS[one].casefold() in names)
        free.remove(pick)
        chairs[place] = chair._replace(character=pick)
    return tuple(chairs)


def moved(before: Sequence[Chair], after: Sequence[Chair]) -> bool:
    """Whether a name has gone to another seat, which means that people have changed places."""
    old, new = ([chair.name.casefold() for chair in chairs] for chairs in (before, after))
    return any(name and name != was and name in old for name, was in zip(new, old, strict=True))


def all_renamed(before: Sequence[Chair], after: Sequence[Chair]) -> bool:
    """Whether several people had names and all have others now, which is no mere correction."""
    people = [(old, new) for old, new in zip(before, after, strict=True) if old.person]
    return len(people) > 1 and all(old.name and old.name != new.name for old, new in people)


def distinct(names: Sequence[str]) -> tuple[str, ...]:
    """The names, with a number after each that repeats an earlier one.

    >>> distinct(["Ada", "ada", "Ada 2"])
    ('Ada', 'ada 2', 'Ada 2 2')
    """
    given: dict[str, str] = {}
    for name in names:
        tries = (name, *(f"{name} {number}" for number in range(2, len(names) + 1)))
        free = next(one for one in tries if one.casefold() not in given)
        given[free.casefold()] = free
    return tuple(given.values())


def to_line(chair: Chair) -> str:
    """The chair as it is stored.

    >>> to_line(Chair(True, "fox", "Ada", "1f2e3d4c")), to_line(Chair(False, "lion"))
    ('person:1f2e3d4c fox Ada', 'computer lion ')
    """
    kind = ":".join(filter(None, ("person", chair.player))) if chair.person else "computer"
    return f"{kind} {chair.character} {chair.name}"


def from_line(line: object) -> Chair:
    match = LINE.fullmatch(line) if isinstance(line, str) else None
    if not (match and match[3] in CHARACTERS and is_text(match[4], MAX_NAME_POINTS)):
        raise MalformedError("a chair must be a kind, a character and a name")
    return Chair(bool(match[1]), match[3], match[4], match[2] or "")
