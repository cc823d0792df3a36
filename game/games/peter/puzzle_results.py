"""How each day's puzzles went, at the first try. They are kept as notes, by date."""

from collections.abc import Mapping

from ...player import notes
from ...player.profile import Profile
from .book import A_DAY, PUZZLES

FRIENDS = "friends"  # the topic of the notes that come with a link
# For each day such as "2026-12-24", a mark for each answer so far: "1" solved, "0" missed.
Results = Mapping[str, str]


def squares(marks: str) -> str:
    """Return squares that say which puzzles were solved, and nothing of the answers.

    >>> squares("110")
    '🟩🟩⬛'
    """
    return marks.replace("1", "🟩").replace("0", "⬛")


def read(profile: Profile, topic: str = PUZZLES) -> Results:
    return {day: marks[:A_DAY] for day, marks in profile.notes().get(topic, {}).items()}


def add(profile: Profile, day: str, marks: str) -> None:
    """Keep the marks that are new. A first try stays as it was."""
    profile.keep_notes(notes.merged(profile.notes(), {PUZZLES: {day: marks}}))
