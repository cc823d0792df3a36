"""The seating plan that "Who is playing?" edits. It stores nothing."""

from collections.abc import Iterable

from . import people
from .chairs import CHARACTERS, Chair, distinct
from .people import People, Person


class Seating:
    """Chairs by their place. Those in `family` are the lasting players who may sit down."""

    def __init__(self, chairs: Iterable[Chair], family: People, seats: range) -> None:
        self.chairs, self.family, self.seats = list(people.dressed(chairs, family)), family, seats
        self._renamed: set[str] = set()  # the ids of those whose typed name is a correction

    def person_in(self, chair: Chair) -> Person | None:
        """The lasting player that Play would seat in this chair."""
        return people.named(self.family, chair.name) if chair.person else None

    def typed_over(self, chair: Chair) -> Person | None:
        """The lasting player whose name has been replaced by one that nobody has."""
        is_new = chair.name and not self.person_in(chair) and chair.player not in self._renamed
        return people.in_chair(self.family, chair) if is_new and chair.player else None

    def seat_or_unseat(self, person: Person) -> None:
        chairs, sitting = self.chairs, list(map(self.person_in, self.chairs))
        if person in sitting:
            chairs[sitting.index(person)] = Chair(sum(chair.person for chair in chairs) == 1)
            return
        # A person's seat with no name comes first, then a computer's, and then one more.
        free = [place for place, chair in enumerate(chairs) if not (chair.person and chair.name)]
        if free:
            chairs[min(free, key=lambda place: not chairs[place].person)] = person.chair
        elif len(chairs) < self.seats[-1]:
            chairs.append(person.chair)
        else:
            chairs[-1] = person.chair

    def type_name(self, place: int, name: str) -> None:
        """Name a chair. A lasting player brings their character, and a new one gets a free one."""
        chair = self.chairs[place]._replace(name=name)
        owned = {person.character for person in self.family if chair.player not in self._renamed}
        if known := self.person_in(chair):
            chair = chair._replace(character=known.character)
        elif chair.person and chair.character in owned:
            taken = owned | {other.character for other in self.chairs}
            free = (one for one in CHARACTERS if one not in taken)
            chair = chair._replace(character=next(free, chair.character))
        self.chairs[place] = chair

    def rename(self, place: int) -> None:
        """Take the name in this chair as its player's new one, and not as a new player."""
        if person := people.in_chair(self.family, chair := self.chairs[place]):
            self._renamed.add(chair.player)
            self.chairs[place] = chair._replace(character=person.character)

    def next_character(self, place: int) -> None:
        chair, names = self.chairs[place], list(CHARACTERS)
        taken = {other.character for other in self.chairs}
        typed = {other.name.casefold() for other in self.chairs if not chair.person}
        taken |= {one for one, name in CHARACTERS.items() if name.casefold() in typed}
        free = (one for one in names[names.index(chair.character) :] + names if one not in taken)
        self.chairs[place] = chair._replace(character=next(free, chair.character))

    def swap_kind(self, place: int) -> None:
        """Swap person and computer. A lasting player's name leaves the seat with them."""
        swapped = self.chairs[place]._replace(person=not self.chairs[place].person)
        self.chairs[place] = Chair(False) if self.person_in(self.chairs[place]) else swapped

    def finished(self) -> list[Chair]:
        """The chairs to play with. No two people share a name, and a wiped name is nobody's."""
        chairs = list(self.chairs)
        named = [place for place, chair in enumerate(chairs) if chair.person and chair.name]
        for place, name in zip(named, distinct([chairs[p].name for p in named]), strict=True):
            player = chairs[place].player if chairs[place].player in self._renamed else ""
            chairs[place] = chairs[place]._replace(name=name, player=player)
        return [
            c._replace(player="") if not c.name and people.in_chair(self.family, c) else c
            for c in chairs
        ]
