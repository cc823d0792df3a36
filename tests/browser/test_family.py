import pytest

from game.engine.rules import Setup
from tests.support.browser import finish, settle, step
from tests.support.samples import always_first, text

from .page import choose, expect, games_counted, reload, snapshot


@pytest.mark.parametrize("players", [2, 3])
def test_a_family_game_shows_each_person_only_their_own_cards(visit, players):
    page, game = (
        visit(f"players={players}&seed=family"),
        always_first(Setup("family", players=players)),
    )
    phases = set()
    while (now := snapshot(page))["phase"] != "over":
        phases.add(now["phase"])
        faces = {seat for seat, hand in now["hands"].items() if any(hand)}
        drawn = [line for line in now["history"] if "drawn" in line]
        if now["phase"] == "handover":
            assert (faces, drawn) == (set(), [])
            laid = " ".join(line.get("cards", "") for line in now["history"]).split()
            words = page.locator("#screen, #history").evaluate_all(
                "all => all.map((n) => n.outerHTML).join()"
            )
            held = [card for card in game.setup.ruleset.deck if card not in laid and card != "BP"]
            assert [card for card in held if text().card(card, "peter") in words] == []
        else:
            holder = page.locator("[data-place=bottom]").get_attribute("data-seat")
            assert faces <= {holder}
            assert all(holder in (line["by"], line["from"]) for line in drawn)
        step(page)
    assert phases == {"handover", "your-turn", "review"}
    expect(page.locator("#table")).to_have_attribute("data-loser", game.state.loser)


def test_names_shuffling_the_taken_card_and_resuming(visit):
    page = visit()
    page.click("[data-do=games]")
    page.check("[name=players][value='2']")
    page.get_by_label("Name of player 1").fill("<b>Zoë</b>")
    page.get_by_label("Name of player 2").fill("太郎🐈" * 8)
    page.keyboard.press("Escape")
    visit("players=2&seed=family", page)
    expect(page.locator("[data-seat] .name")).to_have_text(
        ["Leo", ("太郎🐈" * 8)[:20], "<b>Zoë</b>"]
    )
    expect(page.locator("#status")).to_have_text("Pass the device to <b>Zoë</b>.")
    step(page)
    assert step(page) == "review"
    expect(page.locator("#status")).to_contain_text("You drew")
    hand = snapshot(page)["hands"]["you"]
    page.click("#shuffle")
    settle(page)
    shuffled = snapshot(page)["hands"]["you"]
    assert (shuffled != hand, sorted(shuffled)) == (True, sorted(hand))
    assert reload(page)["phase"] == "handover"
    assert (step(page), snapshot(page)["hands"]["you"]) == ("review", shuffled)
    for _ in range(5):  # hand on; the second person takes over, draws and hands on; take over
        step(page)
    taken = text().card(shuffled[0], "peter")
    expect(page.locator("#hint")).to_contain_text(f"took this from you: {taken}.")
    expect(page.locator("#taken").get_by_role("img", name=taken)).to_be_visible()
    page.click("#new-game")
    finish(page)
    assert games_counted(page) == 0


def test_picking_a_variant_by_its_picture(visit):
    page = visit()
    choose(page, "variant", "animals-small")
    settle(page)
    expect(page.locator("#rules")).to_contain_text("The black cat has no partner")
    finish(page)
    expect(page.locator("#center").get_by_role("img", name="the black cat")).to_be_visible()
    choose(page, "variant", "old-maid")
    page.click("#coach")
    expect(page.locator("#notice")).to_contain_text("exactly one partner")
    expect(page.locator("#coach")).not_to_be_checked()
