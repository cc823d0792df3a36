"""Who sits where, and what they are called."""

from hypothesis import given
from hypothesis import strategies as st

from game.display.narrator import Narrator
from game.engine.rules import Setup
from game.games import HOME
from game.player import address, settings
from game.player.chairs import CHARACTERS, Chair, options_for
from game.player.dealing import setup_for
from game.player.settings import Settings, clean_name
from tests.support.samples import CATALOGUES, open_game, profile_of, setups, text

names = st.sampled_from(["", "Leo", "leo", "Léo", "Rosa", "You", "Player 2", "Leo 2", "Bruno"])
chairs = st.builds(Chair, st.booleans(), st.sampled_from(list(CHARACTERS)), names, st.just(""))
tables = st.lists(chairs, min_size=2, max_size=6).filter(lambda all: any(c.person for c in all))


@given(tables, setups, st.sampled_from(list(CATALOGUES)))
def test_no_two_seats_share_a_name_or_a_face(table, other_setup, language):
    for setup in (setup_for(options_for(HOME, table, "pass"), {}, "you"), other_setup):
        narrator = Narrator(text(language), setup).seating(table)
        assert len({narrator.name(seat).casefold() for seat in setup.order}) == setup.seats
        assert len(set(map(narrator.character, setup.order))) == setup.seats


def test_a_person_called_leo_keeps_the_name_and_the_computer_finds_another():
    narrator = Narrator(text(), Setup("", players=2)).seating([Chair(True, name="Leo")])
    assert list(map(narrator.name, narrator.setup.order)) == ["Leo", "Player 2", "Bruno"]


@given(tables, st.sampled_from(["pass", "flat"]))
def test_people_keep_their_neighbours_and_the_address_says_so(table, device):
    options = options_for(HOME, table, device)
    assert address.read(options.items(), ()) == (options, {})
    setup = setup_for(options, {}, "you")
    circle = "".join("P" if seat in setup.people else "c" for seat in setup.order)
    assert "".join("P" if chair.person else "c" for chair in table) in circle * 2
    kept = Settings(chairs=tuple(table), device=device)
    assert settings.from_json(settings.to_json(kept)) == kept


def test_a_game_keeps_its_people_when_another_table_is_set():
    ours = (Chair(True, "fox", "Ada"), Chair(True, "owl", "Bo"))
    profile_of(storage := {}).choose(chairs=ours)
    open_game(storage, players="2", seats="2")
    profile_of(storage).choose(chairs=(Chair(True, "bear", "Cy"), Chair(True, "pig", "Di")))
    assert open_game(storage, players="2", seats="2").session.save.chairs == ours


def test_a_name_is_tidied_and_then_cut_at_its_limit():
    assert clean_name("  Zoe\u0308   Wilhelmina Annabel") == "Zoë Wilhelmina Annab"
    assert clean_name("Grandma Wilhelminaa B") == "Grandma Wilhelminaa"


def test_a_right_to_left_name_is_isolated_and_cannot_turn_the_sentence():
    table = (Chair(True, "fox", clean_name("\u202eمريم")), Chair(True, "owl", "Bo"))
    narrator = Narrator(text(), Setup("", players=2, seats=2)).seating(table)
    said = narrator.about("you", "prompt.draw", giver=narrator.name("left"))
    assert said == "\u2068مريم\u2069, take a card from Bo."
