"""Quiet sounds, synthesised from a few notes each."""

from typing import Any, NamedTuple

from pyscript import window

from app.device import Sound


class _Note(NamedTuple):
    start: float
    hertz: float
    length: float
    volume: float = 0.08


_SOUNDS: dict[Sound, tuple[_Note, ...]] = {
    "dice": (_Note(0, 620, 0.04), _Note(0.07, 480, 0.04), _Note(0.16, 560, 0.04), _Note(0.28, 410, 0.05)),
    "step": (_Note(0, 260, 0.07, 0.14),),
    "capture": (_Note(0, 330, 0.06, 0.14), _Note(0.07, 190, 0.1, 0.16)),
    "paper": (_Note(0, 880, 0.05, 0.03), _Note(0.05, 1170, 0.07, 0.03)),
    "stamp": (_Note(0, 110, 0.2, 0.3),),
    "refuse": (_Note(0, 175, 0.14),),
    "win": (_Note(0, 392, 0.3), _Note(0.12, 494, 0.3), _Note(0.24, 587, 0.3), _Note(0.36, 784, 0.7)),
    "lose": (_Note(0, 330, 0.3), _Note(0.2, 311, 0.3), _Note(0.4, 262, 0.7)),
}


class Speaker:
    def __init__(self) -> None:
        self._context: Any = None

    def play(self, name: Sound) -> None:
        if not hasattr(window, "AudioContext"):
            return
        context = self._context = self._context or window.AudioContext.new()
        if context.state != "running":
            context.resume()
        for note in _SOUNDS[name]:
            start = context.currentTime + note.start
            tone, level = context.createOscillator(), context.createGain()
            tone.type = "triangle"
            tone.frequency.value = note.hertz
            level.gain.setValueAtTime(note.volume, start)
            level.gain.exponentialRampToValueAtTime(0.0005, start + note.length)
            tone.connect(level).connect(context.destination)
            tone.start(start)
            tone.stop(start + note.length)
