"""Reads aloud for a child who cannot read, and for a pupil who learns a language."""

import re
from collections.abc import Iterable
from functools import cache

from pyscript import window
from pyscript.ffi import create_proxy

from ..player.preferences import Language
from ..typed_text import bare
from .dom import Js, on_tap


class Voice:
    def __init__(self) -> None:
        self._language: Language | None = None
        self._on_cards: tuple[str, ...] = ()
        self._was_heard = False
        self._on_start = create_proxy(self._started)
        on_tap(self._unlock)

    def speak_in(self, language: Language | None, on_cards: Iterable[str]) -> None:
        """Choose the language for the page's words, or None for silence, and those of cards."""
        wanted = language, tuple(filter(None, on_cards))
        if wanted != (self._language, self._on_cards) and hasattr(window, "speechSynthesis"):
            self._language, self._on_cards = wanted
            window.speechSynthesis.cancel()
            window.speechSynthesis.getVoices()  # some browsers only now begin to load them

    def say(self, words: str, *, at_once: bool = False, language: str = "") -> None:
        tag = language if language in self._on_cards else self._language
        if tag and (voice := _voice_for(_language_of(tag))):
            speech = window.speechSynthesis
            if at_once or speech.pending:
                speech.cancel()
            utterance = window.SpeechSynthesisUtterance.new(bare(words))
            utterance.voice, utterance.lang, utterance.rate = voice, voice.lang, 0.9
            utterance.onstart = self._on_start
            speech.speak(utterance)

    def _unlock(self) -> None:
        """Say nothing, inside a tap: iOS drops all speech until it is asked for in one."""
        is_wanted = self._language or self._on_cards
        if is_wanted and not self._was_heard and not window.speechSynthesis.speaking:
            for language in ("", *self._on_cards):
                self.say("", language=language)

    def _started(self, _: Js) -> None:
        self._was_heard = True


def _voice_for(language: str) -> Js:
    """Return the best voice on the device. A remote one would send the words to a server."""
    from ..display.voices import rank  # only now, so that a game starts sooner

    ranked = [
        (place, voice)
        for voice in window.speechSynthesis.getVoices()
        if _language_of(voice.lang) == language and voice.localService
        if (place := rank(voice.voiceURI, is_default=voice.default))
    ]
    return min(ranked, key=lambda pair: pair[0])[1] if ranked else None


@cache
def _language_of(tag: str) -> str:
    """Return a tag's language. Android may write `sv_SE` or `swe-SWE-f00` for `sv`."""
    code = re.match(r"[a-zA-Z]{2,3}(?![a-zA-Z])", tag)
    return str(window.Intl.Locale.new(code[0]).language) if code else ""
