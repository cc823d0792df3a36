"""What Hearts adds to the page: the review of a deal."""

from ....web.app import App
from ....web.presses import on_press


def connect(app: App) -> None:
    def review(_: object) -> None:
        from . import review  # only now, so that a game starts sooner

        review.open_on(app)

    on_press("review", review)
