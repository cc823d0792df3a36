"""Reads what earlier releases stored, and writes it in today's format. Nothing else knows of them.

Format 1 is commit 7fa3099, format 2 is e10d588 and format 3 is ff7cfb1. Each step turns JSON into
JSON, which today's readers then check. No step needs a game's code.
"""

import re

from ..profile import Profile
from ..store import Store

# Black Peter had the plain keys, and each other game its own after `play:GAME:`.
OLD_KEY = re.compile(r"play:|game:|kept:|stats|rotation|puzzles|decks$")
OLD_VERSION = re.compile(r'"version":\s*[123]\b')


def opened(store: Store) -> Profile:
    """The player's profile, with all old keys migrated. That is safe to repeat or to cut short."""
    profile, keys = Profile(store), list(filter(OLD_KEY.match, store.keys("")))
    if OLD_VERSION.search(store.text("settings") or ""):
        keys.append("settings")
    if keys:
        from . import storage  # only now, since most visits have nothing to migrate

        storage.migrate(profile, keys)
    return profile
