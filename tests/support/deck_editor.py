"""Works the editor of own decks."""


def open_editor(page):
    page.locator("#bar [data-do=menu]").press("Enter")
    page.locator("#menu [data-do=settings]").press("Enter")
    page.locator("#deck-open").press("Enter")
