"""Tells whether one state of a game grew out of another, without the game's rules or a clock.

A sitting is one tab's unbroken time with a game, and has a random name. A trail counts the moves
that people made in each sitting. Elsewhere, this is called a version vector.
"""

from collections.abc import Mapping

from ..json_checks import MalformedError, is_text

Trail = Mapping[str, int]


def after_move(trail: Trail, sitting: str) -> Trail:
    return {**trail, sitting: trail.get(sitting, 0) + 1}


def is_within(trail: Trail, other: Trail) -> bool:
    """Whether `other` holds every move of `trail`.

    >>> is_within({"phone": 2}, {"phone": 2, "tablet": 9})
    True
    >>> is_within({"phone": 3}, {"phone": 2, "tablet": 9})
    False
    """
    return all(moves <= other.get(sitting, 0) for sitting, moves in trail.items())


def joined(one: Trail, other: Trail) -> Trail:
    return {name: max(one.get(name, 0), other.get(name, 0)) for name in {**one, **other}}


def checked(trail: Trail) -> Trail:
    """The trail as it came from outside, or else MalformedError."""
    for sitting, moves in trail.items():
        if not (is_text(sitting, 20) and type(moves) is int and 0 < moves < 10**15):
            raise MalformedError("a trail must count the moves of each sitting")
    return trail
