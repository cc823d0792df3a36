"""All the ways in which the hidden cards may lie, each with its weight.

Cards that you cannot tell apart form a group. A link joins the groups of a pair's two cards,
and a world is a set of links that explains all that you saw.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable

from ..engine.seats import Seat
from .budget import Budget

Group = tuple[Seat, int]
Link = tuple[Group, Group, str]  # the lower group, the higher, and the pair's name
NOBODY: Group = ("", 0)  # Peter's partner
Change = Callable[[Link], Link | None]  # what becomes of a link; None if it is not concerned


def link(one: Group, other: Group, name: str) -> Link:
    return (one, other, name) if one < other else (other, one, name)


class Worlds:
    """The weighted worlds. Each is a sorted string with a letter per link, quick to compare."""

    def __init__(self, start: Iterable[tuple[list[Link], float]], budget: Budget) -> None:
        self._budget = budget
        self._letters: dict[Link, str] = {}
        self._links: dict[str, Link] = {}
        self._weights = {"".join(map(self._letter, links)): weight for links, weight in start}

    def remove(self, gone: Link) -> None:
        """Keep the worlds that have this link, and take it out of them."""
        self._budget.spend(len(self._weights))
        letter = self._letter(gone)
        self._weights = {
            world.replace(letter, "", 1): weight * world.count(letter)
            for world, weight in self._weights.items()
            if letter in world
        }

    def change_one(self, change: Change) -> None:
        """Change one link. A world splits, once for each link that it may have been."""
        changes = self._changes(change)
        splits = [(world, old) for world in self._weights for old in changes if old in world]
        self._budget.spend(len(splits))
        after: dict[str, float] = defaultdict(float)
        for world, old in splits:
            changed = "".join(sorted(world.replace(old, changes[old], 1)))
            after[changed] += self._weights[world] * world.count(old)
        self._weights = after

    def change_all(self, change: Change) -> None:
        """Change every link, merge equal worlds, and scale the weights so that none overflows."""
        table, total = str.maketrans(self._changes(change)), sum(self._weights.values())
        self._budget.spend(len(self._weights))
        after: dict[str, float] = defaultdict(float)
        for world, weight in self._weights.items():
            after["".join(sorted(world.translate(table)))] += weight / total
        self._weights = after

    def peters_chances(self) -> dict[Group, float]:
        """The chance that Peter is in each group."""
        self._budget.spend(len(self._weights))
        his = {letter for letter, ends in self._links.items() if ends[0] == NOBODY}
        weights: dict[Group, float] = defaultdict(float)
        for world, weight in self._weights.items():
            (letter,) = his.intersection(world)
            weights[self._links[letter][1]] += weight
        return {group: weight / sum(weights.values()) for group, weight in weights.items()}

    def _changes(self, change: Change) -> dict[str, str]:
        self._budget.spend(len(self._weights))
        in_use = sorted(set("".join(self._weights)))
        self._budget.spend(len(in_use))
        return {old: self._letter(new) for old in in_use if (new := change(self._links[old]))}

    def _letter(self, ends: Link) -> str:
        letter = self._letters.setdefault(ends, chr(len(self._letters)))
        self._links[letter] = ends
        return letter
