"""Which of a device's voices a child should hear."""

import re

# Apple lists these among its English voices. They bleat, sing, bubble or whisper.
JOKES = re.compile(
    r"\b(Albert|Bad ?News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Good ?News|Hysterical|Jester"
    r"|Organ|Princess|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b"
)
# These sound like robots, but are better than silence.
ROBOTS = re.compile(
    r"\b(eloquence|Eddy|Flo|Fred|Grandma|Grandpa|Junior|Kathy|Ralph|Reed|Rocko|Sandy|Shelley)\b"
)


def rank(uri: str, *, is_default: bool) -> tuple[bool, bool] | None:
    """A voice's sort key, best first, or None for a joke. The URI is an id or a name.

    >>> rank("com.apple.speech.synthesis.voice.BadNews", is_default=True) is None
    True
    >>> rank("Anna", is_default=False) < rank("Eddy (German (Germany))", is_default=True)
    True
    """
    return None if JOKES.search(uri) else (bool(ROBOTS.search(uri)), not is_default)
