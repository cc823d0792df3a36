"""What each level notices. How much that wins is measured by `bench/shedding.py`."""

from random import Random

import pytest

from game.engine.moves import TableView
from game.games.shedding import computer, rules

from .positions import Play

STOCK = "2C 3C 4C 5C 6C 2D 3D 4D"


def choices(play, level, tries=40):
    """What a level chooses with many different dice, from a view with no other seat's cards."""
    seat, table = play.state.actor, play.table
    hands = {s: h if s == seat else (None,) * len(h) for s, h in table.hands.items()}
    table = table._replace(hands=hands, stock=(None,) * len(table.stock))
    view = TableView((seat,), table, tuple(event.seen_by((seat,)) for event in play.events))
    legal = list(rules.legal_actions(play.state, seat))
    moves = [computer.choose(view, legal, level, Random(number)) for number in range(tries)]
    return {" ".join((move.kind, *move.what)) for move in moves}


def test_easy_plays_any_card_that_fits():
    play = Play("mau-mau", "9C 10H JD AS", "AC", discard="9H", stock="KS")
    assert choices(play, "easy") == {"play 9C", "play 10H", "play JD"}


def test_only_easy_forgets_to_call():
    play = Play("mau-mau", "10H AS", "AC", discard="9H", stock="KS")
    assert choices(play, "easy") == {"call", "play 10H"}
    assert choices(play, "normal") == choices(play, "hard") == {"call"}


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_nobody_calls_with_nothing_to_play(level):
    assert choices(Play("mau-mau", "10C AS", "AC", discard="9H", stock="KS"), level) == {"draw"}


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_wild_card_is_kept_and_wishes_for_the_longest_suit(level):
    play = Play("crazy-eights", "8C 10H 2S 3S 4S", "AC KC QC", discard="9H", stock=STOCK)
    assert choices(play, level) == {"play 10H"}
    assert choices(play.do("play 8C"), level) == {"wish S"}


@pytest.mark.parametrize(("asked", "other"), [("H", "S"), ("S", "H")])
def test_hard_wishes_for_the_suit_that_the_other_could_not_follow(asked, other):
    hand = f"9{asked} 8C 2{asked} 2{other} 3{other}"
    play = Play("crazy-eights", hand, "AC KC QC", discard=f"10{asked}", stock=STOCK)
    play.do(f"play 9{asked}", "draw", "play 8C")
    assert choices(play, "hard") == {f"wish {asked}"}
    assert choices(play, "normal") == {f"wish {other}"}


def test_hard_wishes_for_the_suit_of_which_most_has_been_played():
    gone = "3H 4H 5H 6H 7H 9H 10H JH QH"
    play = Play("crazy-eights", "8C 2H 2S", "AC KC QC", discard=gone, stock=STOCK).do("play 8C")
    assert choices(play, "hard") == {"wish H"}
    assert choices(play, "normal") == {"wish H", "wish S"}


@pytest.mark.parametrize(
    ("left", "right", "attack"), [(1, 7, "red-draw2"), (7, 1, "red-0")], ids=["next", "far"]
)
def test_hard_saves_its_penalty_for_whoever_is_nearly_out(left, right, attack):
    others = ("blue-1 " * size for size in (left, right))
    play = Play("last-card", "red-draw2 red-0 green-4", *others, discard="red-5", stock="blue-2")
    assert choices(play, "hard") == {f"play {attack}"}


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_card_to_finish_on_is_kept_even_before_a_wild_one(level):
    def play(house):
        return Play("pesten", "JC 3H", "AC KC QC", discard="9H", stock=STOCK, house=house).do(
            "call"
        )

    assert choices(play(""), level) == {"play JC"}
    assert choices(play("any-finish"), level) == {"play 3H"}


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_drawn_card_is_kept_if_the_other_may_not_be_the_last(level):
    assert choices(Play("pesten", "8S", "AC", discard="9H", stock="3H").do("draw"), level) == {
        "keep"
    }


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_the_card_that_a_house_rule_makes_wild_is_kept(level):
    def play(house):
        return Play("mau-mau", "JH QH 10S", "AC KC QC", discard="9H", stock="KS", house=house)

    assert choices(play(""), level) == {"play QH"}
    assert choices(play("jack-plain queen-wishes"), level) == {"play JH"}


def test_hard_sheds_several_cards_of_a_rank_where_it_may():
    play = Play("vandatta", "5H 5C 5S 6H 2D", "AC KC QC", discard="9H", stock=STOCK)
    assert choices(play, "hard") == {"play 5H"}


@pytest.mark.parametrize(
    ("house", "other", "card"), [("match", 1, "wild"), ("match", 7, "red-1"), ("", 1, "red-1")]
)
def test_in_a_match_hard_sheds_a_costly_card_when_another_is_nearly_out(house, other, card):
    hands = "wild red-1 red-2 green-3 green-4 yellow-6", "blue-1 " * other
    play = Play("last-card", *hands, discard="blue-1", stock="blue-2", house=house)
    assert choices(play, "hard") == {f"play {card}"}
