import pytest

from game.engine.rules import Draw
from tests.support import monkey
from tests.support.browser import BACKS, finish, settle
from tests.support.page import expect, saved_game


@pytest.mark.long
@pytest.mark.cold
def test_a_monkey_breaks_nothing(new_page, host):
    done = monkey.run(new_page(service_workers="allow"), host.url, actions=200, seed=1)
    assert set(done) >= set(monkey.WEIGHTS)


@pytest.mark.parametrize(
    ("broken", "drawn"),
    [
        ("Element.prototype, 'insertAdjacentHTML'", True),
        ("HTMLButtonElement.prototype, 'getAttribute'", False),
    ],
    ids=["while a move is shown", "inside the click"],
)
def test_an_unexpected_error_is_friendly_and_keeps_the_save(visit, errors, broken, drawn):
    page = visit()
    throws = "{ get() { throw new Error('on purpose'); } }"
    page.evaluate(f"() => {{ Object.defineProperty({broken}, {throws}); }}")
    page.locator(BACKS).first.click()
    expect(page.locator("#table")).to_have_attribute("data-phase", "error")
    expect(page.get_by_role("alert")).to_contain_text("Your saved game is safe")
    assert "Traceback (most recent call last)" in errors[0]
    assert all("on purpose" in error for error in errors)
    errors.clear()
    save = saved_game(page)
    assert (Draw("you", 0) in save.actions) == drawn
    with page.expect_navigation():
        page.get_by_role("button", name="Try again").press("Enter")
    settle(page)
    assert saved_game(page) == save
    finish(page)
