"""Several people round one device."""

import re

import pytest

from game.engine import record
from game.engine.rules import Setup
from game.engine.variants import ruleset
from game.engine.view import view_of
from tests.support.browser import attempts, finish, from_menu, settle, step, turns
from tests.support.page import (
    Fingers,
    choose,
    expect,
    games_counted,
    middle,
    profile_in,
    reload,
    snapshot,
)
from tests.support.sample_size import long_case
from tests.support.samples import always_first, text
from tests.support.stand_ins import WAKE_LOCKS

DOCUMENT = (
    "() => [...document.querySelectorAll('#screen, #history')].map((n) => n.outerHTML).join()"
)


def named_in(page, cards):
    """Those of the cards that the document shows, names or has a picture of."""
    document = page.evaluate(DOCUMENT)
    # Peter's name is the game's too.
    words = {card: [f'"{card}"', *([text().card(card)] if card != "BP" else [])] for card in cards}
    return {card for card in cards if any(re.search(rf"(?<!\w){w}", document) for w in words[card])}


@pytest.mark.parametrize("device", ["pass", "flat"])
@pytest.mark.parametrize(
    ("seats", "players", "seed"), [long_case(2, 2, "f1"), (4, 3, "f46"), long_case(6, 6, "f11")]
)
def test_no_hidden_face_is_ever_in_the_document(visit, seats, players, seed, device):
    game = always_first(Setup(seed, "jack", "normal", "you", players, seats, (), device))
    page, phases = (
        visit(f"players={players}&seats={seats}&device={device}&variant=jack&seed={seed}"),
        set(),
    )
    for _ in turns(page):
        now = snapshot(page)
        phases.add(now["phase"])
        holder = page.locator("[data-place=bottom]").get_attribute("data-seat")
        eyes = (holder,) if device == "pass" and now["phase"] != "handover" else ()
        known = repr(view_of(game.events[: len(now["history"]) + 1], eyes))
        assert {seat for seat, hand in now["hands"].items() if any(hand)} <= set(eyes)
        assert (
            named_in(page, [card for card in ruleset(game.setup).deck if repr(card) not in known])
            == set()
        )
        step(page)
    assert phases == ({"your-turn"} if device == "flat" else {"handover", "your-turn", "review"})
    expect(page.locator("#table")).to_have_attribute("data-loser", game.state.loser)


def test_a_hand_on_a_flat_table_shows_only_while_it_is_held(visit):
    page = visit(
        "players=4&device=flat&seed=a", has_touch=True, size=(1024, 768), script=WAKE_LOCKS
    )
    fingers, faces = Fingers(page), page.locator("[data-seat] [data-card]")
    hands = record.begin(Setup("a", players=4, seats=4)).state.hands
    tell_hidden = "document.dispatchEvent(new Event('visibilitychange'))"
    endings = {
        "you": lambda: fingers.up(0),
        "right": fingers.cancel,
        "across-1": lambda: (
            page.evaluate("dispatchEvent(new Event('blur'))"),
            expect(faces).to_have_count(0),
            fingers.up(0),
        ),
        "left": lambda: (page.evaluate(tell_hidden), expect(faces).to_have_count(0), fingers.up(0)),
    }
    assert page.evaluate("locks") == 1
    for seat, let_go in endings.items():
        peek = page.locator(f"[data-seat={seat}] [data-peek]")
        fingers.down(0, *middle(peek))
        expect(faces).to_have_count(len(hands[seat]))
        assert snapshot(page)["hands"][seat] == list(hands[seat])
        assert middle(faces.nth(len(hands[seat]) // 2)) == pytest.approx(middle(peek), abs=70)
        let_go()
        expect(faces).to_have_count(0)
        assert named_in(page, hands[seat]) == set()
    page.locator("[data-seat=right] [data-peek]").focus()
    for let_go in (lambda: page.keyboard.up("Space"), lambda: page.keyboard.press("Tab")):
        page.keyboard.down("Space")
        expect(faces).to_have_count(len(hands["right"]))
        let_go()
        expect(faces).to_have_count(0)
    page.click("[data-seat=left] [data-do=shuffle]")
    assert (settle(page), snapshot(page)["history"][-1]) == (
        "your-turn",
        {"event": "shuffle", "by": "left"},
    )


def test_arranging_and_bait_reach_the_next_person_who_draws_from_the_curtain(visit):
    page = visit("players=3&seed=a", has_touch=True)
    step(page), step(page)
    cards, hand = page.locator("[data-seat=you] .card"), snapshot(page)["hands"]["you"]
    fingers, (x, y), (to_x, to_y) = Fingers(page), middle(cards.nth(0)), middle(cards.nth(2))
    fingers.down(0, x, y)
    fingers.slide(0, to_x - x, to_y - y)
    fingers.up(0)
    expect(cards.nth(2)).to_have_attribute("data-card", hand[0])
    cards.nth(2).focus()
    for key in ("Shift+ArrowRight", "Shift+ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("[data-bait]")).to_have_attribute("data-slot", "4")
    assert step(page) == "handover"
    backs = page.locator("#stand-ins button")
    expect(backs.nth(4)).to_have_attribute("data-bait", "")
    backs.nth(4).click()
    assert settle(page) == "review"
    expect(page.locator("[data-event=draw]").last).to_have_attribute("data-drawn", hand[0])


def test_shuffling_the_taken_card_and_resuming(visit):
    page = visit("players=2&seed=family")
    step(page), step(page)
    hand = snapshot(page)["hands"]["you"]
    page.click("#shuffle")
    settle(page)
    shuffled = snapshot(page)["hands"]["you"]
    assert (shuffled != hand, sorted(shuffled)) == (True, sorted(hand))
    assert reload(page)["phase"] == "handover"
    assert (step(page), snapshot(page)["hands"]["you"]) == ("review", shuffled)
    for _ in range(5):  # hand on; the second person takes over, draws and hands on; take over
        step(page)
    taken = text().card(shuffled[0])
    for _ in range(2):  # before the draw, and after it for whoever drew from the curtain
        expect(page.locator("#hint")).to_contain_text(f"took this from you: {taken}.")
        expect(page.locator("#taken").get_by_role("img", name=taken)).to_be_visible()
        step(page)
    from_menu(page, "new-game")
    finish(page)
    assert (games_counted(page), profile_in(page).journal.tallies("peter")) == (1, {})


def test_a_table_is_set_by_pictures_remembered_and_played_for_an_evening(visit, host):
    page = visit("variant=animals-small", size=(1024, 768))
    from_menu(page, "players")
    page.click("#add-seat")
    page.get_by_role("button", name="Seat 3: Computer").click()
    page.get_by_role("button", name="Seat 1: Kai").click()
    page.get_by_label("Name of player 1").fill("Rosa")
    page.get_by_label("Name of player 3").fill("Oma Wilhelmina B. 🇸🇪🇸🇪")
    page.get_by_label("Name of player 4").fill("<b>Zoë</b>")
    expect(page.get_by_label("Name of player 3")).to_have_value("Oma Wilhelmina B. 🇸🇪")
    expect(page.locator("#chairs")).to_contain_text("20 / 20")
    expect(page.get_by_label("lies on the table")).to_be_checked()
    page.get_by_label("An evening").check()
    page.click("#sit-down")
    names = page.locator("[data-seat] .name")
    expect(names).to_have_text(["<b>Zoë</b>", "Oma Wilhelmina B. 🇸🇪", "Ida", "Rosa"])
    for number in range(1, 6):
        expect(page.locator("#evening-game")).to_have_text(f"Game {number} of 5")
        finish(page)
        if number == 2:
            reload(page)
            from_menu(page, "players")
            page.get_by_label("Name of player 1").fill("Somebody else")
            page.click("#players [data-do=close]")
            expect(names.last).to_have_text("Rosa")
            visit(page=page)
            page.locator("#notice").get_by_role("button", name="Go on").click()
            from_menu(page, "players")
            page.get_by_label("Name of player 1").fill("Rosie")
            page.click("#sit-down")
            expect(names.last).to_have_text("Rosie")
            from_menu(page, "leave-evening")
            page.click("#undo")
        stars = {
            seat: int(page.locator(f"[data-seat={seat}] .stars").text_content())
            for seat in snapshot(page)["hands"]
        }
        assert sum(stars.values()) == 6 * number
        crowned = page.locator("[data-seat]:has([data-crowned])").evaluate_all(
            "all => all.map((n) => n.dataset.seat)"
        )
        assert bool(crowned) == (number == 5)
        page.click("#play-again" if crowned else "#next-games [value=peter]")
    del stars["right"]  # the computer
    assert crowned == [seat for seat in stars if stars[seat] == max(stars.values())]
    from_menu(page, "leave-evening")
    expect(page.locator("#evening-game")).to_be_empty()
    visit(page=page)
    expect(names).to_have_text(["Leo", "Bruno", "You"])  # alone, you are Rosa, the first player
    from_menu(page, "players")  # it opens on the last table
    page.click("#sit-down")
    expect(names).to_have_count(4)


def test_picking_a_variant_by_its_picture(visit):
    page = visit()
    choose(page, "variant", "animals-small")
    settle(page)
    expect(page.locator("#rules")).to_contain_text("The black cat has no partner")
    finish(page)
    expect(page.locator("#center").get_by_role("img", name="the black cat")).to_be_visible()
    choose(page, "variant", "old-maid")
    expect(page.locator("#rules")).to_contain_text("only three queens")


def test_what_one_person_was_told_is_gone_behind_the_curtain(visit):
    page = visit("players=2&pairs=manual&first=left&seed=c", speed="fast")
    for _ in attempts("Nobody draws.", 30):
        if page.locator("[data-event=draw]").count():
            break
        step(page)
    taken = always_first(Setup("c", first="left", players=2).with_options(pairs="manual")).events
    card = next(event.card for event in taken if hasattr(event, "giver"))
    assert (settle(page), named_in(page, [card])) == ("handover", set())
