"""The family: people who keep their name and character in every game and seat.

A chair names its person by an id, so results stay theirs through a change of name.
"""

import time
import unicodedata
import zlib
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from .. import json_checks
from ..engine.setup_json import VERSION
from ..json_checks import MalformedError
from . import dealing
from .chairs import CHARACTERS, MAX_NAME_POINTS, PLAYER_ID, Chair


class Person(NamedTuple):
    ids: tuple[str, ...]  # several, where two devices each knew them
    name: str
    character: str
    joined_at: int = 0  # milliseconds since 1970
    changed_at: int = 0
    sticker: str = ""  # on their card backs, as "GAME-NAME"
    is_removed: bool = False  # they stay stored, so that an older backup does not bring them back
    is_helped: bool = False  # at every table, as in Little ones

    @property
    def chair(self) -> Chair:
        return Chair(True, self.character, self.name, self.ids[0])


People = tuple[Person, ...]  # in the order in which they joined


def present(people: People) -> People:
    return tuple(person for person in people if not person.is_removed)


def in_chair(people: People, chair: Chair) -> Person | None:
    """The person who sits in this chair. One from before there were ids goes by its name."""
    if not chair.person:
        return None
    wanted = chair.player or _id_for(chair.name)
    return next((person for person in people if wanted in person.ids), None)


def named(people: People, name: str) -> Person | None:
    return next((person for person in people if _folded(person.name) == _folded(name)), None)


def dressed(chairs: Iterable[Chair], people: People) -> tuple[Chair, ...]:
    """The chairs with each person's name and character as they are today."""
    found = ((chair, in_chair(present(people), chair)) for chair in chairs)
    return tuple(person.chair if person else chair for chair, person in found)


def is_helped(people: People, chair: Chair) -> bool:
    person = in_chair(present(people), chair)
    return bool(person and person.is_helped)


def with_help(people: People, wishes: Mapping[Chair, bool]) -> People:
    """The people with help switched on or off for those in these chairs."""
    for chair, is_wanted in wishes.items():
        if (person := in_chair(people, chair)) and chair.name and person.is_helped != is_wanted:
            people = changed(people, person, is_helped=is_wanted)
    return people


def changed(people: People, person: Person, **fields: Any) -> People:
    """The people with these fields of one of them changed."""
    return merged(people, [person._replace(**fields, changed_at=_now(people))])


def seated(
    people: People, chairs: Sequence[Chair], alone_id: str
) -> tuple[People, tuple[Chair, ...]]:
    """The people once these chairs' names are among them, and the chairs with their ids.

    The first player also takes over `alone_id`, and with it the results that had no name.
    """
    for chair in (chair for chair in chairs if chair.person and chair.name):
        known = (chair.player and in_chair(people, chair)) or named(people, chair.name)
        if not known:
            own = _id_for(chair.name)
            is_taken = any(own in person.ids for person in people)  # by somebody now renamed
            ids = (dealing.short_name() if is_taken else own, *([] if people else [alone_id]))
            now = _now(people)
            people = merged(people, [Person(ids, chair.name, chair.character, now, now)])
        elif known.is_removed or (known.name, known.character) != (chair.name, chair.character):
            fields = {"name": chair.name, "character": chair.character, "is_removed": False}
            people = changed(people, known, **fields)
    found = ((chair, chair.person and chair.name and named(people, chair.name)) for chair in chairs)
    return people, tuple(person.chair if person else chair for chair, person in found)


def of_chairs(chairs: Sequence[Chair]) -> People:
    """The people of a table from before there were lasting players."""
    with_names = [chair for chair in chairs if chair.person and chair.name]
    return merged(
        Person((_id_for(chair.name),), chair.name, chair.character, joined_at=place)
        for place, chair in enumerate(with_names)
    )


def merged(*editions: Iterable[Person]) -> People:
    """These lists as one. Entries with the same id, or else the same name, are one person."""
    together = [person for people in editions for person in people]
    for is_same in (_share_an_id, _share_a_name):
        oldest_first, together = sorted(together, key=lambda p: (p.changed_at, p)), []
        for person in oldest_first:
            same = [person, *(other for other in together if is_same(person, other))]
            together = [other for other in together if other not in same]
            ids = tuple(sorted({one for other in same for one in other.ids}))
            together.append(person._replace(ids=ids, joined_at=min(p.joined_at for p in same)))
    return tuple(sorted(together, key=lambda person: (person.joined_at, person)))


def _now(people: People) -> int:
    """The time for a change. It is later than all others, even if this clock is slow."""
    return max([int(time.time() * 1e3), *(person.changed_at + 1 for person in people)])


def _share_an_id(one: Person, other: Person) -> bool:
    return not set(one.ids).isdisjoint(other.ids)


def _share_a_name(one: Person, other: Person) -> bool:
    return _folded(one.name) == _folded(other.name)


def _folded(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()


def _id_for(name: str) -> str:
    return f"{zlib.crc32(_folded(name).encode()):08x}"


def to_json(people: People) -> dict[str, object]:
    entries = [{**person._asdict(), "ids": list(person.ids)} for person in people]
    return {"version": VERSION, "people": entries}


def from_json(data: object) -> People:
    json_checks.check_version(data, VERSION)
    if len(entries := json_checks.field(data, "people", list)) > 2000:
        raise MalformedError("too many people")
    return merged(map(_read_person, entries))


def _read_person(data: object) -> Person:
    ids = json_checks.texts(data, "ids", 1000)
    if not (ids and all(map(PLAYER_ID.fullmatch, ids)) and json_checks.field(data, "name", str)):
        raise MalformedError("a person must have a name and an id")
    return Person(
        ids,
        json_checks.text(data, "name", MAX_NAME_POINTS),
        json_checks.choice(data, "character", CHARACTERS, str),
        json_checks.choice(data, "joined_at", range(10**15), int),
        json_checks.choice(data, "changed_at", range(10**15), int),
        json_checks.text(data, "sticker", 80),
        json_checks.field(data, "is_removed", bool),
        bool(json_checks.optional(data, "is_helped", bool)),
    )
