"""Playing a sound effect: it is synthesised into a file, which the system then plays."""

from __future__ import annotations

import math
import os
import sys
import wave
from array import array
from random import Random
from subprocess import DEVNULL, Popen
from tempfile import TemporaryDirectory

from coursework.ui import sound
from coursework.ui.sound import Effect

if sys.platform == "win32":
    import winsound

RATE = 16_000  # samples a second
LOUDEST = 9_000  # of the 32,767 that a sample can hold


def synthesise(effect: Effect) -> array[int]:
    hiss = Random(0)
    samples = array("h")
    for note in effect:
        count = round(note.seconds * RATE)
        angle = 0.0
        for index in range(count):
            done = index / count
            angle += math.tau * (note.start_hertz * (1 - done) + note.end_hertz * done) / RATE
            level = math.sin(angle) * (1 - note.noise) + (2 * hiss.random() - 1) * note.noise
            volume = min(index / 80, 1) * (1 - done)  # a sudden start or end would click
            samples.append(round(LOUDEST * volume * level))
    return samples


def write_wave(path: str, effect: Effect) -> None:
    with wave.open(path, "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(synthesise(effect).tobytes())


class Speaker:
    """Plays one effect at a time, without waiting for it. A new one cuts the last one short."""

    def __init__(self) -> None:
        self._command = sound.find_player()
        self.works = sound.can_play()
        self._folder: TemporaryDirectory[str] | None = None
        self._files: dict[Effect, str] = {}
        self._playing: Popen[bytes] | None = None

    def play(self, effect: Effect) -> None:
        if self.works:
            try:
                self._start(self._file_for(effect))
            except (OSError, RuntimeError):  # winsound raises RuntimeError
                self.works = False

    def close(self) -> None:
        self._stop()
        if self._folder is not None:
            self._folder.cleanup()

    def _file_for(self, effect: Effect) -> str:
        if self._folder is None:
            self._folder = TemporaryDirectory(prefix="coursework-", ignore_cleanup_errors=True)
        if effect not in self._files:
            self._files[effect] = os.path.join(self._folder.name, f"{len(self._files)}.wav")
            write_wave(self._files[effect], effect)
        return self._files[effect]

    def _start(self, file: str) -> None:
        if sys.platform == "win32":
            flags = winsound.SND_FILENAME | winsound.SND_ASYNC | winsound.SND_NODEFAULT
            winsound.PlaySound(file, flags)
        elif self._command is not None:
            self._stop()
            command = [*self._command, file]
            self._playing = Popen(command, stdin=DEVNULL, stdout=DEVNULL, stderr=DEVNULL)

    def _stop(self) -> None:
        if self._playing is not None:
            self._playing.kill()
            self._playing.wait()
            self._playing = None
