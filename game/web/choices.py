"""The switches at the table, and the dialogs for settings and for choosing a game."""

from ..display import resting_scene as presenter
from ..engine.seats import SEATS
from ..engine.variants import VARIANTS
from ..player.settings import clean_name
from . import dialogs
from .app import App
from .dom import Element, Js, find, listen, loader, make, on_press
from .language import text_in
from .table import card_picture


def connect(app: App) -> None:
    def toggle_coach(_: Js) -> None:
        if reason := presenter.why_no_coach(app.narrator.setup):
            app.notices.remark(app.text(reason))
        else:
            app.prefer("coach", not app.session.preferences().coach)

    def toggle_sound(_: Js) -> None:
        app.prefer("sound", not app.session.preferences().sound)
        app.stage.sound.play("lay")

    def choose_variant(button: Js) -> None:
        dialogs.close()
        _change_game(app, "variant", button.value)

    on_press("coach", toggle_coach, repeatable=True)
    on_press("sound", toggle_sound, repeatable=True)
    on_press("variant", choose_variant)
    dialogs.register("settings", lambda: _fill_settings(app))
    dialogs.register("games", lambda: _fill_games(app))
    dialogs.register("moves", lambda: None)
    for dialog in ("#settings", "#games"):
        listen(find(dialog).node, "change", lambda event: _changed(app, event.target))
        # Nothing outside an open dialog is read aloud.
        listen(find(dialog).node, "close", lambda _: app.notices.announce_undo())


def _changed(app: App, field: Js) -> None:
    if field.name in ("level", "players"):
        _change_game(app, field.name, field.value)
        _show_name_fields(app)
    elif field.name in ("speed", "lang"):
        app.prefer(field.name, field.value)
    else:
        field.value = clean_name(field.value)
        app.prefer("names", tuple(clean_name(_name_field(seat).node.value) for seat in SEATS))


def _change_game(app: App, name: str, value: str) -> None:
    app.change_game(lambda: app.session.change_game(name, value))


def _fill_settings(app: App) -> None:
    _check("level", app.narrator.setup.level)
    _check("speed", app.session.preferences().speed)
    options = (make("option").set(value=code, lang=code) for code in loader.languages)
    menu = find("#language").hold(
        *(one.say(text_in(one.node.value)("language")) for one in options)
    )
    menu.node.value = find("html").node.lang


def _fill_games(app: App) -> None:
    _check("players", app.narrator.setup.players)
    for seat, name in zip(SEATS, app.profile.settings().names, strict=True):
        _name_field(seat).node.value = name
    _show_name_fields(app)
    find("#variants").hold(*(_variant_button(app, name) for name in VARIANTS))


def _variant_button(app: App, name: str) -> Element:
    narrator = app.narrator._replace(setup=app.narrator.setup._replace(variant=name))
    cards = [card_picture(card, narrator) for card in VARIANTS[name].cover]
    if VARIANTS[name].sets_one_aside:
        cards.append(make("span", "card back"))
    current = name == app.narrator.setup.variant
    button = make("button").set(data_do="variant", value=name, aria_current=current and "true")
    return button.hold(
        make("span", "cover").set(aria_hidden="true").hold(*cards),
        make("strong").say(app.text(f"variant.{name}")),
        make("small").say(app.text(f"variant.{name}.note")),
    )


def _show_name_fields(app: App) -> None:
    people = app.narrator.setup.people
    for number, seat in enumerate(SEATS, start=1):
        find(f"#name-{seat}").set(hidden=len(people) == 1 or seat not in people)
        _name_field(seat).set(
            aria_label=app.text("games.name", number=number),
            placeholder=app.text("seat.player", number=number),
        )


def _name_field(seat: str) -> Element:
    return find(f"#name-{seat} input")


def _check(name: str, value: object) -> None:
    find(f"input[name={name}][value='{value}']").node.checked = True
