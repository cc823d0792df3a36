"""The statistics dialog, with export, import and reset."""

from collections.abc import Callable

from pyodide.ffi import JsException
from pyscript import window

from ..display.catalogue import Text
from ..engine.variants import LEVELS, VARIANTS
from ..player import backup
from ..player.backup import Backup, BackupError
from ..player.stats import Stats, Tally
from . import dialogs, focus
from .app import App
from .dom import Element, Js, find, listen, make, on_press, plain, spawn

FIGURES = ("played", "safe", "out_first", "lost", "streak", "best_streak")


class StatisticsDialog:
    def __init__(self, app: App) -> None:
        self._app = app
        self._proposed: Callable[[], None] | None = None
        self._download = ""
        dialogs.register("statistics", self._open)
        listen(find("#stats-variant").node, "change", lambda _: self._draw())
        listen(find("#import-file").node, "change", self._file_chosen)
        on_press("export", lambda _: self._export())
        on_press("import", lambda _: find("#import-file").node.click())
        on_press("reset", lambda _: self._propose_reset())
        on_press("confirm", lambda _: self._answer(yes=True))
        on_press("cancel", lambda _: self._answer(yes=False))

    def _open(self) -> None:
        names = {name: self._app.text(f"variant.{name}") for name in VARIANTS}
        options = (make("option").set(value=name).say(label) for name, label in names.items())
        find("#stats-variant").hold(*options).node.value = self._app.narrator.setup.variant
        self._tell("")
        self._draw()

    def _draw(self) -> None:
        stats, variant = self._app.profile.stats(), find("#stats-variant").node.value
        panels = (_panel(self._app.text, variant, lvl, stats.tally(variant, lvl)) for lvl in LEVELS)
        find("#tallies").hold(*panels)

    def _tell(self, message: str, proposed: Callable[[], None] | None = None) -> None:
        self._proposed = proposed
        find("#stats-message").say(message)
        find("#stats-answer").set(hidden=not proposed)
        if proposed:
            find("[data-do=cancel]").node.focus()
        elif message:
            find("#stats-message").node.scrollIntoView(plain({"block": "nearest"}))

    def _answer(self, *, yes: bool) -> None:
        if yes and self._proposed:
            self._proposed()
        focus.move_to(find("[data-do=export]").node)
        self._app.refresh()
        self._open()
        self._tell(self._app.text("stats.done") if yes else "")

    def _propose_reset(self) -> None:
        profile = self._app.profile
        question = self._app.text("stats.reset.ask", count=profile.stats().played)
        self._tell(question, lambda: profile.replace_stats(Stats()))

    def _export(self) -> None:
        content = backup.write(Backup(self._app.profile.settings(), self._app.profile.stats()))
        window.URL.revokeObjectURL(self._download)
        blob = window.Blob.new(plain([content]), plain({"type": "application/json"}))
        self._download = window.URL.createObjectURL(blob)
        make("a").set(href=self._download, download="black-peter.json").node.click()

    def _file_chosen(self, event: Js) -> None:
        if file := event.target.files.item(0):
            spawn(self._propose_import(file))
        event.target.value = ""  # so that the same file can be chosen again

    async def _propose_import(self, file: Js) -> None:
        text, profile = self._app.text, self._app.profile
        try:
            backup.check_size(file.size)
            found = backup.read((await file.arrayBuffer()).to_bytes())
        except BackupError as error:
            return self._tell(text(error.cause, detail=error.detail))
        except JsException:
            return self._tell(text("import.unreadable"))

        def replace() -> None:
            profile.replace_stats(found.stats)
            profile.choose(**found.settings._asdict())

        holds = text("import.file", count=found.stats.played)
        return self._tell(f"{holds} {text('import.ask', count=profile.stats().played)}", replace)


def _panel(text: Text, variant: str, level: str, tally: Tally) -> Element:
    figures = (
        make("div").hold(
            make("dt").say(text(f"stats.{name}")), make("dd").say(str(getattr(tally, name)))
        )
        for name in FIGURES
    )
    return (
        make("section")
        .set(data_level=level)
        .hold(
            make("h3").say(text(f"level.{level}")),
            _bar(text, "you", tally.safe / tally.played if tally.played else None),
            _bar(text, "luck", 1 - VARIANTS[variant].blind_loss(level)),
            make("dl").hold(*figures),
        )
    )


def _bar(text: Text, kind: str, share: float | None) -> Element:
    return make("p", f"bar {kind}").hold(
        make("span").say(text(f"stats.{kind}")),
        make("i").style("--share", share or 0),
        make("b").say("–" if share is None else text.percent(share)),
    )
