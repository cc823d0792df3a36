"""Reads aloud for a child who cannot read, and for a pupil who learns a language."""

import re
from collections.abc import Iterable
from functools import cache

from pyscript import window
from pyscript.ffi import create_proxy

from ..player.preferences import Language
from ..typed_text import bare
from .dom import Js, on_tap

TAG = r"(?i)([a-z]{2,3})(?![a-z])(?:[-_][a-z]{4})?(?:[-_]([a-z]{2,3})(?![a-z]))?"


class Voice:
    def __init__(self) -> None:
        self._language: Language | None = None
        self._on_cards: tuple[str, ...] = ()
        self._was_heard = self._tries_any = False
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
        if tag and not self._doubts(tag) and (voice := _voice_for(tag)):
            speech = window.speechSynthesis
            if at_once or speech.pending:
                speech.cancel()
            utterance = window.SpeechSynthesisUtterance.new(bare(words))
            utterance.voice, utterance.lang, utterance.rate = voice, voice.lang, 0.9
            utterance.onstart = self._on_start
            speech.speak(utterance)

    def in_doubt(self) -> list[str]:
        """Return the wanted languages that stay silent, because their voice may be missing."""
        wanted = dict.fromkeys((self._language, *self._on_cards))
        return [tag for tag in wanted if tag and self._doubts(tag)]

    def try_any(self) -> None:
        self._tries_any = True

    def _doubts(self, tag: str) -> bool:
        """Return whether the voice may be missing. Android lists some that are not installed."""
        if self._tries_any or "Android" not in window.navigator.userAgent:
            return False
        installed = {_locale(own)[0] for own in ("en", *window.navigator.languages)}
        return _locale(tag)[0] not in installed

    def _unlock(self) -> None:
        """Say nothing, inside a tap: iOS drops all speech until it is asked for in one."""
        is_wanted = self._language or self._on_cards
        if is_wanted and not self._was_heard and not window.speechSynthesis.speaking:
            for language in ("", *self._on_cards):
                self.say("", language=language)

    def _started(self, _: Js) -> None:
        self._was_heard = True


def _voice_for(tag: str) -> Js:
    """Return the best voice on the device. A remote one would send the words to a server."""
    from ..display.voices import Listed, best  # only now, so that a game starts sooner

    voices = {
        Listed(voice.voiceURI, *_locale(voice.lang), voice.default): voice
        for voice in window.speechSynthesis.getVoices()
        if voice.localService
    }
    language = _locale(tag)[0]
    usual = window.Intl.Locale.new(language).maximize().baseName
    wishes = map(_locale, (tag, *window.navigator.languages, usual))
    regions = [region for wished, region in wishes if wished == language and region]
    chosen = best(list(voices), language, regions)
    return chosen and voices[chosen]


@cache
def _locale(tag: str) -> tuple[str, str]:
    """Return a tag's language and region. Android may write `sv_SE` or `swe-SWE-f00`."""
    if not (found := re.match(TAG, tag)):
        return "", ""
    language = str(window.Intl.Locale.new(found[1]).language)
    return language, (found[2] or "").upper()
