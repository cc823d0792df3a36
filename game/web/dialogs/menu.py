"""The menu, the two switches, and the list of moves."""

from ..app import App
from ..dom import Js, find, plain
from ..history import recent_lines
from ..presses import on_press
from . import close, register


def connect(app: App) -> None:
    def fill() -> None:
        has_moves = find("#moves").node.querySelector("li, p:not(:empty)")
        find("#menu [data-do=moves]").attributes(hidden=not has_moves)
        is_evening = app.mode is app.live and app.live.session.save.evening
        find("#leave-evening").attributes(hidden=not is_evening)

    def toggle_sound(_: Js) -> None:
        app.choose(sound=not app.stage.sound.on)
        app.stage.sound.play("lay")

    def leave_evening(_: Js) -> None:
        close()
        app.live.switch(lambda switcher: switcher.leave_evening())

    def show_last_moves() -> None:
        """Mark the last moves and focus the first, so that a screen reader begins there."""
        history = find("#history").node
        for line in history.querySelectorAll(".recent"):
            line.removeAttribute("class")
        if scene := app.stage.scene:
            count = len(recent_lines(scene, app.narrator))
            lines = list(history.querySelectorAll(f"li:nth-last-child(-n + {count})"))
            for line in lines:
                line.className = "recent"
            history.scrollIntoView(plain({"block": "end"}))
            if lines:
                lines[0].tabIndex = -1
                lines[0].focus()

    if find("html").node.classList.contains("embedded"):  # nothing lies below its table
        find("#rules-dialog > div").node.append(find("#about").node)
        show_rules = register("rules-dialog", lambda: None)
        on_press("rules", lambda _: show_rules())
    register("menu", fill)
    register("moves", show_last_moves)
    on_press("sound", toggle_sound, repeatable=True)
    on_press("leave-evening", leave_evening)
