"""The rules as they are set, in sentences for the rules page and for paper."""

from collections.abc import Iterator

from ..cousins import COLOURS, UNTIL_FIT
from ..rules import SLOW_DEAL, hand_size, most_moves
from .names import Names

DRAWING = {1: "how.draw", 3: "how.draw.three", UNTIL_FIT: "how.draw.until"}


def how_to_play(names: Names, *, on_paper: bool = False) -> Iterator[str]:
    text, cousin, setup = names.text, names.cousin, names.setup
    yield text("how.seats", number=setup.seats)
    yield text("how.deal", deck=len(cousin.deck), number=hand_size(setup))
    yield text("how.match.colours" if cousin.suits == COLOURS else "how.match")
    if cousin.adds_same_rank:
        yield text("how.same-rank")
    yield text(DRAWING[cousin.most_drawn])
    if not cousin.special_finish:
        yield text("how.finish")
    if cousin.call and not on_paper:
        yield text(f"how.call.{cousin.call}", call=names.call)
    elif cousin.call == "yourself":
        yield text("how.call.aloud", call=names.call)
    yield text("how.opening.acts" if cousin.opening_acts else "how.opening")
    yield text("how.stock")
    if most_moves(setup) == SLOW_DEAL:
        yield text("how.slow", number=SLOW_DEAL)
    if cousin.points:
        yield text("how.points")
    if cousin.goal:
        yield text("end.goal", number=cousin.goal)


def special_cards(names: Names) -> list[str]:
    """Return a line for each rank of which there is something to say."""
    said = {rank: list(_about(rank, names)) for rank in names.cousin.ranks}
    lines = [names.about_rank(rank, *sentences) for rank, sentences in said.items() if sentences]
    return lines or [names.text("special.none")]


def _about(rank: str, names: Names) -> Iterator[str]:
    cousin = names.cousin
    effect, is_wild = cousin.effect(rank), cousin.is_wild(rank)
    is_last_resort = effect.wishes and effect.penalty and cousin.free_draw_four != "always"
    answers = cousin.penalties_add_up and cousin.free_draw_four == "on-penalty"
    holds = {
        "wild": is_wild,
        f"not-on-itself.{rank}": effect.wishes and rank == cousin.not_on_itself,
        "last-resort": is_last_resort,
        "answers": is_last_resort and answers,
        "wishing": effect.wishes,
        "penalty-then-play" if cousin.plays_after_penalty else "penalty": effect.penalty,
        "adds-up": effect.penalty and cousin.penalties_add_up,
        "others-draw": effect.others_draw,
        "reverse": effect.reverses,
        "skip": effect.skips,
        "again": effect.again,
        "anything-follows": is_wild and not effect.wishes,
        "not-last": rank == "J" and not cousin.jack_finish,
    }
    return (names.text(f"special.{key}", number=effect.penalty) for key in holds if holds[key])
