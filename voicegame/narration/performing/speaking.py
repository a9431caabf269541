"""The narrator with a voice and effects. It performs on a thread of its own, and can be stopped in mid-word."""

import threading
import time
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from voicegame.family.settings import Settings
from voicegame.narration.cues import Cue, Say, Sound, Step
from voicegame.narration.performing.audience import Audience
from voicegame.narration.performing.narrator import Narrator
from voicegame.narration.performing.playback import Playback
from voicegame.narration.performing.script import Line, Piece, lines, pieces
from voicegame.sound.mixer import Playing

LONGEST_WAIT_FOR_SPEAKER = 4.0
VAIN_INTERRUPTIONS = 2  # after so many in one script it is table talk, and the narrator talks on through it
VOICE_PATIENCE = 6.0
TICK = 0.01


@dataclass
class _Script:
    rest: deque[Piece] = field(default_factory=deque)
    muted: bool = False
    interruptions: int = 0
    no_word_before: float = 0.0


class SpeakingNarrator(Narrator):
    def __init__(self, audience: Sequence[Audience], finished: Callable[[], None], playback: Playback) -> None:
        """`finished` is called from the narrator's thread, at the end of each script."""
        super().__init__(audience)
        self._finished, self._playback = finished, playback
        self._change = threading.Condition()
        self._script: _Script | None = None
        self._waits_until = 0.0
        self._screen_reader = self._closed = False
        self._thread = threading.Thread(target=self._run, name="narrator", daemon=True)
        self._thread.start()

    @property
    def speaks(self) -> bool:
        return self._playback.can_speak and not self._screen_reader

    @property
    def busy(self) -> bool:
        return self._script is not None

    def set_up(self, settings: Settings) -> None:
        self._playback.set_up(settings)
        self._screen_reader = settings.screen_reader

    def tell(self, cues: Sequence[Cue]) -> None:
        with self._change:
            asides = [piece for piece in self._script.rest if _is_aside(piece)] if self._script else []
            self._playback.stop_voice()
            if not self.speaks:  # the words come at once, and any effects follow
                super().tell(cues)
                cues, asides = [cue for cue in cues if isinstance(cue, Sound) and self._playback.can_play], []
            self._script = _Script(deque([*asides, *pieces(cues)]))
            self._change.notify_all()
        self.prepare(cues)

    def prepare(self, cues: Sequence[Cue]) -> None:
        if self.speaks:
            self._playback.prepare([piece.words for piece in pieces(cues) if isinstance(piece, Line)])

    def anticipate(self, cues: Sequence[Cue]) -> None:
        self._wait_for_speaker()
        self._playback.play_early(
            "rattle" if any(isinstance(c, Sound) and c.name == "rattle" for c in cues) else "tick"
        )
        self.prepare(cues)

    def interject(self, text: str) -> None:
        if self.speaks:
            with self._change:
                self._script = self._script or _Script()
                self._script.rest.extendleft(replace(line, aside=True) for line in reversed(lines(text)))
                self._change.notify_all()

    def say_again(self, texts: Sequence[str]) -> None:
        with self._change:
            self.skip()
            self._script = _Script(deque(line for text in texts for line in lines(text)))
            self._change.notify_all()

    def skip(self) -> None:
        with self._change:
            if script := self._script:
                for piece in script.rest:
                    if isinstance(piece, Line) and piece.caption:
                        self._show(Say(piece.caption))
                self._script = _Script(deque(filter(_is_aside, script.rest)))
                self._playback.stop_voice()
                self._change.notify_all()

    def give_way(self) -> None:
        with self._change:
            if not self._script or self._script.interruptions < VAIN_INTERRUPTIONS:
                self._wait_for_speaker()
            if self._script:
                self._script.interruptions += 1

    def go_on(self) -> None:
        with self._change:
            self._waits_until = 0.0
            self._change.notify_all()

    def hush(self) -> None:
        with self._change:
            if self._script:
                self._script.muted = True
            self._playback.stop_voice()
            self._change.notify_all()

    def close(self) -> None:
        with self._change:
            self._closed, self._script = True, None
            self._playback.stop_voice()
            self._change.notify_all()
        self._thread.join(0.5)

    def _wait_for_speaker(self) -> None:
        with self._change:
            self._waits_until = time.monotonic() + LONGEST_WAIT_FOR_SPEAKER
            self._playback.stop_voice()
            self._change.notify_all()

    def _run(self) -> None:
        with self._change:  # it is let go whenever the thread waits
            while not self._closed:
                script = self._script
                if script is None:
                    self._change.wait()
                elif not script.rest:
                    self._script = None
                    self._finished()
                elif self._giving_way and not script.muted:
                    self._change.wait(self._waits_until - time.monotonic())
                else:
                    self._perform(script, script.rest[0])

    @property
    def _giving_way(self) -> bool:
        return time.monotonic() < self._waits_until

    def _wanted(self, script: _Script) -> bool:
        return script is self._script and not script.muted

    def _perform(self, script: _Script, piece: Piece) -> None:
        if isinstance(piece, Line):
            self._speak(script, piece)
            return
        script.rest.popleft()
        if isinstance(piece, Step):
            self._show(piece)
        elif not script.muted:
            self._hear_out(script, self._playback.play_effect(piece.name), piece.lead)

    def _speak(self, script: _Script, line: Line) -> None:
        script.muted |= not self.speaks
        take = None if script.muted else self._playback.record(line.words)
        deadline = time.monotonic() + VOICE_PATIENCE
        while take and self._wanted(script) and (not take.done() or time.monotonic() < script.no_word_before):
            script.muted |= time.monotonic() > deadline
            self._change.wait(TICK / 2)
        if script is not self._script or script.rest[0] is not line or (self._giving_way and not script.muted):
            return
        script.rest.popleft()
        if line.caption:
            self._show(Say(line.caption))
        if take and not script.muted and (samples := take.result()) is not None:
            self._hear_out(script, self._playback.play_voice(samples), None)
            if self._playback.voice_was_cut:
                script.rest.appendleft(replace(line, caption=""))
            script.no_word_before = time.monotonic() + line.gap

    def _hear_out(self, script: _Script, playing: Playing, seconds: float | None) -> None:
        # A loudspeaker that has stalled finishes nothing, so even waiting for the end has a limit.
        end = time.monotonic() + (playing.remaining() + 2 if seconds is None else seconds)
        while self._wanted(script) and not playing.done.is_set() and (left := end - time.monotonic()) > 0:
            self._change.wait(min(left, max(playing.remaining(), TICK), 10 * TICK))


def _is_aside(piece: Piece) -> bool:
    return isinstance(piece, Line) and piece.aside
