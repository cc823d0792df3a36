import pytest

from game.engine import rules
from game.engine.cards import without
from game.engine.events import Drew, Lost, Paired, Shuffled, WentOut
from game.engine.rules import Deal, Draw, HandOn, IllegalActionError, Setup, Shuffle, hand_sizes
from game.engine.variants import VARIANTS, ruleset
from tests.support.samples import always_first, position, seed_where


def deal(variant, first="you", **given):
    """Each hand begins with the given cards, and is filled up in deck order."""
    setup = Setup("", variant, "easy", first)
    hands = {seat: tuple(given.get(seat, "").split()) for seat in hand_sizes(setup)}
    rest = list(without(ruleset(setup).deck, *sum(hands.values(), ())))
    for seat, size in hand_sizes(setup).items():
        hands[seat] += tuple(rest.pop(0) for _ in range(size - len(hands[seat])))
    return rules.start(setup, Deal(hands, rest[0] if rest else None))


@pytest.mark.parametrize(
    ("variant", "cards", "odd", "sizes_from_right"),
    [
        ("classic", 33, "BP", (11, 11, 11)),
        ("jack", 29, "JS", (9, 10, 10)),
        ("vieux-garcon", 51, "JS", (17, 17, 17)),
        ("old-maid", 51, None, (17, 17, 17)),
        ("babanuki", 53, "JOKER", (17, 18, 18)),
        ("jijinuki", 52, None, (17, 17, 17)),
        ("animals", 31, "BP", (10, 11, 10)),
        ("animals-small", 17, "BP", (5, 6, 6)),
    ],
)
def test_decks_and_who_gets_the_spare_cards(variant, cards, odd, sizes_from_right):
    assert (len(set(VARIANTS[variant].deck)), VARIANTS[variant].odd) == (cards, odd)
    assert tuple(hand_sizes(Setup("", variant, first="right")).values()) == sizes_from_right


def test_opening_pairs_need_rank_and_colour_and_the_rest_keeps_its_order():
    state, events = deal("classic", you="AH 7C BP 7H 7S 9D QD 8C QH KS 10C")
    assert state.hands["you"] == ("AH", "BP", "7H", "9D", "8C", "KS", "10C")
    assert events[1:3] == (Paired("you", ("7C", "7S"), None), Paired("you", ("QD", "QH"), None))


def test_three_of_a_kind_lays_the_first_two_and_four_lay_two_pairs():
    state, events = deal("old-maid", you="KH AS KC AD AH KD AC")
    assert [event.cards for event in events[1:4]] == [("KC", "KH"), ("AD", "AS"), ("AC", "AH")]
    assert state.hands["you"][0] == "KD"


def test_a_first_mover_who_is_out_at_the_deal_hands_the_start_to_the_next_seat():
    state, events = deal(
        "animals-small",
        "right",
        you="elephant-1 chick-1 whale-1 panda-1 BP",
        right="fox-1 fox-2 frog-1 frog-2 pig-1 pig-2",
    )
    assert WentOut("right") in events
    assert (state.turn, state.giver) == ("left", "you")


def test_a_game_can_be_over_at_the_deal():
    state, events = deal("animals-small")
    assert events[-3:] == (WentOut("you"), WentOut("right"), Lost("left", "BP", None))
    with pytest.raises(IllegalActionError, match="over"):
        rules.apply(state, Draw("left", 0))


@pytest.mark.parametrize(("turn", "giver"), [("you", "left"), ("right", "you"), ("left", "right")])
def test_each_seat_draws_from_the_one_before(turn, giver):
    assert position("7C", "8C", "9C", turn).giver == giver


def test_a_drawn_card_goes_to_the_end():
    state, events = rules.apply(position("AC 7C", "8C", "9C 8S BP"), Draw("you", 1))
    assert state.hands == {"you": ("AC", "7C", "8S"), "right": ("8C",), "left": ("9C", "BP")}
    assert (events, state.turn) == ((Drew("you", "left", 1, "8S", 2),), "right")


def test_a_pair_leaves_at_once_and_names_the_slot_of_its_partner():
    state, events = rules.apply(position("AC 7S KH", "8C", "7C BP"), Draw("you", 0))
    assert state.hands["you"] == ("AC", "KH")
    assert events[1] == Paired("you", ("7C", "7S"), 1)


def test_out_by_pairing_closes_the_circle():
    state, events = rules.apply(position("7C 8C", "7S", "8S BP", "right"), Draw("right", 0))
    assert events[-1] == WentOut("right")
    assert (state.turn, state.giver) == ("left", "you")


def test_out_by_giving_passes_the_turn_to_the_seat_after_the_mover():
    state, events = rules.apply(position("7C", "8C", "7S 8S BP", "right"), Draw("right", 0))
    assert events[-1] == WentOut("you")
    assert (state.turn, state.giver) == ("left", "right")


def test_one_draw_can_put_two_seats_out():
    state, events = rules.apply(position("7C", "BP", "7S"), Draw("you", 0))
    assert events[2:] == (WentOut("left"), WentOut("you"), Lost("right", "BP", None))
    assert state.loser == "right"


@pytest.mark.parametrize(
    ("level", "turns"), [("easy", []), ("normal", [2, 4, 6]), ("hard", [1, 2, 3, 4, 5, 6])]
)
def test_both_opponents_shuffle_before_these_turns_of_yours(level, turns):
    def long(game):
        return game.state.drawers[:18] == ("you", "right", "left") * 6

    game = always_first(Setup(seed_where(long, always_first, level=level), level=level))
    shuffles, turn = [], 1
    for event in game.events:
        turn += isinstance(event, Drew) and event.by == "you"
        if isinstance(event, Shuffled) and turn <= 6:
            shuffles.append((turn, event.by))
    assert shuffles == [(turn, seat) for turn in turns for seat in ("right", "left")]


def test_a_hand_of_one_card_shuffles_too_and_an_empty_one_does_not():
    state, _ = rules.apply(position("7C 8C BP", "", "7S 8S", "left", level="hard"), Draw("left", 0))
    assert (state.hands["left"], state.must_shuffle) == (("8S",), ("left",))


def test_at_a_family_table_the_computer_shuffles_only_for_who_draws_from_it():
    before = position("7C 8C 9C", "7S AC", "8S 9S AS BP", "left", level="hard", players=2)
    state, _ = rules.apply(before, Draw("left", 0))
    assert state.must_shuffle == ("left",)
    state, _ = rules.apply(before._replace(turn="you"), Draw("you", 3))
    assert (state.must_shuffle, state.reviewing) == ((), "you")
    alone = position("", "7S AC", "7C AS BP", "left", level="normal", players=2)
    state, _ = rules.apply(alone._replace(drawers=("you", "you", "right")), Draw("left", 0))
    assert (state.turn, state.must_shuffle) == ("right", ("left",))


def test_a_person_may_shuffle_until_they_hand_on():
    state, _ = rules.apply(position("7C 8C", "7S", "8S BP", players=3), Draw("you", 1))
    with pytest.raises(IllegalActionError):
        rules.apply(state, Draw("right", 0))
    state, _ = rules.apply(state, Shuffle("you", (2, 0, 1)))
    assert state.hands["you"] == ("BP", "7C", "8C")
    assert rules.apply(state, HandOn("you"))[0].actor == "right"


@pytest.mark.parametrize(
    ("action", "message"),
    [
        (Draw("you", 2), "no slot 2"),
        (Draw("you", -1), "no slot -1"),
        (Draw("right", 0), "waits for you"),
        (Shuffle("you", (0,)), "not allowed"),
        (HandOn("you"), "not allowed"),
    ],
)
def test_an_illegal_action_says_why_and_changes_nothing(action, message):
    state = position("7C", "8C", "8S BP")
    with pytest.raises(IllegalActionError, match=message):
        rules.apply(state, action)
    assert state == position("7C", "8C", "8S BP")


def test_a_due_shuffle_cannot_be_skipped_or_faked():
    state = position("7C", "8C", "8S BP")._replace(must_shuffle=("left",))
    for action in (Draw("you", 0), Draw("left", 0), Shuffle("left", (0, 0)), Shuffle("left", (0,))):
        with pytest.raises(IllegalActionError):
            rules.apply(state, action)
