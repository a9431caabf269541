"""What one voice says in one go, pauses and all."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from voicegame.recognition.segmenting.frames import (
    FRAME_SECONDS,
    VOICE_LASTS,
    VOICE_STARTS,
    Frame,
    Melody,
    Pitch,
    melody_of,
    pitch_of,
    sound_of,
    usual_peak,
)
from voicegame.recognition.segmenting.lately import Before
from voicegame.recognition.segmenting.segment import LEAD_FRAMES, PAUSE_FRAMES, SEGMENT_FRAMES, Segment
from voicegame.sound.samples import Samples

_OVER_TALK = 1.25, 2.2  # the least and the most by which a frame must pass the talk's level to be the player's
TALK_ENDS = 1.5  # seconds of silence
_STOPPED = 0.5  # seconds
_CLIPPED = 0.03
_HELD, _HELD_LEVEL, _HELD_CLEARNESS = 30, 0.2, 0.75  # frames, and a share of the peak
_NO_MELODY = Melody()
_STEP = 80  # samples in which an onset is measured


@dataclass(frozen=True)
class Talk:
    """The talk that an utterance began over, or soon after."""

    level: float
    hertz: float
    gap: float  # in seconds
    endless: bool
    span: tuple[float, float] = (0, 0)  # its low and high pitch

    @property
    def recent(self) -> bool:
        return self.endless or self.gap <= TALK_ENDS


@dataclass(frozen=True)
class Acoustics:
    seconds: float  # of voice
    segments: int
    pitch: Pitch
    level: float
    noise: float  # the level just before it
    mean_chance: float
    best_chance: float
    clipped: float  # the share of its samples at the top of the range
    cut: bool  # it starts at full strength out of dead silence, as when a noise gate opens late
    talk: Talk | None
    over_talk: bool
    distant: bool = False
    melody: Melody = _NO_MELODY

    @property
    def damaged(self) -> bool:
        return self.cut or self.clipped > _CLIPPED


class Utterance:
    def __init__(self, lead: Iterable[Frame], talk: Talk | None, over_talk: bool, before: Before | None) -> None:
        self.talk, self.over_talk, self.before = talk, over_talk, before
        self.near_level = 0.0  # while there is talk about, a voice under this is further away than the last player
        self.segments = [Segment(lead)]
        self.voiced = self.segment.frames[-2:]

    @property
    def segment(self) -> Segment:
        return self.segments[-1]

    @property
    def between_segments(self) -> bool:
        return self.segment.silent_frames >= SEGMENT_FRAMES

    @property
    def peak(self) -> float:
        return max(segment.peak for segment in self.segments)

    @property
    def distant(self) -> bool:
        return self.peak < self.near_level

    @property
    def faint(self) -> bool:
        """It is probably a television, so the narrator need not give way to it."""
        if self.near_level:
            return self.distant
        return bool(self.talk and self.talk.endless and not self.over_talk)

    @property
    def follows_talk(self) -> bool:
        return bool(self.talk and self.talk.recent and not self.over_talk)

    def is_own(self, frame: Frame) -> bool:
        """Whether this voice is in the frame. Over talk the detector always says so, and only the level tells."""
        going = self.segment.silent_frames < PAUSE_FRAMES
        if frame.chance < (VOICE_LASTS if going else VOICE_STARTS) and not (going and self._is_held(frame)):
            return False
        if not (self.over_talk and self.talk):
            return True
        floor, peak = self.talk.level, self.peak
        least, most = _OVER_TALK
        bar = floor * min(max(least, 0.25 * peak / floor), most)
        if self.talk.gap > _STOPPED:
            bar = min(bar, 0.25 * peak)  # the talk may be over, and then the soft syllables are the player's own
        return frame.level > (max(bar, 0.12 * peak) if going else max(1.3 * bar, 0.28 * peak))

    def _is_held(self, frame: Frame) -> bool:
        """The detector gives up on a vowel that is drawn out, as children do when they try again."""
        if frame.level < _HELD_LEVEL * self.peak or max(each.chance for each in self.voiced[-_HELD:]) < VOICE_STARTS:
            return False
        return pitch_of(sound_of([self.segment.frames[-1], frame])).clearness > _HELD_CLEARNESS

    def add(self, frame: Frame, voiced: bool) -> None:
        self.segment.add(frame, voiced)
        if voiced:
            self.voiced.append(frame)

    def sound(self) -> Samples:
        """With its long pauses taken out."""
        return sound_of(frame for segment in self.segments for frame in segment.frames)

    def acoustics(self) -> Acoustics:
        voice, chances = sound_of(self.voiced), [frame.chance for frame in self.voiced]
        first, top = self.segments[0].frames, float(np.abs(voice).max())
        level = usual_peak(self.voiced)
        return Acoustics(
            seconds=len(self.voiced) * FRAME_SECONDS,
            segments=len(self.segments),
            pitch=pitch_of(voice),
            level=level,
            noise=float(np.median([frame.level for frame in first[: LEAD_FRAMES // 2]])),
            mean_chance=float(np.mean(chances)),
            best_chance=max(chances),
            clipped=float(np.mean(np.abs(voice) > 0.85 * top)) if top else 0.0,
            cut=_is_cut(sound_of(first), level),
            talk=self.talk,
            over_talk=self.over_talk,
            distant=self.distant,
            melody=melody_of(voice),
        )


def _is_cut(sound: Samples, level: float) -> bool:
    levels = sound[: len(sound) // _STEP * _STEP].reshape(-1, _STEP).std(axis=1) / (level + 1e-9)
    onset = int((levels > 0.03).argmax())
    before = levels[max(0, onset - 20) : max(0, onset - 6)]
    return bool(len(before) and np.median(before) < 0.001 and levels[onset : onset + 3].max() > 0.12)
