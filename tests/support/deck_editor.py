"""Works the editor of own decks."""


def open_editor(page):
    page.locator("#bar [data-do=games]").press("Enter")
    page.locator("#deck-open").press("Enter")
