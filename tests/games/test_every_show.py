"""What every game's table has to pass, as far as that needs no browser."""

import re
from itertools import islice
from random import Random

import pytest

from game.display import staging
from game.display.presses import Choose, Consult, Cue, Redo, Refuse, Rewind, Roll
from game.engine.setup import Setup
from game.games import GAMES
from tests.support import any_game
from tests.support.played import played, some_positions
from tests.support.samples import CATALOGUES
from tests.support.scenes import boxes_of, narrator_of, scenes_of

every_game = pytest.mark.parametrize("name", GAMES)


def as_shown(game):
    """All that reaches the document: node keys, looks, spots and sentences."""
    narrator, boxes = narrator_of(game), boxes_of(game)
    return [
        (
            {
                holder: [
                    (key, look._replace(press=bool(look.press))) for key, look in looks.items()
                ]
                for holder, looks in scene.looks.items()
            },
            scene.place(boxes),
            scene.motion[:4],
            scene._replace(view=None, looks=None, place=None, motion=None),
            list(map(narrator.line, scene.view.events)),
        )
        for scene in scenes_of(game)
    ]


@every_game
def test_swapping_two_unseen_cards_changes_no_node_key_spot_or_sentence(name):
    dice, compared = Random(0), 0
    for game in [history[0] for history in played(name)] + some_positions(name, 30):
        watcher = game.setup.people[0] if game.setup.players == 1 else game.actor
        for twin in list(any_game.twins(game, watcher, dice))[:1]:
            assert as_shown(twin) == as_shown(game)
            compared += 1
    assert compared


@every_game
@pytest.mark.parametrize("language", CATALOGUES)
def test_a_whole_game_is_told_and_placed_in_every_language(name, language):
    last = Random(language).choice(played(name))[-1]
    narrator, boxes = narrator_of(last, language), boxes_of(last)
    scenes = [*staging.frames(last, 0, ("you",), narrator), *scenes_of(last, language)]
    said = [line.sentence for line in map(narrator.line, scenes[-1].view.events) if line]
    said += [words for title, points in narrator.rules() for words in (title, *points)]
    said += [narrator.text(f"house.{rule}") for rule in narrator.house_rules()]
    for scene in scenes:
        keys = [key for looks in scene.looks.values() for key in looks]
        assert len(keys) == len(set(keys)), "two nodes share a key"
        assert set(scene.motion.leaders) <= set(scene.place(boxes).cards) <= set(keys)
        said += [scene.status, scene.hint, *(scene.all_looks().get(key).label for key in keys[:3])]
    assert not re.search(r"None|[{}]", " ".join(said))
    assert (scenes[-1].winners, bool(scenes[-1].status)) == (last.result.winners, True)


def dead_tables(listing):
    """The scenes for two people in which the actor has no move, or cannot see their hand."""
    setup = Setup("two", listing.usual_variant, players=2, seats=listing.usual_seats)
    for game in islice(any_game.positions(setup._replace(game=listing.name)), 30):
        if not (game.waits_for_computer or game.result):
            scene = scenes_of(game)[-1]
            can_see = all(look.face for look in scene.looks.get(game.actor, {}).values())
            can_move = scene.offered() or scene.phase == "review"  # with the page's own button
            if not (can_see and can_move):
                yield scene


@pytest.mark.parametrize("name", [name for name in GAMES if GAMES[name].usual_seats > 1])
def test_each_of_two_people_sees_their_hand_and_can_move(name):
    assert not list(dead_tables(GAMES[name]))


def test_a_game_that_forgets_to_name_its_keepers_is_noticed(monkeypatch):
    rules = GAMES["mau-mau"].part("rules")
    monkeypatch.setattr(rules, "RULES", rules.RULES._replace(keepers=lambda state: ()))
    assert list(dead_tables(GAMES["mau-mau"]))


@every_game
def test_every_action_that_a_scene_offers_is_legal(name):
    offered = 0
    for game in some_positions(name, 40):
        if not game.waits_for_computer:
            scene = scenes_of(game)[-1]
            for press in (scene.all_looks().get(key).press for key in scene.offered()):
                press = press.ask(game) if isinstance(press, Consult | Roll) else press
                if not isinstance(press, Choose | Cue | Redo | Refuse | Rewind):
                    assert any_game.applies(game, press), press
                    offered += 1
    assert offered
