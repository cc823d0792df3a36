"""Mistakes that a game's author might make, each beside its correct version. This is never run.

Each mistake is marked with the error that mypy must find in it. Strict mypy reports a mark that
silences no error, so this file passes only if it rejects every mistake and accepts all the rest.
"""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from game.display.scene import Scene
from game.display.show import Moment, Show
from game.engine.moves import Event, Move, TableView
from game.engine.protocol import Computer, Rules
from game.engine.setup import Setup
from game.games.hearts import show as hearts
from game.games.hearts.rules import Game
from game.games.memory import computer
from game.games.memory.rules import RULES, Table
from game.games.memory.show.frames import frames
from game.games.memory.show.narrator import Narrator
from game.games.memory.show.rest import at_rest

View = TableView[Table]


def choose_with_the_wrong_parameters() -> None:
    def choose(view: View, legal: Sequence[Move], dice: Random, level: str) -> Move:
        return legal[0]

    Computer(RULES, computer.choose)
    Computer(RULES, choose)  # type: ignore[arg-type]


def a_state_without_tick() -> None:
    class Ticking(NamedTuple):
        setup: Setup
        actor: str
        tick: int

    class Still(NamedTuple):
        setup: Setup
        actor: str

    _right: Rules[Ticking, Move, Event, View]
    _wrong: Rules[Still, Move, Event, View]  # type: ignore[type-var]


def an_attribute_that_no_view_has(moment: Moment[View, Move]) -> None:
    print(moment.view.table.turns)
    print(moment.view.table.hands)  # type: ignore[attr-defined]


def an_attribute_that_this_games_state_lacks(game: Game) -> None:
    print(game.state.tricks, game.computer_action().what)
    print(game.state.loser)  # type: ignore[attr-defined]


def the_wrong_narrator() -> None:
    Show(RULES, Narrator, at_rest, frames)
    Show(RULES, hearts.SHOW.narrator, at_rest, frames)  # type: ignore[arg-type]


def the_rules_of_another_game() -> None:
    Show(hearts.SHOW.rules, Narrator, at_rest, frames)  # type: ignore[misc]


def a_misspelt_phase(scene: Scene) -> None:
    scene._replace(phase="your-turn")
    scene._replace(phase="yuor-turn")  # type: ignore[arg-type]
