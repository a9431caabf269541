"""The narrator with a voice and effects. It performs on a thread of its own, and can be stopped in mid-word."""

import threading
import time
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from voicegame.family.settings import Settings
from voicegame.language.messages import message
from voicegame.narration.cues import Cue, Say, Sound, Step
from voicegame.narration.performing.audience import Audience
from voicegame.narration.performing.narrator import Narrator
from voicegame.narration.performing.playback import Playback
from voicegame.narration.performing.saying_back import SayingBack
from voicegame.narration.performing.script import Line, Piece, before_the_news, lines, opening, pieces
from voicegame.narration.performing.squeaking import squeaky
from voicegame.sound.mixer import Sounding

LONGEST_WAIT_FOR_SPEAKER = 4.0
VAIN_INTERRUPTIONS = 2  # after so many in one script it is table talk, and the narrator talks on through it
LATEST_CAPTION_SECONDS = 6.0  # readers wait no longer for a slow voice, which then says the line late
OVERTIME_SECONDS = 15.0  # a loudspeaker that fails ends its sounds sooner than this
LINES_ON_A_GUESS = 1  # of a reply that may not come; the rest are rendered while the first is spoken
TICK = 0.01


@dataclass(eq=False)
class _Script:
    rest: deque[Piece] = field(default_factory=deque)
    muted: bool = False
    interruptions: int = 0
    news_at: int | None = None  # how many pieces are left when its news begins
    head_start: Sounding | None = None  # the voice, which is already saying its first line


class SpeakingNarrator(Narrator):
    def __init__(
        self,
        audience: Sequence[Audience],
        finished: Callable[[], None],
        playback: Playback,
        screen_reader: bool = False,
    ) -> None:
        """`finished` is called from the narrator's thread, at the end of each script.

        Whenever the settings hand the talking to a screen reader, the narrator says how to take it back, since a
        toddler may have done it. With `screen_reader` it starts out silent, for somebody who has just asked for that.
        """
        super().__init__(audience)
        self._finished, self._playback, self._screen_reader = finished, playback, screen_reader
        self._change = threading.Condition()
        self._saying_back = SayingBack(audience, playback, self._change)
        self._script: _Script | None = None
        self._asides = _Script()  # these go first, and outlive the script that they interrupt
        self._performing: _Script | None = None
        self._waits_until = self._no_word_before = 0.0
        self._closed = False
        self._thread = threading.Thread(target=self._run, name="narrator", daemon=True)
        self._thread.start()

    @property
    def speaks(self) -> bool:
        return self._playback.can_speak and not self._screen_reader

    @property
    def busy(self) -> bool:
        return self._script is not None

    @property
    def before_news(self) -> bool:
        with self._change:
            script = self._script
            return script is not None and script.news_at is not None and len(script.rest) > script.news_at

    def set_up(self, settings: Settings) -> None:
        self._playback.set_up(settings)
        with self._change:
            if settings.screen_reader != self._screen_reader:
                self.hush()
                if settings.screen_reader:
                    self.interject(message("narrator.way-back", {}))
            self._screen_reader = settings.screen_reader

    def tell(self, cues: Sequence[Cue]) -> None:
        with self._change:
            if not self.speaks:  # the words come at once, and any effects follow
                super().tell(cues)
                cues = [cue for cue in cues if isinstance(cue, Sound) and self._playback.can_play]
            rest = deque(pieces(cues, self._names))
            head_start = self._saying_back.hand_over(None if self._asides.rest else opening(rest)[1])
            self._begin(_Script(rest, news_at=len(rest) - before_the_news(rest), head_start=head_start))
        self._render(cues)

    def prepare(self, cues: Sequence[Cue]) -> None:
        self._render(cues, LINES_ON_A_GUESS)

    def anticipate(self, cues: Sequence[Cue]) -> None:
        self._wait_for_speaker()
        self._playback.play_early(opening(pieces(cues))[0])
        self.prepare(cues)

    def say_back(self, cues: Sequence[Cue]) -> None:
        with self._change:
            line = opening(pieces(cues, self._names))[1]
            if line and self.speaks and self._giving_way and not self._asides.rest:
                self._saying_back.start(line)

    def withdraw(self) -> None:
        with self._change:
            self._saying_back.withdraw()

    def interject(self, text: str) -> None:
        if self.speaks:
            with self._change:
                self._script = self._script or _Script()
                if (aside := lines(text, names=self._names))[-1] not in self._asides.rest:
                    self._asides.rest.extend(aside)
                self._change.notify_all()

    def say_again(self, texts: Sequence[str]) -> None:
        again = deque[Piece](line for text in texts for line in lines(text, names=self._names))
        with self._change:
            self.skip()
            self._begin(_Script(again, muted=not self.speaks))

    def skip(self) -> None:
        with self._change:
            self._saying_back.withdraw()
            if script := self._script:
                for piece in script.rest:
                    if isinstance(piece, Line):
                        self._caption(script, piece)
                self._begin(_Script())

    def give_way(self) -> None:
        if self.speaks:
            self._playback.rouse()
        with self._change:
            if not self._script or self._script.interruptions < VAIN_INTERRUPTIONS:
                self._wait_for_speaker()
            if self._script:
                self._script.interruptions += 1

    def go_on(self) -> None:
        with self._change:
            self._saying_back.withdraw()
            self._waits_until = 0.0
            self._change.notify_all()

    def hush(self) -> None:
        with self._change:
            self._saying_back.withdraw()
            self._asides = _Script()
            if self._script:
                self._script.muted = True
            self._playback.stop_voice()
            self._change.notify_all()

    def close(self) -> None:
        with self._change:
            self._closed = True
            self.hush()
            self._script = None
        self._thread.join(0.5)

    def _render(self, cues: Sequence[Cue], most: int | None = None) -> None:
        if self.speaks:
            words = [piece.words for piece in pieces(cues, self._names) if isinstance(piece, Line)]
            self._playback.prepare(words[:most])

    def _begin(self, script: _Script) -> None:
        self._saying_back.withdraw()
        if self._performing is not self._asides and not script.head_start:
            self._playback.stop_voice()
        self._script, self._no_word_before = script, 0.0
        self._change.notify_all()

    def _wait_for_speaker(self) -> None:
        with self._change:
            self._saying_back.withdraw()
            self._waits_until = time.monotonic() + LONGEST_WAIT_FOR_SPEAKER
            self._playback.stop_voice()
            self._change.notify_all()

    def _run(self) -> None:
        with self._change:  # it is let go whenever the thread waits
            while not self._closed:
                script = self._asides if self._asides.rest else self._script
                self._performing = script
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
        return script in (self._script, self._asides) and not script.muted

    def _perform(self, script: _Script, piece: Piece) -> None:
        if isinstance(piece, Line):
            self._speak(script, piece)
            return
        script.rest.popleft()
        if isinstance(piece, Step):
            self._show(piece)
        elif not script.muted:
            self._hear_out(script, self._playback.play_effect(piece.name), 0 if script.head_start else piece.lead)

    def _speak(self, script: _Script, line: Line) -> None:
        """The line stays at the head of its script until it has been heard, so one that is cut is said again."""
        voice = script.head_start
        take = self._playback.record(line.words) if self._playback.can_speak and not (script.muted or voice) else None
        if take:
            take.add_done_callback(lambda _: self._wake())
        late = time.monotonic() + LATEST_CAPTION_SECONDS
        while take and self._wanted(script) and (not take.done() or time.monotonic() < self._no_word_before):
            if time.monotonic() > late:
                self._show_caption(script)
            self._change.wait(self._no_word_before - time.monotonic() if take.done() else 10 * TICK)
        if script not in (self._script, self._asides) or (self._giving_way and not script.muted):
            return
        self._show_caption(script)
        if take and not script.muted and (samples := take.result()) is not None:
            voice = self._playback.play_voice(squeaky(samples) if line.squeaky else samples)
        if voice and not script.muted:
            self._hear_out(script, voice, None)
            if self._wanted(script):
                self._no_word_before = time.monotonic() + line.gap
            if self._playback.voice_was_cut:
                return
        script.rest.popleft()

    def _wake(self) -> None:
        with self._change:
            self._change.notify_all()

    def _show_caption(self, script: _Script) -> None:
        if isinstance(line := script.rest[0], Line):
            script.rest[0] = replace(line, caption="")
            self._caption(script, line)

    def _caption(self, script: _Script, line: Line) -> None:
        if script.head_start:
            script.head_start = None
            for view in self._audience:
                view.said_back(line.caption)
        elif line.caption:
            self._show(Say(line.caption))

    def _hear_out(self, script: _Script, playing: Sounding, seconds: float | None) -> None:
        end = time.monotonic() + (playing.remaining() + OVERTIME_SECONDS if seconds is None else seconds)
        while self._wanted(script) and not playing.done.is_set() and (left := end - time.monotonic()) > 0:
            self._change.wait(min(left, max(playing.remaining(), TICK), 10 * TICK))
