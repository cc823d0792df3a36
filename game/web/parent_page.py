"""Messages to a page that embeds the game. Nothing is taken from it."""

from ..player.save_format import Save
from .dom import loader, plain


def ready() -> None:
    _post(type="ready")


def game_over(save: Save) -> None:
    setup, result = save.game.setup, save.game.result
    assert result
    about = {"game": setup.game, "level": setup.level, "variant": setup.variant}
    outcome = {"winners": result.winners, "scores": dict(result.scores), **result.facts}
    help_used = {"hints": save.hints, "take_backs": save.game.rewinds}
    _post(type="game-over", **about, seats=setup.seats, **outcome, **help_used)


def _post(**message: object) -> None:
    loader.tellParent(plain({"source": "black-peter", **message}))
