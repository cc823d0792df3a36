"""Small tools for both the engine's tests and the browser's."""

import json
from math import sqrt
from pathlib import Path

import pytest
from hypothesis import strategies as st

from black_peter import bundles
from game.display import staging
from game.display.catalogue import Text
from game.display.show import show_of
from game.engine import record
from game.engine.record import AnyGame
from game.engine.rules import Draw, Setup, State
from game.engine.seats import ORDERS
from game.engine.variants import LEVELS, VARIANTS
from game.games import FOLDERS, HOME
from game.player import migration
from game.player.migration import records
from game.player.save_format import Save
from game.player.settings import Settings
from game.player.stats import Tally
from game.player.store import Store
from game.player.switcher import Switcher
from tests.support import games

ROOT = Path(__file__).parents[2]
FIXTURES = ROOT / "tests/fixtures"
STORED = json.loads((FIXTURES / "storage-v1.json").read_bytes())
BACKUP = (FIXTURES / "backup-v1.json").read_text("utf-8")
STORED_2 = json.loads((FIXTURES / "storage-v2.json").read_bytes())
BACKUP_2 = (FIXTURES / "backup-v2.json").read_text("utf-8")
STORED_3 = json.loads((FIXTURES / "storage-v3.json").read_bytes())
BACKUP_3 = (FIXTURES / "backup-v3.json").read_text("utf-8")
STORED_4 = json.loads((FIXTURES / "storage-v4.json").read_bytes())
BACKUP_4 = (FIXTURES / "backup-v4.json").read_text("utf-8")
LINK = (FIXTURES / "watch-link-v1.txt").read_text().strip()
SHARED_WORDS = bundles.shared_words(ROOT, FOLDERS)
OWN_WORDS = {name: bundles.catalogues(ROOT / "game/games" / name / "words") for name in FOLDERS}
# All that can be said while Black Peter is on the table.
CATALOGUES = {code: words | OWN_WORDS[HOME.folder][code] for code, words in SHARED_WORDS.items()}


def golden_games():
    """Read on demand, so that a broken rule fails its own test and not this import."""
    rows = json.loads((FIXTURES / "golden-games.json").read_bytes())
    return [record.from_json(records.upgraded(row)) for row in rows]


def text(language="en", listing=HOME):
    words = SHARED_WORDS[language] | OWN_WORDS[listing.folder][language]
    return Text(words, lambda n: "one" if n == 1 else "other", "{:.0%}".format, ", ".join)


def position(you, right, left, turn="you", pairs="auto", **setup):
    """A game in the middle, from three hands written like "7C 8H"."""
    hands = dict(zip(ORDERS[3], (tuple(hand.split()) for hand in (you, right, left)), strict=True))
    return State(
        Setup("", **{"level": "easy", **setup}).with_options(pairs=pairs), hands, None, turn
    )


def always_first(setup) -> AnyGame:
    """The game in which every person always takes slot 0."""
    return games.finished(setup, games.first_action)._replace(id="")


def seed_where(wanted, play=record.begin, **setup):
    return next(str(n) for n in range(5000) if wanted(play(Setup(str(n), **setup))))


def share(expected, trials):
    """Within four standard errors."""
    return pytest.approx(expected, abs=4 * sqrt(expected * (1 - expected) / trials))


@st.composite
def _setups(draw):
    seats = draw(st.sampled_from([3, 2, 4, 5, 6]))
    sitting = (0, *sorted(draw(st.sets(st.integers(1, seats - 1)))))
    variant = draw(st.sampled_from([*VARIANTS, "own"]))
    pairs = draw(st.integers(4, 26)) if variant == "own" else 0
    return Setup(
        draw(st.text(max_size=10)),
        variant,
        draw(st.sampled_from(list(LEVELS))),
        draw(st.sampled_from(ORDERS[seats])),
        len(sitting),
        seats,
        () if sitting[-1] == len(sitting) - 1 else sitting,
        draw(st.sampled_from(["pass", "flat"])),
        draw(st.sampled_from([(), (("pairs", "manual"),)])),
        tuple((f"[{n}", f"<b>{n}") for n in range(pairs)),
    )


setups = _setups()


def open_game(storage, warnings=None, framed=False, **options):
    """A tab at this address, once its computers have moved."""
    tab = Switcher(profile_of(storage, warnings), options, framed=framed)
    tab.session.play_on()
    return tab


def game_of(tab):
    return tab.session.game


def draw(tab):
    tab.session.play_on()
    move(tab.session, Draw(game_of(tab).actor, 0))


def finish(tab):
    """Play the tab's game to its end, and return it."""
    play_out(tab.session)
    return game_of(tab)


def move(session, *actions):
    """A person's move, and the computers' answers."""
    session.act(*actions)
    session.play_on()


def advance(session):
    """Do what the table waits for, always with the first card."""
    session.play_on()
    if session.phase == "handover":
        session.take_device()
    elif session.phase != "over":
        move(session, session.game.legal_actions()[0])


def phase_shown(session):
    """The page's `data-phase`, which tells apart what a person has to do."""
    setup = session.game.setup
    narrator = show_of(setup).narrator(text(listing=setup.listing), setup)
    return staging.at_rest(session, narrator, Settings()).phase


def play_out(session):
    for _ in range(3 * games.MOST_ACTIONS):
        if session.phase == "over":
            return
        advance(session)
    raise AssertionError("the game does not end")


def profile_of(storage, warnings=None):
    return migration.opened(Store(storage, ([] if warnings is None else warnings).append))


def played(storage, game="peter"):
    """How many games of this kind have been finished."""
    return profile_of(storage).journal.played(game)


def tally(storage, *row, game="peter"):
    return profile_of(storage).journal.tallies(game).get(row, Tally())


def unfinished(storage):
    """The unfinished saves, the latest first."""
    saves = profile_of(storage).saves
    return [saves.load(entry) for entry in saves.waiting()]


def storage_with(game, /, **options):
    """Storage in which this game waits at this address."""
    saves = profile_of(storage := {}).saves
    saves.point(options, saves.put(Save(game, options)).id)
    return storage


def go_on(tab, storage, save_id):
    """Pick a save from the list of unfinished games."""
    tab.go_on_with(profile_of(storage).saves.branches(save_id)[0])


class Crowded(dict):
    """Storage that refuses to write while it is full."""

    full = False

    def __setitem__(self, key, value):
        if self.full:
            raise OSError("quota")
        super().__setitem__(key, value)
