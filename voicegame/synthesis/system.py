"""The operating system's own voice, through pyttsx3."""

import contextlib
import ctypes
import gc
import os
import sys
import tempfile
import threading
from pathlib import Path

import numpy as np
import pyttsx3
import soundfile
import soxr

from voicegame.sound.samples import PLAYING_RATE, Samples
from voicegame.synthesis.shaping import shaped

WORDS_A_MINUTE = 165
ATTEMPTS = 3  # now and then pyttsx3 writes an empty file


class SystemVoice:
    def __init__(self) -> None:
        if sys.platform == "linux":
            _load_espeak()
        self._engine = pyttsx3.Engine()
        self._voice = self._english_voice()
        if not len(self.speak("Hello", 1)):
            raise RuntimeError("the system's voice makes no sound")

    def speak(self, text: str, speed: float) -> Samples:
        samples = np.zeros(0, np.float32)
        for _ in range(ATTEMPTS):
            with tempfile.TemporaryDirectory(prefix="voicegame-", ignore_cleanup_errors=True) as folder:
                path = Path(folder, "narration.aiff" if sys.platform == "darwin" else "narration.wav")
                self._write(text, speed, path)
                if len(samples := _read(path)):
                    break
        return samples

    def _english_voice(self) -> str | None:
        if sys.platform == "linux":
            return "en-us+m3"  # the variant whose plurals a recognizer hears best
        try:
            english = [v.id for v in self._engine.getProperty("voices") if str(v.languages[0]).startswith("en")]
        except Exception:  # one odd voice among them spoils pyttsx3's whole list
            return None
        if self._engine.getProperty("voice") in english:
            return None
        # macOS lists its joke voices first.
        return min(english, key=lambda name: "Samantha" not in name, default=None)

    def _write(self, text: str, speed: float, path: Path) -> None:
        # An engine speaks only once on Windows. The old one goes first, or its clean-up would silence the new one.
        del self._engine
        gc.collect()
        engine = self._engine = pyttsx3.Engine()
        finished = threading.Event()
        engine.connect("finished-utterance", lambda **_: finished.set())
        if self._voice:
            engine.setProperty("voice", self._voice)
        engine.setProperty("rate", round(WORDS_A_MINUTE * speed))
        engine.save_to_file(text.replace("-", " "), str(path))
        engine.runAndWait()
        if sys.platform == "linux":  # eSpeak is still writing, on a thread of its own
            from pyttsx3.drivers import _espeak

            finished.wait(2)
            _espeak.Synchronize()


def _read(path: Path) -> Samples:
    try:
        samples, rate = soundfile.read(path, dtype="float32", always_2d=True)
    except soundfile.SoundFileError:
        return np.zeros(0, np.float32)
    return shaped(soxr.resample(samples.mean(axis=1), rate, PLAYING_RATE))


def _load_espeak() -> None:
    """The eSpeak that was installed with the game, else the system's. pyttsx3 finds it by name once it is loaded."""
    with contextlib.suppress(ImportError, OSError, RuntimeError):
        import espeakng_loader

        data = Path(espeakng_loader.get_data_path())
        ctypes.CDLL(espeakng_loader.get_library_path())
        os.chdir(data.parent)  # eSpeak fails on a long path to its data
        os.environ["ESPEAK_DATA_PATH"] = "."
