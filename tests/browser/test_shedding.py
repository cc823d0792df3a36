"""Mau-Mau, its cousins and Last Card in the real page."""

import json
from urllib.parse import parse_qsl

import pytest

from tests.games.shedding.positions import first_game_where, holding
from tests.support import soak
from tests.support.browser import settle, turns
from tests.support.offline import installed, unplug
from tests.support.page import LISTENER, PLAY_AT_RANDOM, announced, expect, reload, resize, snapshot
from tests.support.samples import storage_with

SIZES = ((320, 568), (360, 640), (390, 844), (568, 320), (820, 1180), (1280, 720))
YOURS = "[data-seat=you] [data-card]"
# Those of these things that are off the screen, or that a finger on the given point would miss.
OUT_OF_REACH = """([selector, across, down]) => [...document.querySelectorAll(selector)].filter((node) => {
  const box = node.getBoundingClientRect();
  const hit = document.elementFromPoint(box.x + box.width * across, box.y + box.height * down);
  return box.x < 0 || box.right > innerWidth || box.bottom > innerHeight || !node.contains(hit);
}).map((node) => node.ariaLabel ?? node.textContent)"""


@pytest.fixture
def resume(visit):
    """Open the page on a position that the player left in storage."""

    def open_saved(query, game, script="", **options):
        storage = storage_with(game._replace(id="left"), **dict(parse_qsl(query)))
        fill = f"Object.assign(localStorage, {json.dumps(storage)})"
        script += f"if (location.host && !localStorage.length) {fill};"
        return visit(query, script=script, **options)

    return open_saved


def your_turn_where(wanted, variant, **more):
    return first_game_where(
        lambda game: game.actor == "you" and wanted(game.state.table), variant, **more
    )


def fitting(table):
    return [card for card in table.hands[table.turn] if not table.objection(card)]


def test_a_refusal_a_hint_and_a_forgotten_call_by_touch(resume):
    def one_of_two_fits(table):
        cards = fitting(table) if len(table.hands["you"]) == 2 else []
        return cards == ["10" + table.asked_suit] and not table.wish and table.step == "start"

    game = your_turn_where(one_of_two_fits, "mau-mau", seats=2)
    page = resume("game=mau-mau&seats=2", game, has_touch=True, speed="fast")
    fits, other = (page.locator(f"{YOURS}[data-fits={word}]") for word in ("yes", "no"))
    assert fits.bounding_box()["y"] < other.bounding_box()["y"] - 8
    before = snapshot(page)
    other.tap()
    expect(page.locator("#status")).to_contain_text("Play a ")
    page.tap("#ask-hint")
    expect(page.locator("[data-hint]")).to_have_count(2)
    expect(page.locator("[data-hint][data-move=call]")).to_have_text("Mau!")
    assert snapshot(page) == before
    fits.tap()
    expect(page.locator("#hint")).to_contain_text("before you play your last card but one")
    settle(page)
    expect(page.locator("#hint")).to_contain_text("You forgot “Mau!”")
    assert snapshot(page)["history"][len(before["history"]) :][1:3] == [
        {"event": "forgot", "by": "you"},
        {"event": "take", "by": "you", "count": "2"},
    ]


def test_choosing_a_colour_covers_nothing_and_survives_a_reload(resume):
    game = your_turn_where(lambda t: t.must_wish and t.penalty, "last-card", seats=6, players=2)
    page = resume("game=last-card&players=2&seats=6", game)
    assert settle(page) == "handover"
    expect(page.locator("[data-seat] [data-card], [data-move]")).to_have_count(0)
    page.click("#continue")
    settle(page)
    for size in SIZES:
        resize(page, size)
        assert page.evaluate(OUT_OF_REACH, [f"[data-move], .tools button, {YOURS}", 0.4, 0.4]) == []
    expect(page.locator("[data-move]")).to_have_count(4)
    page.click("[data-move=wish][data-suit=green]")
    settle(page)
    expect(page.locator("#history [data-event=wish]").last).to_have_attribute("data-suit", "green")
    expect(page.locator("#history [data-event=take][data-count='4']").last).to_be_attached()


def test_a_pending_penalty_and_a_wish_lie_on_the_table_after_a_reload(resume):
    game = your_turn_where(lambda t: t.penalty and t.wish, "last-card", house="stacking")
    page, table = resume("game=last-card&house=stacking", game), game.state.table
    assert snapshot(page) == reload(page)
    expect(page.locator("#table")).to_have_attribute("data-wish", table.wish)
    expect(page.locator(".penalty")).to_have_text(f"+{table.penalty}")
    expect(page.locator(f".wish [data-paint={table.wish}]")).to_be_visible()
    page.click("[data-move=draw]")
    taken = page.locator("#history [data-event=take][data-by=you]").last
    expect(taken).to_have_attribute("data-count", str(table.penalty))


def test_thirty_cards_can_all_be_read_and_tapped(resume):
    page = resume("game=last-card&seats=6", holding(30, "last-card", 6), size=(360, 640))
    assert page.locator(YOURS).count() >= 30
    assert min(card.bounding_box()["width"] for card in page.locator(YOURS).all()) >= 44
    assert page.evaluate(OUT_OF_REACH, [YOURS, 0.5, 0.5]) == []
    for size in SIZES:
        resize(page, size)
        assert page.evaluate(OUT_OF_REACH, [YOURS, 0.2, 0.14]) == [], size  # the corner's sign


def test_a_whole_game_by_keyboard_is_told_to_a_screen_reader(visit):
    page = visit("game=mau-mau&variant=pesten&seed=keys&lang=nl", script=LISTENER)
    reached = set()
    for _ in range(8):
        page.keyboard.press("ArrowRight")
        reached.add(page.evaluate("document.activeElement.ariaLabel"))
    assert len(reached) == 8  # seven cards, and the stock
    for _ in turns(page):
        page.keyboard.press("Enter")
    history = page.locator("#history > li").all_text_contents()
    assert "forgot" not in [line["event"] for line in snapshot(page)["history"]]
    assert history[-1].endswith("wint!")
    assert history[-1] in announced(page)


def test_a_card_that_gives_another_turn_says_so(resume):
    def can_play_a_seven(table):
        return len(table.hands["you"]) > 2 and any(card[0] == "7" for card in fitting(table))

    page = resume("game=mau-mau&variant=pesten", your_turn_where(can_play_a_seven, "pesten"))
    page.locator("[data-move=play][data-card^='7']").first.press("Enter")
    again = page.locator("#history > li").last
    expect(again).to_have_attribute("data-event", "again")
    expect(again).to_have_attribute("data-by", "you")
    expect(again).to_have_text("You play again.")


def test_more_cards_of_a_rank_can_be_added_or_kept(resume):
    game = your_turn_where(lambda table: table.step == "adding", "vandatta")
    page = resume("game=mau-mau&variant=vandatta", game, has_touch=True)
    expect(page.locator("#status")).to_contain_text("You may add a")
    expect(page.locator("[data-move=play]")).to_have_count(len(fitting(game.state.table)))
    before = len(snapshot(page)["history"])
    page.get_by_role("button", name="Done").tap()
    settle(page)
    assert snapshot(page)["history"][before]["by"] == "left"


def test_a_match_keeps_the_score_from_deal_to_deal(resume):
    game = first_game_where(lambda game: game.state.table.winners, "last-card", 6, "match")
    (winner,), scores = game.state.table.winners, game.state.table.scores
    page = resume("game=last-card&house=match&seats=6", game)
    expect(page.locator(".sheet [data-leads]")).to_have_text(str(scores[winner]))
    for size in SIZES:
        resize(page, size)
        assert page.evaluate(OUT_OF_REACH, [".sheet tbody tr, [data-move]", 0.5, 0.5]) == [], size
    page.click("[data-move=next]")
    expect(page.locator("#history [data-event=won], #table .sheet")).to_have_count(0)
    reload(page)
    expect(page.locator(f"[data-seat={winner}]")).to_have_attribute(
        "data-score", str(scores[winner])
    )
    resize(page, (390, 844))
    name = page.locator("[data-seat=you] h2").bounding_box()
    assert name["width"] > name["height"]


@pytest.mark.cold
@pytest.mark.long
def test_a_visit_to_black_peter_is_enough_to_play_offline_at_the_size_of_a_small_frame(visit, host):
    page = installed(visit, size=(320, 320))
    unplug(page, host)
    visit("game=mau-mau&variant=vandatta&lang=sv&embed=1&seed=frame", page)
    expect(page).to_have_title("Vändåtta")
    assert page.evaluate(OUT_OF_REACH, ["[data-move], #ask-hint", 0.3, 0.3]) == []
    assert page.evaluate(PLAY_AT_RANDOM, 1000) == "over"


@pytest.mark.long
@pytest.mark.cold
def test_last_cards_nodes_do_not_pile_up(new_page, host):
    early, *_, late = soak.run(new_page(), host.url, "last-card", games=24, samples=4)
    assert late.nodes < 1.1 * early.nodes  # which cards were last seen makes a difference
