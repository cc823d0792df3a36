from game.player import decks
from game.player.deck_names import given_name, with_deck

LETTERS = tuple(zip("ABCDEFGHIJ", "abcdefghij", strict=True))
FIRST, EDITED, OTHER = LETTERS[:4], (*LETTERS[:3], ("D", "delta")), LETTERS[4:]


def test_a_deck_without_a_name_is_called_after_its_first_cards_until_it_gets_one():
    kept = with_deck({}, FIRST, " ")
    assert (kept, given_name(kept, FIRST)) == ({"A, B, C…": FIRST}, "")
    kept = with_deck(kept, FIRST, " Week  1 ")
    assert (kept, given_name(kept, FIRST)) == ({"Week 1": FIRST}, "Week 1")
    assert with_deck(kept, FIRST, "") == kept


def test_only_an_edit_replaces_a_deck_of_the_same_name():
    assert with_deck({"Week": FIRST}, EDITED, "Week") == {"Week": EDITED}
    both = with_deck({"Week": FIRST}, OTHER, "Week")
    assert list(both.items()) == [("Week (2)", OTHER), ("Week", FIRST)]
    assert with_deck(both, OTHER, "Week") == both
    assert with_deck({"All": LETTERS}, FIRST, "All") == {"All": LETTERS, "All (2)": FIRST}


def test_any_name_can_be_stored():
    heavy = tuple((one + "\u0301" * 199, other) for one, other in FIRST)
    kept = with_deck(with_deck({}, heavy, ""), OTHER, "\ud800" + "x" * 1000)
    assert decks.from_json(decks.to_json(kept)) == kept
