"""The demo as a sound file. Its clock is the count of samples written, so it is made faster than it plays."""

import wave
from collections.abc import Sequence
from pathlib import Path

from voicegame.narration.cues import Cue, Say, Sound
from voicegame.narration.performing.narrator import Narrator
from voicegame.narration.performing.script import Line, pieces
from voicegame.problem import Problem
from voicegame.sound.effects import effect
from voicegame.sound.mixer import Mixer, Track
from voicegame.sound.samples import PLAYING_RATE, Samples
from voicegame.synthesis.shaping import to_bytes
from voicegame.synthesis.speech import NO_VOICE, Speech
from voicegame.views.view import View

THINKING_SECONDS, ANSWERING_SECONDS = 0.4, 0.35


class Tape:
    """A WAV file that is valid after every write, so that a demo which is stopped can still be played."""

    def __init__(self, path: Path) -> None:
        self._path, self._mixer = path, Mixer()
        try:
            self._file = path.open("wb", buffering=0)
        except OSError as error:
            raise self._problem(error) from error
        self._wave = wave.Wave_write(self._file)
        self._wave.setparams((1, 2, PLAYING_RATE, 0, "NONE", ""))

    @property
    def seconds(self) -> float:
        return self._wave.tell() / PLAYING_RATE

    def play(self, samples: Samples, track: Track, lead: float | None = None) -> None:
        """Run on to the sound's end, or for `lead` seconds of it."""
        playing = self._mixer.play(samples, track)
        self.run(playing.remaining() if lead is None else min(lead, playing.remaining()))

    def answer(self, samples: Samples) -> None:
        self.run(THINKING_SECONDS)
        self.play(samples, Track.VOICE)
        self.run(ANSWERING_SECONDS)

    def run(self, seconds: float) -> None:
        try:
            self._wave.writeframes(to_bytes(self._mixer.pull(round(seconds * PLAYING_RATE))))
        except OSError as error:
            raise self._problem(error) from error

    def close(self) -> None:
        try:
            with self._file:
                self._wave.close()
        except OSError as error:
            raise self._problem(error) from error

    def _problem(self, error: OSError) -> Problem:
        return Problem(f"Can't write {self._path}: {error.strerror or error}. Give --out another file.")


class TapeNarrator(Narrator):
    """It has told everything by the time that `tell` returns, so it is never busy."""

    def __init__(self, views: Sequence[View], speech: Speech, tape: Tape) -> None:
        super().__init__(views)
        self._speech, self._tape = speech, tape

    @property
    def speaks(self) -> bool:
        return True

    def tell(self, cues: Sequence[Cue]) -> None:
        for piece in pieces(cues, self._names):
            if isinstance(piece, Line):
                self._speak(piece)
            elif isinstance(piece, Sound):
                self._tape.play(effect(piece.name), Track.EFFECTS, piece.lead)

    def _speak(self, line: Line) -> None:
        if (samples := self._speech.render(line.words)) is None:
            raise Problem(NO_VOICE)
        if line.caption:
            self._show(Say(line.caption))
        self._tape.play(samples, Track.VOICE)
        self._tape.run(line.gap)
