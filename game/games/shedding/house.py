"""What each house rule changes, and which sets of them can be played."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, NamedTuple

from ...engine.cards import JOKER, RANKS
from ...engine.protocol import HouseRulesError
from ...engine.setup import Setup
from .cousins import COUSINS, UNTIL_FIT, Cousin
from .listing import EFFECT_NAMES, RANK_NAMES

RANK_WORDS = dict(zip((*RANKS, JOKER), RANK_NAMES, strict=True))


def rank_rule(rank: str, effect: str) -> str:
    """Return the name of the house rule that gives this rank this effect.

    >>> rank_rule("9", "reverses")
    'nine-reverses'
    """
    return f"{RANK_WORDS[rank]}-{effect}"


RANK_RULES = {
    rank_rule(rank, effect): (rank, effect) for rank in RANK_WORDS for effect in EFFECT_NAMES
}


class Switch(NamedTuple):
    """A house rule that sets one field of a cousin, in the games where that makes sense."""

    field: str
    value: Any
    makes_sense: Callable[[Cousin], bool] = lambda cousin: True


def _has_penalties(cousin: Cousin) -> bool:
    return any(cousin.effect(rank).penalty for rank in cousin.effects)


def _on_itself(rank: str) -> Switch:
    return Switch(
        "not_on_itself", "", lambda game: game.not_on_itself == rank and game.effect(rank).wishes
    )


SWITCHES = {
    "match": Switch("goal", 500),
    "jack-on-jack": _on_itself("J"),
    "eight-on-eight": _on_itself("8"),
    "stacking": Switch("penalties_add_up", True, _has_penalties),
    "no-stacking": Switch("penalties_add_up", False, _has_penalties),
    "play-after-penalty": Switch("plays_after_penalty", True, _has_penalties),
    "draw-one": Switch("most_drawn", 1),
    "draw-three": Switch("most_drawn", 3),
    "draw-until-fit": Switch("most_drawn", UNTIL_FIT),
    "same-rank": Switch("adds_same_rank", True),
    "one-at-a-time": Switch("adds_same_rank", False),
    "any-finish": Switch("special_finish", True),
    "no-special-finish": Switch("special_finish", False),
    "no-jack-finish": Switch("jack_finish", False, lambda cousin: cousin.may_finish("JC")),
    "free-draw-four": Switch("free_draw_four", "always"),
    "strict-draw-four": Switch("free_draw_four", "never", lambda cousin: cousin.penalties_add_up),
    "auto-call": Switch("call", "automatic", lambda cousin: bool(cousin.call)),
}


def cousin_of(setup: Setup) -> Cousin:
    """Return the rules that this game is played by."""
    return _at_table(setup.variant, setup.house, setup.seats)


@cache
def _at_table(variant: str, house: tuple[str, ...], seats: int) -> Cousin:
    cousin = with_house_rules(variant, house)
    if seats > 2:
        return cousin
    reversing = [rank for rank, effect in cousin.effects.items() if effect == "reverses"]
    at_two = dict.fromkeys(reversing, cousin.reverse_at_two)
    return cousin._replace(effects={**cousin.effects, **at_two})


def with_house_rules(variant: str, house: Iterable[str]) -> Cousin:
    """Return a cousin as these house rules change it."""
    cousin, named = COUSINS[variant], tuple(house)
    effects = {**cousin.effects, **dict(RANK_RULES[rule] for rule in named if rule in RANK_RULES)}
    cousin = cousin._replace(effects={r: name for r, name in effects.items() if name != "plain"})
    for rule, switch in SWITCHES.items():
        if rule in named and switch.makes_sense(cousin):
            cousin = cousin._replace(**{switch.field: switch.value})
    return cousin


def subject_of(rule: str) -> str:
    """Return the rank or the field that a house rule sets. A set has one rule for each at most."""
    return RANK_RULES[rule][0] if rule in RANK_RULES else SWITCHES[rule].field


def with_rule(house: Iterable[str], rule: str) -> tuple[str, ...]:
    """Return these house rules with one more, in place of any that contradicts it."""
    return (*(other for other in house if subject_of(other) != subject_of(rule)), rule)


def switches_for(setup: Setup) -> list[str]:
    """Return the switches that would change the cousin, as the other house rules leave it."""

    def matters(rule: str) -> bool:
        return rule in plain_form(setup._replace(house=with_rule(setup.house, rule)))

    return [rule for rule in setup.listing.house_rules if rule in SWITCHES and matters(rule)]


def plain_form(setup: Setup) -> tuple[str, ...]:
    """Return the house rules that change something, in the order of the listing."""
    variant, house = setup.variant, set(setup.house)
    cousin = with_house_rules(variant, house)
    return tuple(
        rule
        for rule in setup.listing.house_rules
        if rule in house and with_house_rules(variant, house - {rule}) != cousin
    )


def settle(setup: Setup) -> tuple[str, ...]:
    """Return the plain form of the house rules, or raise HouseRulesError with the reason."""
    cousin, subjects = with_house_rules(setup.variant, setup.house), map(subject_of, setup.house)
    if len(set(subjects)) < len(setup.house):
        raise HouseRulesError("refused.contradiction")
    if not set(cousin.ranks) >= {RANK_RULES[rule][0] for rule in setup.house if rule in RANK_RULES}:
        raise HouseRulesError("refused.no-such-card")
    if not any(map(cousin.may_finish, cousin.deck)):
        raise HouseRulesError("refused.no-way-out")
    return plain_form(setup)
