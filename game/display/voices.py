"""Which of a device's voices a child should hear."""

import re
from collections.abc import Sequence
from typing import NamedTuple

# Apple lists voices that bleat, sing, bubble or whisper, all as American English. A browser may
# know them only by a translated name, so there the proper voices are named instead.
APPLE = re.compile(r"com\.apple\.|\b(Zarvox|Samantha)\b")
APPLE_PROPER = re.compile(
    r"com\.apple\.(voice|ttsbundle)\.|\b(Aaron|Agnes|Alex|Allison|Ava|Bruce|Evan|Joelle|Nathan"
    r"|Nicky|Noelle|Samantha|Siri|Susan|Tom|Vicki|Victoria|Zoe)\b"
)
# These sound like robots, but are better than silence.
ROBOTS = re.compile(
    r"\b(eloquence|Eddy|Flo|Fred|Grandma|Grandpa|Junior|Kathy|Ralph|Reed|Rocko|Sandy|Shelley)\b"
)


class Listed(NamedTuple):
    """A voice in the browser's list."""

    uri: str  # an id or a name
    language: str
    region: str
    is_default: bool = False


def best(voices: Sequence[Listed], language: str, regions: Sequence[str]) -> Listed | None:
    """Return the best voice for a language, from the first of the regions that has a good one."""
    is_apple = any(APPLE.search(voice.uri) for voice in voices)

    def is_joke(voice: Listed) -> bool:
        is_known = APPLE_PROPER.search(voice.uri) or ROBOTS.search(voice.uri)
        return is_apple and (voice.language, voice.region) == ("en", "US") and not is_known

    def rank(voice: Listed) -> tuple[bool, int, bool]:
        place = regions.index(voice.region) if voice.region in regions else len(regions)
        return bool(ROBOTS.search(voice.uri)), place, not voice.is_default

    fit = (voice for voice in voices if voice.language == language and not is_joke(voice))
    return min(fit, key=rank, default=None)
