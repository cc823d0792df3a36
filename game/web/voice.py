"""Reads aloud for a child who cannot read."""

from pyscript import window

from ..player.preferences import Language


class Voice:
    def __init__(self) -> None:
        self._language: Language | None = None

    def speak_in(self, language: Language | None) -> None:
        """None is silence."""
        if language != self._language and hasattr(window, "speechSynthesis"):
            self._language = language
            window.speechSynthesis.cancel()
            window.speechSynthesis.getVoices()  # some browsers only now begin to load them

    def say(self, words: str, *, at_once: bool = False) -> None:
        """Only with a voice on the device: any other would send the words to a server."""
        if not self._language:
            return
        speech = window.speechSynthesis
        voices = (one for one in speech.getVoices() if one.localService)
        if voice := next((one for one in voices if one.lang.lower()[:2] == self._language), None):
            if at_once or speech.pending:
                speech.cancel()
            utterance = window.SpeechSynthesisUtterance.new(words)
            utterance.voice, utterance.lang, utterance.rate = voice, voice.lang, 0.9
            speech.speak(utterance)
