"""The puzzles' calendar, and practice. A day left out is only a day to come back to."""

from datetime import date, timedelta

from ....web import dates
from ....web.app import App
from ....web.dialogs import register
from ....web.dom import Element, find, make
from ....web.presses import on_press
from .. import puzzle_results
from ..puzzle_results import Results
from ..puzzles import KINDS

A_MONDAY = date(2024, 1, 1)


def connect(app: App) -> None:
    CalendarDialog(app)


class CalendarDialog:
    def __init__(self, app: App) -> None:
        self._app = app
        self._month = A_MONDAY  # its first day
        register("calendar", lambda: self._draw(dates.today()))
        on_press(
            "month",
            lambda button: self._draw(self._month + timedelta(31 if button.value == "1" else -1)),
            repeatable=True,
        )

    def _draw(self, day_in_month: date) -> None:
        text, language, today = self._app.text, self._app.language, dates.today()
        self._month = first = min(day_in_month, today).replace(day=1)
        results = puzzle_results.read(self._app.profile)
        days = [day for n in range(31) if (day := first + timedelta(n)).month == first.month]
        weekdays = (
            dates.written(A_MONDAY + timedelta(n), language, weekday="narrow") for n in range(7)
        )
        find("#month").text(dates.written(first, language, month="long", year="numeric"))
        find("#days").children(
            *(make("b").attributes(aria_hidden="true").text(name) for name in weekdays),
            *(make("span") for _ in range(first.weekday())),
            *(self._day(day, today, results) for day in days),
        )
        find("#practice").children(
            *(
                make("button")
                .attributes(data_do="puzzle", value=f"practice-{number}")
                .text(f"{number}. {text(f'puzzle.kind.{kind}')}")
                for number, kind in enumerate(KINDS, start=1)
            )
        )

    def _day(self, day: date, today: date, results: Results) -> Element:
        marks, label = (
            results.get(day.isoformat(), ""),
            dates.short(day, self._app.language),
        )
        score = self._app.text("puzzle.score", solved=marks.count("1"))
        pips = make("span", "pips").children(
            *(make("i").attributes(data_solved=mark == "1") for mark in marks)
        )
        button = make("button").attributes(
            data_do="puzzle",
            value=day.isoformat(),
            disabled=day > today,
            aria_current=day == today and "date",
            aria_label=f"{label}: {score}" if marks else label,
        )
        return button.children(make("span").text(str(day.day)), pips)
