"""Export, import and reset."""

from collections.abc import Callable

from pyodide.ffi import JsException
from pyscript import window

from ...games import GAMES
from ...player import backup
from ...player.backup import Backup, BackupError
from ...player.preferences import LANGUAGES
from ...player.profile import Profile
from ...player.switcher import Switcher
from .. import focus, language
from ..app import App
from ..dom import IS_FRAMED, Js, find, listen, make, plain, spawn
from ..presses import on_press
from . import register

Change = Callable[[], None]
_link = make("a", download="black-peter.json")


def download(profile: Profile) -> None:
    content = backup.write(backup.of(profile))
    window.URL.revokeObjectURL(_link.node.href)  # the last download's
    blob = window.Blob.new(plain([content]), plain({"type": "application/json"}))
    _link.attributes(href=window.URL.createObjectURL(blob)).node.click()


class Backups:
    def __init__(self, app: App) -> None:
        self._app = app
        self._show = register("backup", lambda: self.tell(""))
        self._proposed: Change | None = None
        listen(find("#import-file").node, "change", self._file_chosen)
        on_press("export", lambda _: self._export())
        on_press("import", lambda _: find("#import-file").node.click())
        on_press("reset", lambda _: self._propose_reset())
        on_press("earlier-stats", lambda _: self._carry_out(app.profile.bring_back_results))
        on_press("confirm", lambda _: self._carry_out(self._proposed))
        on_press("cancel", lambda _: self._carry_out(None))

    def tell(self, message: str, proposed: Change | None = None) -> None:
        if not find("#backup").node.open:  # a script can choose a file from anywhere
            self._show()
        self._proposed = proposed
        played = sum(map(self._app.profile.journal.played, GAMES))
        find("[data-do=reset]").attributes(hidden=not played)
        find("#stats-message").text(message)
        earlier = sum(map(self._app.profile.erased.played, GAMES))
        offer = self._app.text("stats.earlier", count=earlier)
        find("#earlier-stats").attributes(hidden=not earlier).text(offer)
        find("#stats-answer").attributes(hidden=not proposed)
        if proposed:
            find("[data-do=cancel]").node.focus()
        elif message:
            find("#stats-message").node.scrollIntoView(plain({"block": "nearest"}))

    def _carry_out(self, change: Change | None) -> None:
        if change:
            change()
        focus.move_to(find("[data-do=export]").node)
        self.tell("")
        if change:
            done = "stats.done" if self._app.profile.store.retry() else "stats.not-stored"
            self.tell(self._app.text(done))

    def _propose_reset(self) -> None:
        played = sum(map(self._app.profile.journal.played, GAMES))
        question = self._app.text("stats.reset.ask", count=played)
        self.tell(question, self._app.profile.erase_results)

    def _export(self) -> None:
        download(self._app.profile)
        # A sandbox drops the download without a word, and a frame cannot tell whether it has one.
        self.tell(self._app.text("stats.framed") if IS_FRAMED else "")

    def _file_chosen(self, event: Js) -> None:
        if event.target.files.length:  # not the file itself: one of size 0 counts as false
            spawn(self._propose_import(event.target.files.item(0)))
        event.target.value = ""  # so that the same file can be chosen again

    async def _propose_import(self, file: Js) -> None:
        text = self._app.text
        try:
            backup.check_size(file.size)
            found = backup.read((await file.arrayBuffer()).to_bytes())
        except BackupError as error:
            return self.tell(text(str(error)))
        except JsException:
            return self.tell(text("import.unreadable"))
        if found.settings.lang in LANGUAGES:  # so that the answer can be in that language
            await language.fetch(found.settings.lang)
        counts = backup.additions(found, self._app.profile)._asdict()
        new = [text(f"import.{kind}", count=count) for kind, count in counts.items() if count]
        news = text("import.adds", things=text.listed(new)) if new else text("import.nothing")
        return self.tell(f"{news} {text('import.ask')}", lambda: self._restore(found))

    def _restore(self, found: Backup) -> None:
        """Merge the backup. Its settings show at once, whatever the address said."""
        app = self._app
        app.live.leave()  # so that the game on the table is stored as it stands
        backup.restore(found, app.profile)
        app.preferences.choose(**app.profile.settings()._asdict())
        app.live.switch(Switcher.follow_import)
