"""The journal of finished games, from which all statistics are drawn. Lines are only ever added."""

import json
import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterable, Iterator

from .. import json_checks
from ..engine.setup_json import VERSION
from ..games import GAMES
from ..json_checks import MalformedError
from . import results, stats
from .results import Line
from .stats import Tallies
from .store import Store

PAGE = 100  # lines. The end of a game rewrites only its game's last page.


class Journal:
    """The lines that are stored under keys that begin with `name`."""

    def __init__(self, store: Store, name: str) -> None:
        self._store, self._name = store, name

    def lines(self, game: str) -> list[Line]:
        """All that was written about one game of the box, in no order and perhaps twice."""
        return [line for page in self._pages(self._keys_of(game)).values() for line in page]

    def all_lines(self) -> list[Line]:
        return [line for game in GAMES for line in self.lines(game)]

    def results(self, game: str) -> list[Line]:
        """One line for each finished game, the oldest first."""
        return results.standing(self.lines(game))

    def played(self, game: str) -> int:
        """How many games have been finished, with those of the opening balance."""
        return stats.played(self.balance().get(game, {})) + len(self.results(game))

    def tallies(self, game: str) -> Tallies:
        return stats.tallied(self.balance().get(game, {}), self.results(game))

    def best(self, like: Line) -> int:
        """The least effort in a game of this kind. With no computer, every level counts."""
        return stats.best(self.balance().get(like.game, {}), self.lines(like.game), like)

    def balance(self) -> stats.Balance:
        """The sums from before there was a journal."""
        return stats.merged(*self._balances().values())

    def read_ahead(self, game: str) -> Iterator[None]:
        """Read a game's pages with a pause after each, so that its ending need not wait."""
        for key in self._keys_of(game):
            self._pages([key])
            yield

    def add(self, line: Line) -> None:
        self._append(line.game, [line])

    def merge(self, lines: Iterable[Line], balance: stats.Balance) -> None:
        """Add the lines that are not here yet, and take the larger sum for each row."""
        by_game: dict[str, dict[str, Line]] = {}
        for line in lines:
            by_game.setdefault(line.game, {})[repr(line)] = line
        for game, offered in by_game.items():
            known = set(map(repr, self.lines(game)))
            if new := [line for text, line in offered.items() if text not in known]:
                self._append(game, new)
        if (together := stats.merged(self.balance(), balance)) != self.balance():
            name = f"{self._name}:balance"
            self._store.publish(name, stats.to_json(together), replaces=self._balances())

    def erase(self, *, is_copied: bool = False) -> None:
        """Delete it all. If it `is_copied` elsewhere, that copy must be stored first."""
        delete = self._store.delete_after_writes if is_copied else self._store.delete
        pages = self._pages(key for game in GAMES for key in self._keys_of(game))
        for key in [*pages, *self._balances()]:
            delete(key)

    def _append(self, game: str, lines: list[Line]) -> None:
        start = f"{self._name}:{game}"
        open_pages = self._pages(self._store.keys(f"{start}:open:"))
        lines = [line for page in open_pages.values() for line in page] + lines
        for first in range(0, len(lines), PAGE):
            page, is_last = lines[first : first + PAGE], first + PAGE >= len(lines)
            name = f"{start}:{'full' if len(page) == PAGE else 'open'}"
            self._store.publish(name, _packed(page), open_pages if is_last else (), page)

    def _keys_of(self, part: str) -> list[str]:
        return self._store.keys(f"{self._name}:{part}:")

    def _pages(self, keys: Iterable[str]) -> dict[str, list[Line]]:
        return self._store.editions(keys, _unpacked, "stats")

    def _balances(self) -> dict[str, stats.Balance]:
        return self._store.editions(self._keys_of("balance"), stats.from_json, "stats")


def _packed(lines: list[Line]) -> dict[str, object]:
    """A page as it is stored. It is compressed, since a site gets only a few megabytes."""
    content = zlib.compress(json.dumps(lines, separators=(",", ":")).encode())
    return {"version": VERSION, "lines": b64encode(content).decode()}


def _unpacked(data: object) -> list[Line]:
    json_checks.check_version(data, VERSION)
    try:
        rows = json.loads(zlib.decompress(b64decode(json_checks.field(data, "lines", str))))
        return list(map(results.read_line, rows))
    except (ValueError, TypeError, zlib.error) as error:
        raise MalformedError("not a page of the journal") from error
