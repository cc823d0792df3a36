"""Soft synthesised tones, and Peter's voice."""

from pyscript import window

from .dom import Js

# For each motion or ending: semitones above middle C, and the seconds between them.
TUNES: dict[str, tuple[tuple[int, ...], float]] = {
    "tap": ((7,), 0),
    "poke": ((12, 14), 0.06),
    "wrong": ((2, 0), 0.12),
    "pick": ((2,), 0),
    "opening": ((12, 16, 19), 0.07),
    "found": ((12, 19), 0.09),
    "lay": ((12, 19), 0.09),
    "shuffle": ((0, 4, 2, 5, 4, 7, 5, 9), 0.05),
    "out": ((7, 12, 16), 0.11),
    "cheer": ((0, 4, 7, 12, 7, 12, 16), 0.13),
    "sorry": ((9, 5, 7, 12), 0.22),
}
# A miaow: its delay and length in seconds, and its first, middle and last pitch in hertz.
MIAOWS = {
    "peter": (0.25, 0.7, (520, 860, 480)),
    "rid": (0.3, 0.6, (760, 820, 360)),
    "hop": (0.15, 0.45, (560, 780, 900)),
}
MIDDLE_C = 261.63
VOLUME = 0.12
FADE = 0.35


class Sound:
    def __init__(self) -> None:
        self.on = self._passes_switch = False
        self._audio: Js = None

    def pass_mute_switch(self, wanted: bool) -> None:
        """Play despite an iPhone's mute switch, or not. Only a media player gets past it."""
        if wanted != self._passes_switch and hasattr(window.navigator, "audioSession"):
            self._passes_switch = wanted
            window.navigator.audioSession.type = "playback" if wanted else "auto"

    def play(self, name: str) -> None:
        if not (self.on and (name in TUNES or name in MIAOWS) and self._wake()):
            return
        if name in MIAOWS:
            self._miaow(*MIAOWS[name])
            return
        semitones, gap = TUNES[name]
        for index, semitone in enumerate(semitones):
            tone, envelope = self._tone("triangle", index * gap, 0.01, FADE)
            tone.frequency.value = MIDDLE_C * 2 ** (semitone / 12)
            tone.connect(envelope)

    def _miaow(self, delay: float, length: float, pitches: tuple[int, ...]) -> None:
        """Play a buzz through a filter that opens and closes like a mouth: m-i-a-ow."""
        tone, envelope = self._tone("sawtooth", delay, length * 0.6, length * 1.5)
        mouth, start = self._audio.createBiquadFilter(), self._audio.currentTime + delay
        mouth.Q.value = 9
        for knob, values in ((tone.frequency, pitches), (mouth.frequency, (700, 2600, 650))):
            knob.setValueAtTime(values[0], start)
            knob.linearRampToValueAtTime(values[1], start + length * 0.35)
            knob.linearRampToValueAtTime(values[2], start + length)
        tone.connect(mouth).connect(envelope)

    def _tone(self, shape: str, delay: float, attack: float, length: float) -> tuple[Js, Js]:
        start = self._audio.currentTime + delay
        tone, envelope = self._audio.createOscillator(), self._audio.createGain()
        tone.type = shape
        envelope.gain.setValueAtTime(0, start)
        envelope.gain.linearRampToValueAtTime(VOLUME, start + attack)
        envelope.gain.exponentialRampToValueAtTime(0.0001, start + length)
        envelope.connect(self._audio.destination)
        tone.start(start)
        tone.stop(start + length)
        return tone, envelope

    def _wake(self) -> bool:
        """Start the audio. Return False until a touch on the page has made that allowed."""
        activation = getattr(window.navigator, "userActivation", None)
        if not hasattr(window, "AudioContext") or (activation and not activation.hasBeenActive):
            return False
        self._audio = self._audio or window.AudioContext.new()
        if self._audio.state != "running":
            self._audio.resume()
        return True
