"""Short texts that a game keeps besides its results, such as the answers to each day's puzzles.

A text only ever grows at its end. So notes from two devices merge without the game's code.
"""

from collections.abc import Mapping

from .. import json_checks
from ..engine.setup_json import VERSION
from ..json_checks import MalformedError

MAX_TEXT = 100
Notes = Mapping[str, Mapping[str, str]]  # by topic, then by key


def merged(*all_notes: Notes) -> Notes:
    """All these notes as one. An earlier text stays, and gains the rest of a longer one.

    >>> merged({"puzzles": {"monday": "00"}}, {"puzzles": {"monday": "11011"}})
    {'puzzles': {'monday': '00011'}}
    """
    together: dict[str, dict[str, str]] = {}
    for notes in all_notes:
        for topic, texts in notes.items():
            for key, text in texts.items():
                own = together.setdefault(topic, {}).get(key, "")
                together[topic][key] = own + text[len(own) :]
    return together


def to_json(notes: Notes) -> dict[str, object]:
    return {"version": VERSION, "topics": {topic: dict(texts) for topic, texts in notes.items()}}


def from_json(data: object) -> Notes:
    json_checks.check_version(data, VERSION)
    topics = json_checks.field(data, "topics", dict)
    for topic in topics:
        texts = json_checks.field(topics, topic, dict)
        if not all(json_checks.is_text(t, MAX_TEXT) for t in (topic, *texts, *texts.values())):
            raise MalformedError("a note must be a short text")
    return merged(topics)
