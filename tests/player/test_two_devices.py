"""Whatever two tabs on each of two devices do, nothing is lost, doubled or unreadable.

The test keeps its own family tree of positions, and so does not rely on the saves' trails.
"""

from collections import defaultdict
from collections.abc import MutableMapping
from contextlib import suppress
from itertools import count
from random import Random
from types import SimpleNamespace
from typing import NamedTuple

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from game.decks import Deck, keeping
from game.games import GAMES, HOME
from game.player import backup, saves
from game.player.chairs import Chair
from game.player.dealing import NoRoomError
from game.player.switcher import Switcher
from tests.support.any_game import sensible_action
from tests.support.samples import profile_of

ADDRESSES = [
    {"variant": "animals-small", "level": "easy"},
    {"variant": "animals-small", "seed": "day-2027-02-14"},
    {"game": "memory", "size": "3"},
    {"game": "mau-mau", "variant": "pesten", "level": "easy", "players": "6"},
    {"game": "last-card", "house": "match", "level": "easy", "seats": "2"},
    {"game": "heart-to-heart", "level": "easy"},
]
tab_numbers = st.integers(0, 3)


class Position(NamedTuple):
    game_id: str
    stretch: object
    moves: tuple  # the actions up to the last one of a person

    @classmethod
    def of(cls, game_id, setup, rewinds, actions):
        own = [at for at, action in enumerate(actions, 1) if action.split()[0] in setup.people]
        return cls(game_id, (setup, rewinds), tuple(actions[: max(own, default=0)]))

    def is_start_of(self, other):
        return self[:2] == other[:2] and other.moves[: len(self.moves)] == self.moves


def position_in(game):
    actions = list(map(game.rules.write_action, game.actions))
    return Position.of(game.id, game.setup, game.rewinds, actions)


def position_at(entry):
    return Position.of(entry.game_id, entry.setup, entry.rewinds, entry.actions)


class Owed(NamedTuple):
    """What storage must hold."""

    positions: set
    endings: set
    evenings: set  # each as its id and the places so far
    decks: set

    @classmethod
    def nothing(cls):
        return cls(set(), set(), set(), set())

    def take(self, other):
        for own, more in zip(self, other, strict=True):
            own |= more


class Device:
    def __init__(self):
        self.storage, self.refuses, self.owed = {}, "", Owed.nothing()


class Tab(MutableMapping):
    """A tab, and storage as it sees it. One that has stalled sees none of the other's writes."""

    def __init__(self, device):
        self.device, self.stale, self.unsaved, self.warnings = device, None, Owed.nothing(), []

    def open(self, options):
        self.stale, self.unsaved = None, Owed.nothing()
        self.profile = profile_of(self, self.warnings)
        self.switcher = Switcher(self.profile, options)

    def _seen(self):
        if self.device.refuses == "all":
            raise OSError("denied")
        return self.device.storage if self.stale is None else self.stale

    def __getitem__(self, key):
        return self._seen()[key]

    def __setitem__(self, key, text):
        if self.device.refuses:
            raise OSError("full")
        self._seen()[key] = self.device.storage[key] = text

    def __delitem__(self, key):
        del self._seen()[key]
        self.device.storage.pop(key, None)

    def __iter__(self):
        return iter(list(self._seen()))

    def __len__(self):
        return len(self._seen())


class TwoDevices(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.devices, self.files, self.dice = [Device(), Device()], [], Random(0)
        self.tabs = [Tab(device) for device in self.devices for _ in range(2)]
        self.parents, self.replayed = defaultdict(set), set()
        self.ever_ended = set()  # on either device, whether storage took it or not
        self.patches = pytest.MonkeyPatch()
        names, clock = Random(0), count()
        self.patches.setattr("game.player.dealing.random_name", lambda: names.randbytes(8).hex())
        for module in ("saves", "results"):
            self.patches.setattr(f"game.player.{module}.time", SimpleNamespace(time=clock.__next__))
        self.called_off = set()  # evenings that somebody ended on purpose

    @initialize(options=st.sampled_from(ADDRESSES))
    def open_all(self, options):
        for tab in self.tabs:
            tab.open(options)
            self.note(tab)

    def note(self, tab):
        """What the tab has done is owed from the moment that storage takes it."""
        tab.switcher.session.play_on()
        save = tab.switcher.session.save
        if save.game.result:
            self.ever_ended.add(save.game.id)
            if not tab.switcher.session.only_watches:
                tab.unsaved.endings.add(position_in(save.game))
        if not tab.device.refuses:
            assert tab.profile.store.retry()
            tab.device.owed.take(tab.unsaved)
            tab.unsaved = Owed.nothing()

    def ready(self, number):
        tab = self.tabs[number]
        tab.switcher.session.play_on()
        tab.switcher.catch_up()
        self.note(tab)
        return tab, tab.switcher

    def move(self, tab, change):
        session = tab.switcher.session
        before = position_in(session.game)
        change()
        self.parents[position_in(session.game)].add(before)
        tab.unsaved.positions.add(position_in(session.game))
        self.note(tab)
        if session.game.result and session.save.score:
            tab.unsaved.evenings.add((session.save.id, session.save.score.places))
            self.note(tab)

    def ancestors(self, positions, candidates):
        found, waiting = set(), list(positions)
        while waiting:
            if (position := waiting.pop()) not in found:
                found.add(position)
                waiting += self.parents[position]
                waiting += [other for other in candidates - found if other.is_start_of(position)]
        return found

    @rule(number=tab_numbers, moves=st.sampled_from([1, 2, 5, 40]))
    def play(self, number, moves):
        tab, switcher = self.ready(number)
        session = switcher.session
        for _ in range(moves):
            if not session.game.result:
                session.take_device()
                self.move(tab, lambda: session.act(self.dice.choice(session.game.legal_actions())))

    @rule(number=tab_numbers)
    def take_back(self, number):
        tab, switcher = self.ready(number)
        game = switcher.session.game
        if game.setup.seats == 1 and game.actions and not game.result:
            self.move(tab, lambda: switcher.session.rewind(len(game.actions) - 1))

    @rule(number=tab_numbers, how=st.sampled_from(["new", "level", "variant", "undo", "leave"]))
    def deal_again(self, number, how):
        tab, switcher = self.ready(number)
        if how == "new":
            switcher.new_game()
        elif how == "level":
            switcher.change_setting("level", "easy")
        elif how == "variant":
            with suppress(NoRoomError):
                switcher.change_setting("variant", self.dice.choice([*switcher.listing.variants]))
        elif how == "undo" and switcher.undoable():
            switcher.undo()
        elif how == "leave" and switcher.session.save.evening:
            self.called_off.add(switcher.session.save.id)
            switcher.leave_evening()
        self.note(tab)

    @rule(number=tab_numbers, game=st.sampled_from(list(GAMES)))
    def switch_game(self, number, game):
        tab, switcher = self.ready(number)
        with suppress(NoRoomError):
            switcher.change_game(GAMES[game])
        self.note(tab)

    @rule(number=tab_numbers, game=st.sampled_from(["peter", "memory", "mau-mau"]))
    def finish_and_pick_the_next_game(self, number, game):
        if not self.ready(number)[1].session.save.evening:
            self.change_seating(number, players=2, evening=True)
        tab, switcher = self.ready(number)
        session = switcher.session

        def finish():
            """In one act, since it is the saving of each move that takes the time."""
            game, actions = session.game, []
            while not (game.result or game.rules.sequel(game.state)):
                is_blind = game.setup.listing is HOME  # always the first card can go round for ever
                action = (
                    self.dice.choice(game.legal_actions()) if is_blind else sensible_action(game)
                )
                game = game.then(action)
                actions.append(action)
            session.act(*actions)

        now = session.game
        if session.save.evening and not (now.result or now.rules.sequel(now.state)):
            self.move(tab, finish)
        if session.game.result and session.save.is_unfinished:
            switcher.next_game(GAMES[game], switcher.next_variant(GAMES[game]))
        self.note(tab)

    @rule(number=tab_numbers, players=st.integers(1, 2), evening=st.booleans())
    def change_seating(self, number, players, evening):
        tab, switcher = self.ready(number)
        if switcher.listing.has_evenings:
            people = [Chair(True, name=self.dice.choice(["Ada", "Ben"])), Chair(players > 1)]
            table = {"seats": "2", **({"players": "2"} if players > 1 else {})}
            switcher.change_seating(table, people, evening=evening)
        self.note(tab)

    @rule(number=tab_numbers, which=st.integers(0, 9), deletes=st.booleans())
    def go_on_or_delete(self, number, which, deletes):
        tab, switcher = self.ready(number)
        if waiting := tab.profile.saves.waiting():
            entry = waiting[which % len(waiting)]
            if deletes:
                self.called_off.add(switcher.delete(entry).id)
                for owed in (tab.device.owed, *(t.unsaved for t in self.tabs_of(tab.device))):
                    owed.positions.difference_update(
                        self.ancestors([position_at(entry)], owed.positions)
                    )
            else:
                switcher.go_on_with(entry)
        self.note(tab)

    @rule(number=tab_numbers, name=st.sampled_from("abc"))
    def keep_deck(self, number, name):
        tab, deck = self.tabs[number], Deck(tuple((f"{name}{n}", str(n)) for n in range(4)), name)
        tab.profile.keep_decks(keeping.with_deck(tab.profile.kept_decks(), deck))
        tab.unsaved.decks.add(deck)
        self.note(tab)

    @rule(number=tab_numbers, options=st.none() | st.sampled_from(ADDRESSES))
    def reload(self, number, options):
        tab, switcher = self.ready(number)  # as on "pagehide"
        self.note(tab)
        tab.open(options or switcher.options)
        self.note(tab)

    @rule(number=tab_numbers)
    def stall_or_wake(self, number):
        tab = self.tabs[number]
        tab.stale = dict(tab.device.storage) if tab.stale is None else None

    @rule(number=st.integers(0, 1), refuses=st.sampled_from(["", "", "writes", "all"]))
    def refuse_storage(self, number, refuses):
        self.devices[number].refuses = refuses

    @rule(number=tab_numbers)
    def export(self, number):
        tab, owed = self.tabs[number], Owed.nothing()
        tab.stale, tab.device.refuses = None, ""
        self.note(tab)
        owed.take(tab.device.owed)
        self.files.append((backup.write(backup.of(tab.profile)).encode(), owed))

    @rule(number=tab_numbers, which=st.integers(0, 9))
    def load(self, number, which):
        if self.files:
            tab, switcher = self.ready(number)
            tab.stale = None
            content, owed = self.files[-1 - which % len(self.files)]
            backup.restore(backup.read(content), tab.profile)
            assert backup.additions(backup.read(content), tab.profile) == (0, 0, 0, 0, 0)
            switcher.follow_import()
            tab.unsaved.take(owed)
            self.note(tab)

    def tabs_of(self, device):
        return [tab for tab in self.tabs if tab.device is device]

    @invariant()
    def all_is_there_once_and_can_be_read(self):
        for device in self.devices:
            owed, profile = device.owed, profile_of(dict(device.storage), warnings := [])
            entries = profile.saves.entries(saves.GAME, saves.EVENING, saves.DAY, saves.SPARE)
            for entry in entries:
                assert entry.key in self.replayed or profile.saves.load(entry)
                self.replayed.add(entry.key)
            counted = [line.id for game in GAMES for line in profile.journal.results(game)]
            assert len(counted) == len(set(counted))
            assert {ending.game_id for ending in owed.endings} <= set(counted) <= self.ever_ended
            waiting = [entry for entry in entries if entry.is_unfinished]
            kept = [*map(position_at, waiting), *owed.endings]
            assert owed.positions <= self.ancestors(kept, owed.positions)
            self.check_evenings(owed.evenings, waiting)
            decks = list(profile.decks().values())
            assert (len(decks), owed.decks <= set(decks)) == (len(set(decks)), True)
            assert warnings == []
        assert {warning for tab in self.tabs for warning in tab.warnings} <= {"storage.unavailable"}

    def check_evenings(self, owed, waiting):
        played = defaultdict(int)
        for entry in waiting:
            played[entry.id] = max(
                played[entry.id], entry.evening.game_number if entry.evening else 0
            )
        crowned = {evening_id for evening_id, places in owed if len(places) == 5}
        for evening_id, places in owed:
            assert evening_id in self.called_off | crowned or played[evening_id] >= len(places)

    def teardown(self):
        """Once they have swapped backups, both devices hold the same."""
        self.patches.undo()
        for device in self.devices:
            device.refuses = ""
        one, other = (profile_of(device.storage) for device in self.devices)
        for giver, taker in ((one, other), (other, one)):
            backup.restore(backup.read(backup.write(backup.of(giver)).encode()), taker)
        assert self.summary(one) == self.summary(other)

    def summary(self, profile):
        waiting = [entry for entry in profile.saves.waiting() if entry.id not in self.called_off]
        results = [profile.journal.results(game) for game in GAMES]
        return results, set(profile.decks().values()), set(map(position_at, waiting))


TestTwoDevices = TwoDevices.TestCase
TestTwoDevices.settings = settings(
    max_examples=settings().max_examples // 5, stateful_step_count=50
)
