"""The puzzles' calendar, and practice. A day left out is only a day to come back to."""

from datetime import date, timedelta

from ....web import dates
from ....web.app import App
from ....web.dialogs import register
from ....web.dom import Element, Js, find, make
from ....web.presses import on_press
from .. import puzzle_results
from ..puzzle_results import Results
from ..puzzles import KINDS

A_MONDAY = date(2024, 1, 1)


class CalendarDialog:
    def __init__(self, app: App) -> None:
        self._app = app
        self._month = A_MONDAY  # its first day
        register("calendar", lambda: self._draw(dates.today()))
        on_press("month", self._turn_page, repeatable=True)

    def _turn_page(self, button: Js) -> None:
        self._draw(self._month + timedelta(31 if button.value == "1" else -1))

    def _draw(self, day_in_month: date) -> None:
        language, today = self._app.language, dates.today()
        self._month = first = min(day_in_month, today).replace(day=1)
        results = puzzle_results.read(self._app.profile)
        days = [day for n in range(31) if (day := first + timedelta(n)).month == first.month]
        week = (A_MONDAY + timedelta(n) for n in range(7))
        weekdays = (dates.written(day, language, weekday="narrow") for day in week)
        find("#month").text(dates.written(first, language, month="long", year="numeric"))
        find("#days").children(
            *(make("b", aria_hidden=True).text(name) for name in weekdays),
            *(make("span") for _ in range(first.weekday())),
            *(self._day(day, today, results) for day in days),
        )
        find("#practice").children(*map(self._practice, range(1, len(KINDS) + 1)))

    def _practice(self, number: int) -> Element:
        name = self._app.text(f"puzzle.kind.{KINDS[number - 1]}")
        button = make("button", data_do="puzzle", value=f"practice-{number}")
        return button.text(f"{number}. {name}")

    def _day(self, day: date, today: date, results: Results) -> Element:
        marks, label = results.get(day.isoformat(), ""), dates.short(day, self._app.language)
        score = self._app.text("puzzle.score", solved=marks.count("1"))
        pips = make("span", "pips").children(*(make("i", data_solved=m == "1") for m in marks))
        button = make(
            "button",
            data_do="puzzle",
            value=day.isoformat(),
            disabled=day > today,
            aria_current=day == today and "date",
            aria_label=f"{label}: {score}" if marks else label,
        )
        return button.children(make("span").text(str(day.day)), pips)
