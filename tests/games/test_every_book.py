"""Each game's stickers and facts have their words and pictures, and say what happened."""

import pytest

from game.display import family
from game.display.book import Played, book_of
from game.engine.events import Drew
from game.games import GAMES
from game.games.memory.rules import longest_run
from game.player import results
from game.player.save_format import Save
from tests.support.played import played
from tests.support.samples import CATALOGUES, ROOT, profile_of, text


def parts_in(name):
    lines = [results.line_of(Save(history[-1])) for history in played(name)]
    return [Played(line, seat) for line in lines for seat in range(len(line.places))]


@pytest.mark.parametrize("name", GAMES)
def test_every_sticker_and_fact_can_be_shown_without_the_games_own_words(name):
    listing, games = GAMES[name], parts_in(name)
    book = book_of(listing)
    assert family.earned_by(games) <= family.album(name).keys()
    for sticker in family.album(name):
        assert (ROOT / f"game/games/{listing.folder}/art/sticker-{sticker}.svg").exists()
    for language in CATALOGUES:
        say = text(language, listing)
        keys = [*family.album(name).values(), *([f"game.{name}.today"] if book.today else [])]
        assert all(map(say, keys))
        assert all(say(f"game.{name}.fact.{f.name}", **f.values) for f in book.facts(games))
        assert not book.today or book.today.outcome(profile_of({}), "2027-02-14", say) == ""


def test_peters_feats_follow_the_losing_card():
    passed = 0
    for *earlier, game in played("peter"):
        odd, feats = game.events[-1].card, game.result.feats
        holders = {
            s for one in (*earlier, game) for s, hand in one.state.hands.items() if odd in hand
        }
        assert {seat for seat in feats if "never-held" in feats[seat]} <= set(feats) - holders
        for seat in (seat for seat in feats if "passed-at-last" in feats[seat]):
            last = [
                event for event in game.events if isinstance(event, Drew) and event.giver == seat
            ][-1]
            assert (last.card, seat in game.result.winners) == (odd, True)
            passed += 1
    assert passed


def test_a_run_is_the_pairs_of_one_turn():
    for *_, game in played("memory"):
        for seat in game.setup.order:
            marks = "".join(e.kind[0] for e in game.events if e.by == seat and e.kind != "flip")
            assert longest_run(seat, game.events) == max(run.count("p") for run in marks.split("m"))


def test_the_shedding_feats_agree_with_the_positions():
    stacks = set()
    for history in played("mau-mau"):
        game, setup = history[-1], history[-1].setup
        for seat, feats in game.result.feats.items():
            assert feats["most-cards"] == max(len(one.state.table.hands[seat]) for one in history)
            has_drawn = any(e.by == seat and e.kind in ("draw", "take") for e in game.events)
            assert ("never-drew" in feats) != has_drawn
        if setup.variant == "mau-mau" and not setup.house:
            penalty = max(one.state.table.penalty for one in history)
            assert max(feats.get("stack", 0) for feats in game.result.feats.values()) <= penalty / 2
        stacks |= {feats.get("stack", 0) for feats in game.result.feats.values()}
    assert stacks >= {0, 1, 2}
