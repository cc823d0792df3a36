"""“Where is Peter?”: a day's five puzzles, or practice. It never touches the player's game."""

import os
from collections.abc import Iterator
from datetime import date

from ....display.presses import Key, Press
from ....display.scene import Scene
from ....engine.rules import Draw
from ....engine.setup import Setup
from ....player.address import Options
from ....web import dates, dialogs, navigation
from ....web.announcer import announce
from ....web.app import App
from ....web.dialogs import sharing
from ....web.dom import find
from ....web.mode import Mode
from ....web.presses import on_press
from .. import puzzle_pictures, puzzle_results, puzzles
from ..book import A_DAY
from ..puzzle_results import FRIENDS, squares
from ..puzzles import Puzzle
from ..show.frames import offering
from ..show.scenes import scene_of
from .page import narrator_of

PRACTICE = "practice-"


class PuzzleMode(Mode):
    name = "puzzle"

    def __init__(self, app: App) -> None:
        self._app, self._stage = app, app.stage
        self._options: Options = {}
        self._day: date | None = None  # None in practice
        self._step = 0
        self._practised = int.from_bytes(os.urandom(2))
        self._puzzle: Puzzle
        self._solved: bool | None = None
        self._pick: int | None = None
        on_press("watch-again", lambda _: self._watch_again())
        on_press("next-puzzle", lambda _: self._next())
        on_press("share-puzzles", lambda _: self._share())

    @property
    def setup(self) -> Setup:
        return self._puzzle.setup

    def open(self, options: Options) -> None:
        """Show a practice puzzle, or a day's first puzzle without an answer."""
        wanted = options["puzzle"]
        self._options, self._day = options, None
        if wanted.startswith(PRACTICE):
            self._step = int(wanted.removeprefix(PRACTICE)) - 1
        else:
            self._day = dates.today() if wanted == "today" else date.fromisoformat(wanted)
            self._step = min(len(self._marks()), A_DAY - 1)
            if friend := options.get("friend"):
                self._app.profile.set_note(FRIENDS, self._day.isoformat(), friend)
        self._set_puzzle()
        dialogs.close()

    def new_game(self) -> None:
        self._app.live.come_back()

    def address(self) -> tuple[Options, str]:
        return self._options, ""

    def begin(self) -> None:
        self._app.notices.move_on()
        if self._solved is None:
            self._watch()
        else:
            self._stage.jump()
            self.redraw()

    def redraw(self) -> None:
        narrator = narrator_of(self._app)
        self._stage.pace = self._app.pace
        self._show_score()
        puzzle, solved = self._puzzle, self._solved
        if solved is None:
            picture = puzzle_pictures.question(puzzle, narrator)
        else:
            picture = puzzle_pictures.answer(puzzle, narrator, solved=solved, pick=self._pick)
        self._stage.rest(scene_of(picture, narrator))

    def leave(self) -> None:
        find("#puzzle-start").text("")
        sharing.reset("#puzzle-panel")

    def press(self, press: Press, key: Key | None = None) -> None:
        """Store the answer and then show it, so that a reload gives no second first try."""
        assert isinstance(press, Draw)
        self._solved, self._pick = press.slot == self._puzzle.answer, press.slot
        if self._day:
            marks = self._marks()[: self._step] + str(int(self._solved))
            puzzle_results.add(self._app.profile, self._day.isoformat(), marks)
        narrator = narrator_of(self._app)
        answered = puzzle_pictures.answer(self._puzzle, narrator, solved=self._solved)
        turning = scene_of(puzzle_pictures.turning_over(answered), narrator)
        self._stage.play([turning], len(self._puzzle.events), self.redraw)

    def _marks(self) -> str:
        return puzzle_results.read(self._app.profile).get(str(self._day), "")

    def _set_puzzle(self) -> None:
        self.leave()
        self._practised += 1
        if self._day:
            self._puzzle = puzzles.daily(self._day)[self._step]
        else:
            self._puzzle = puzzles.practice(self._step, self._practised)
        mark = self._marks()[self._step : self._step + 1]
        self._solved, self._pick = mark == "1" if mark else None, None
        self._app.enter(self)

    def _watch(self) -> None:
        def scenes() -> Iterator[Scene]:
            for picture in puzzle_pictures.moves(self._puzzle, narrator):
                yield scene_of(picture, narrator)
            question = puzzle_pictures.question(self._puzzle, narrator)
            yield from offering(scene_of(question, narrator))

        narrator = narrator_of(self._app)
        self._show_score()
        self._stage.play(scenes(), 1, self.redraw)
        announce(puzzle_pictures.starting_position(self._puzzle, narrator))

    def _watch_again(self) -> None:
        if self._app.mode is self and self._solved is None:
            self._stage.pace = self._app.pace or 1  # whoever asks for the moves wants to see them
            self._watch()

    def _next(self) -> None:
        if self._app.mode is not self or self._solved is None:
            return
        if self._day and self._step == A_DAY - 1:
            find("[data-do=calendar]").node.click()
            return
        if self._day:
            self._step += 1
        self._set_puzzle()

    def _show_score(self) -> None:
        text, marks, language = self._app.text, self._marks(), self._app.language
        is_done = len(marks) == A_DAY
        friend = puzzle_results.read(self._app.profile, FRIENDS).get(str(self._day), "")
        label = dates.short(self._day, language) if self._day else text("puzzle.practice")
        is_under_way = self._day and not is_done
        find("#puzzle-name").text(f"{label} · {self._step + 1}/{A_DAY}" if is_under_way else label)
        for row, shown, key in (
            ("#own-score", marks, "puzzle.yours"),
            ("#friend-score", friend if is_done else "", "puzzle.theirs"),
        ):
            whose, score = text(key), text("puzzle.score", solved=shown.count("1"))
            find(row).attributes(hidden=not shown, aria_label=f"{whose} {score}")
            find(row).text(f"{whose} {squares(shown)}" if friend and is_done else squares(shown))
        find("#share-puzzles").attributes(hidden=not is_done)
        find("#share-puzzles span").text(text("puzzle.send-back" if friend else "button.share"))
        find("#next-puzzle span").text(text("puzzle.more" if is_done else "puzzle.next"))
        start = puzzle_pictures.starting_position(self._puzzle, narrator_of(self._app))
        find("#puzzle-start").text(start)

    def _share(self) -> None:
        if self._day and len(marks := self._marks()) == A_DAY:
            title = self._app.text("puzzle.title")
            day = dates.short(self._day, self._app.language)
            line = f"{title} {day} {squares(marks)}"
            link = navigation.link({"puzzle": self._day.isoformat(), "friend": marks})
            sharing.send(self._app, "#puzzle-panel", title, link, line)
