import sys

import pytest

from game.engine.events import Drew, Shuffled
from game.engine.rules import Setup
from game.engine.variants import LEVELS
from game.engine.view import view_of
from game.games.peter.lessons import WORTH_A_WORD, lessons
from game.teaching import odds
from tests.support import games
from tests.support.long_games import drawn_out


def asking_at_every_draw(game, risks_of):
    moves = [(i, e) for i, e in enumerate(game.events) if isinstance(e, Drew | Shuffled)]
    found = {}
    for step, (index, move) in enumerate(moves):
        if isinstance(move, Drew) and move.by == "you":
            risks = risks_of(game.setup, view_of(game.events[:index], ("you",)), move.giver)
            if risks[move.slot] - min(risks) >= WORTH_A_WORD:
                found[step] = move, risks
    return found


def calls_made(function, *arguments):
    """A measure of work that does not depend on the machine."""
    calls = []
    sys.setprofile(lambda *_: calls.append(None))
    try:
        function(*arguments)
    finally:
        sys.setprofile(None)
    return len(calls)


@pytest.mark.parametrize(
    ("setup", "risks_of"),
    [
        (Setup(""), odds.odds),
        (Setup("", "vieux-garcon").with_options(pairs="manual"), odds.odds),
        (Setup("", "jack", seats=2), odds.odds),
        (Setup("", "babanuki"), games.risks_by_eye),
        (Setup("", seats=5).with_options(pairs="manual"), games.risks_by_eye),
    ],
)
def test_an_ordinary_game_loses_no_lesson(setup, risks_of):
    count = 0
    for n in range(90):
        game = games.finished(setup._replace(seed=str(n), level=list(LEVELS)[n % 3]))
        assert lessons(game) == asking_at_every_draw(game, risks_of)
        count += len(lessons(game))
    assert count >= 3


@pytest.mark.parametrize("table", [{"players": 2}, {"device": "flat"}, {"variant": "old-maid"}])
def test_there_is_nothing_to_teach(table):
    played = (games.finished(Setup(str(n), level="easy", **table)) for n in range(30))
    assert not any(map(lessons, played))


def test_the_eye_still_teaches_once_the_coach_has_lost_track():
    long = (drawn_out(Setup(str(n), "vieux-garcon", "easy"), 300) for n in range(20))
    game = next(game for game in long if max(lessons(game), default=0) > 300)
    assert odds.within_limit(game.setup, view_of(game.events[:250], ("you",)), "left") is None
    assert asking_at_every_draw(game, games.risks_by_eye).items() <= lessons(game).items()


@pytest.mark.parametrize("level", LEVELS)
def test_the_work_grows_no_faster_than_the_record(level):
    for actions in (200, 1900):
        game = drawn_out(Setup("3", "vieux-garcon", level), actions)
        assert len(game.actions) > actions
        assert calls_made(lessons, game) < 250_000 + 50 * actions
