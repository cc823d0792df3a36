import pytest

from game.engine import record
from game.engine.events import Drew
from game.engine.rules import Deal, Setup
from game.engine.variants import ruleset
from game.engine.view import view_of
from tests.support import soak
from tests.support.browser import BACKS, finish, from_menu, settle, step, turns
from tests.support.page import (
    PLAIN_TIMERS,
    choose,
    expect,
    games_counted,
    press,
    reload,
    snapshot,
    stored,
)
from tests.support.peter_history import contract_line
from tests.support.sample_size import long_case
from tests.support.samples import always_first, golden_games, seed_where, storage_with


@pytest.mark.parametrize(
    "game",
    [golden_games()[0], golden_games()[7], *(long_case(golden_games()[n]) for n in (3, 4, 5))],
    ids=lambda game: game.setup.variant,
)
def test_a_golden_seed_plays_as_in_cpython(visit, game):
    setup, lost = game.setup, game.events[-1]
    page = visit(f"seed=golden&variant={setup.variant}&level={setup.level}&first={setup.first}")
    for _ in turns(page):
        now = snapshot(page)
        view = view_of(game.events[: len(now["history"]) + 1], ("you",))
        assert now["hands"] == {seat: list(hand) for seat, hand in view.hands.items()}
        giver = "left" if view.hands["left"] else "right"
        slots = page.locator(BACKS).evaluate_all(
            "backs => backs.map((b) => b.closest('[data-seat]').dataset.seat + b.dataset.slot)"
        )
        assert slots == [f"{giver}{slot}" for slot in range(len(view.hands[giver]))]
        assert not lost.aside or f'"{lost.aside}"' not in page.content()
        step(page)
    now = snapshot(page)
    assert now["history"] == [contract_line(e) for e in view_of(game.events, ("you",)).events[1:]]
    expect(page.locator("#table")).to_have_attribute("data-loser", lost.by)
    expect(page.locator("#center [data-odd]")).to_have_attribute("data-card", lost.card)
    expect(page.locator("#center [data-card]")).to_have_count(len(ruleset(setup).deck))
    expect(page.locator("[data-seat][data-out] .safe:visible")).to_have_count(2)
    from_menu(page, "new-game")
    settle(page)
    assert "seed" not in page.url
    assert snapshot(page)["history"] != now["history"]


def test_on_easy_peter_can_be_followed_from_the_history_alone(visit):
    def peter_comes_round(game):
        trips = [e for e in game.events if isinstance(e, Drew) and e.card == "BP"]
        return "BP" in game.deal.hands["you"] and [e.by for e in trips[:3]] == [
            "right",
            "left",
            "you",
        ]

    page = visit(f"level=easy&seed={seed_where(peter_comes_round, always_first, level='easy')}")
    for _ in turns(page):
        now, holder, slot = snapshot(page), None, 0
        sizes = dict.fromkeys(now["hands"], 11)
        for line in now["history"]:
            at = int(line.get("slot", 99))
            if line["event"] == "draw":
                if line.get("drawn") == "BP" or (line["from"], at) == (holder, slot):
                    holder, slot = line["by"], sizes[line["by"]]
                else:
                    slot -= line["from"] == holder and at < slot
                sizes[line["from"]] -= 1
                sizes[line["by"]] += 1
            elif line["event"] == "pair":
                sizes[line["by"]] -= 2
                slot -= line["by"] == holder and at < slot
        if holder == "left":
            break
        step(page)
    page.locator(BACKS).nth(slot).click()
    settle(page)
    expect(page.locator("#history [data-event=draw][data-by=you]").last).to_have_attribute(
        "data-drawn", "BP"
    )


def test_swapping_two_unseen_cards_does_not_change_the_document(visit):
    game = record.begin(Setup(seed_where(lambda game: game.state.hands["left"][0] == "BP")), "id")
    one, other = game.state.hands["left"][:2]
    assert "BP" in (one, other)
    swap = {one: other, other: one}
    hands = {seat: tuple(swap.get(c, c) for c in hand) for seat, hand in game.deal.hands.items()}
    page, documents = visit("coach=1"), []
    for deal in (game.deal, Deal(hands)):
        save = storage_with(record.begin(game.setup, "id", deal))
        page.evaluate("save => (localStorage.clear(), Object.assign(localStorage, save), 0)", save)
        assert reload(page)["hands"]["you"] == list(game.state.hands["you"])
        documents.append(page.locator("body").evaluate("body => body.outerHTML"))
    assert documents[0] == documents[1]
    assert not [card for card in game.state.hands["left"] if f'"{card}"' in documents[0]]


def test_once_you_are_out_the_rest_plays_by_itself_and_can_be_skipped(visit):
    def out_early(game):
        return game.state.drawers.count("you") == 1 and len(game.state.drawers) > 5

    seed = seed_where(out_early, always_first, variant="animals-small")
    page = visit(f"seed={seed}&variant=animals-small", speed="fast")
    assert step(page) == "over"
    ending = snapshot(page)
    reload(page)
    choose(page, "speed", "slow")
    page.locator(BACKS).first.click()
    expect(page.get_by_role("button", name="Skip to the end")).to_be_focused()
    page.keyboard.press("Enter")
    assert snapshot(page) == ending
    expect(page.locator("#play-again")).to_be_focused()


def test_ten_new_games_in_mid_move_leave_one_game_running(visit):
    page = visit("first=right", speed="fast")
    page.locator(BACKS).first.click()
    for _ in range(10):
        expect(page.locator("#table")).to_have_attribute("data-phase", "busy")
        press(page, "#new-game")
    settle(page)
    now = snapshot(page)
    assert sum(map(len, now["hands"].values())) + page.locator("#center [data-card]").count() == 33
    assert reload(page) == now


def test_a_speed_applies_at_once_is_remembered_and_changes_no_result(visit):
    page = visit("seed=golden")
    choose(page, "speed", "slow")
    page.locator(BACKS).first.click()
    choose(page, "speed", "instant")
    finish(page)
    assert len(snapshot(page)["history"]) == len(golden_games()[0].events) - 1
    assert (stored(page, "settings")["speed"], "speed" in page.url) == ("instant", False)


def test_play_waits_while_a_dialog_covers_the_table(visit):
    page = visit("seed=golden", speed="fast", script=PLAIN_TIMERS, private=True)
    page.clock.install()
    before = len(snapshot(page)["history"])
    page.locator(BACKS).first.evaluate(
        "b => { b.click(); document.querySelector('[data-do=settings]').click(); }"
    )
    page.clock.run_for(30_000)
    assert (snapshot(page)["phase"], len(snapshot(page)["history"])) == ("busy", before)
    page.keyboard.press("Escape")
    assert settle(page) == "your-turn"


@pytest.mark.parametrize("seats", [2, 6])
def test_other_tables_play_as_in_cpython(visit, seats):
    game = always_first(Setup("table", level="hard", first="left", seats=seats))
    page = visit(f"seed=table&level=hard&first=left&seats={seats}")
    assert set(snapshot(page)["hands"]) == set(game.setup.order)
    finish(page)
    assert snapshot(page)["history"] == [
        contract_line(e) for e in view_of(game.events, ("you",)).events[1:]
    ]
    expect(page.locator("#table")).to_have_attribute("data-loser", game.state.loser)
    page.click("#replay-open")
    assert all(card for hand in snapshot(page)["hands"].values() for card in hand)
    page.keyboard.press("Escape")
    expect(page.locator("#table")).to_have_attribute("data-phase", "over")


@pytest.mark.long
@pytest.mark.cold
def test_a_hundred_games_in_one_tab_level_off(new_page, host):
    page = new_page()
    early, *_, late = soak.run(page, host.url, "peter", games=100, samples=4)
    assert games_counted(page) == 100
    assert late.heap_megabytes == early.heap_megabytes
    assert late.listeners <= early.listeners  # two go when the loader's worker ends
    assert late.nodes < early.nodes + 70  # one node a game would be 75
