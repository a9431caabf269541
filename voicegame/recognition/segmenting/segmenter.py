"""Follows the player's voice through other talk. The nearest, loudest voice starts an utterance, and so does a new
speaker after a short gap.
"""

from collections import deque
from collections.abc import Iterable
from enum import Enum, auto

from voicegame.recognition.segmenting.background import Background
from voicegame.recognition.segmenting.frames import (
    GROWN_UP_PITCH,
    VOICE_STARTS,
    Frame,
    frames_in,
    pitch_of,
    sound_of,
    talk_level,
    usual_peak,
)
from voicegame.recognition.segmenting.lately import Lately
from voicegame.recognition.segmenting.segment import LEAD_FRAMES, Segment
from voicegame.recognition.segmenting.utterance import TALK_ENDS, Talk, Utterance

_FRAMES_TO_BEGIN = 2
_LEAD_OVER_TALK = 8
_RISE_FRAMES = 6  # a loud word's own rise is no part of the level that it must pass
# How many times louder than the talk a nearer voice is, by how many frames of that talk have been heard.
_LOUDER = ((frames_in(1.3), 2.0), (frames_in(0.4), 4.0), (frames_in(0.15), 8.0))
_LOUDER_THAN_A_START = 4.5  # "score..." is not dropped for a loud "Hulk!"
_LOUDER_THAN_OLD_TALK = 2.8  # which may be over
_BREATH, _LULL = 0.19, 0.7  # gaps in talk, in seconds: between words, and between sentences
_FRAMES_TO_KNOW_A_VOICE = 10
_NEAR, _TALK_ABOUT = 0.45, 30.0  # a share of the last player's level, and seconds
_FRAMES_OF_AN_ANSWER, _A_CHILD = 7, 1.3  # so many times higher
_OTHER_PITCH = 1.25  # one voice rises by less at the start of a sentence


class Change(Enum):
    NONE = auto()
    NEW_UTTERANCE = auto()  # in place of the one in progress, if any
    NEW_SEGMENT = auto()
    SAME_TALKER = auto()  # the utterance has turned out to be more of the talk


class Segmenter:
    def __init__(self) -> None:
        self.background = Background()
        self.utterance: Utterance | None = None
        self.on_trial = False  # it is not yet known whether the utterance's speaker is a new one
        self._player_level = 0.0  # of the latest command
        self._lead: deque[Frame] = deque(maxlen=LEAD_FRAMES + _FRAMES_TO_BEGIN)
        self._lately = Lately()
        self._voiced_run = self._own_run = 0

    @property
    def resuming(self) -> bool:
        """A voice has just been heard, which may be the utterance going on."""
        return bool(self._own_run)

    def hear(self, frame: Frame, may_be_talk: bool) -> Change:
        """`may_be_talk`: nothing so far in the utterance is the start of a command."""
        self.background.now += 1
        self._lead.append(frame)
        self._lately.add(frame, self.background.now)
        self._voiced_run = self._voiced_run + 1 if frame.chance >= VOICE_STARTS else 0
        if self._voiced_run and self._is_nearer(frame, 0 if may_be_talk else _LOUDER_THAN_A_START):
            return self._begin_nearer()
        return self._follow(self.utterance, frame, may_be_talk) if self.utterance else self._wait(frame)

    def end(self, was_talk: bool, was_command: bool = False) -> None:
        if self.utterance and was_command:
            self._player_level = usual_peak(self.utterance.voiced)
        if self.utterance and was_talk:
            self.background.add(self.utterance.voiced, self.utterance.segment.silent_frames)
        elif self.utterance and self.utterance.over_talk:
            self.background.spoken_over_at = self.background.now
            if self.background.gap > _LULL:
                self.background.add([self._lead[-1]], frames_in(_LULL / 2))  # its talker may only be drawing breath
        self.utterance, self.on_trial, self._own_run = None, False, 0

    def _wait(self, frame: Frame) -> Change:
        if self._voiced_run and self.background.gap < _BREATH:
            self.background.add([frame])
        elif self._voiced_run >= _FRAMES_TO_BEGIN:
            talk = self._talk()
            self._begin(self._lead, talk, over_talk=False)
            self.on_trial = talk is not None and talk.gap < _LULL
            return Change.NEW_UTTERANCE
        return Change.NONE

    def _follow(self, utterance: Utterance, frame: Frame, may_be_talk: bool) -> Change:
        own = utterance.is_own(frame)
        self._own_run = self._own_run + 1 if own else 0
        if utterance.over_talk and self._voiced_run and not own and utterance.segment.silent_frames > _RISE_FRAMES:
            self.background.add([frame])  # the talk goes on behind it
        if utterance.between_segments and self._own_run >= _FRAMES_TO_BEGIN:
            utterance.segments.append(Segment(self._lead))
            return Change.NEW_SEGMENT
        utterance.add(frame, own and not utterance.between_segments)
        if may_be_talk and own and _is_a_childs_answer(utterance):
            return self._begin_with_last_segment(utterance)
        if self.on_trial and (len(utterance.voiced) >= _FRAMES_TO_KNOW_A_VOICE or utterance.segment.pauses):
            self.on_trial = False
            if utterance.talk and not _is_new_speaker(utterance, utterance.talk):
                return Change.SAME_TALKER
        return Change.NONE

    def _begin(self, lead: Iterable[Frame], talk: Talk | None, over_talk: bool) -> None:
        before = self._lately.before(self.background.now - (_RISE_FRAMES if over_talk else _FRAMES_TO_BEGIN))
        self.utterance = Utterance(lead, talk, over_talk, before)
        self.utterance.near_level = _NEAR * self._player_level * (self.background.gap < _TALK_ABOUT)

    def _begin_with_last_segment(self, utterance: Utterance) -> Change:
        segment = utterance.segment
        before = self._lately.before(self.background.now - len(segment.frames) + LEAD_FRAMES)
        self.utterance = Utterance(segment.frames, None, False, before)
        self.utterance.segments, self.utterance.voiced = [segment], utterance.voiced[-segment.voiced_frames :]
        return Change.NEW_UTTERANCE

    def _talk(self) -> Talk | None:
        talk = self.background
        if talk.gap > TALK_ENDS and not (talk.endless or talk.lingers):
            return None
        low, usual, high = talk.pitches()
        return Talk(talk_level(talk.frames) + 1e-9, usual, talk.gap, talk.endless, (low, high))

    def _is_nearer(self, frame: Frame, least_times: float) -> bool:
        utterance = self.utterance
        heard = utterance.voiced[:-_RISE_FRAMES] if utterance else []
        talk = utterance.talk if utterance else self.background if self.background.gap < _TALK_ABOUT else None
        if talk and not (
            utterance and (utterance.over_talk or usual_peak(heard) > 2 * talk_level(self.background.frames))
        ):
            if not (talk.gap < _LULL or talk.endless or len(heard) >= _FRAMES_TO_KNOW_A_VOICE):
                if not self.background.lingers:
                    return False
                least_times = max(least_times, _LOUDER_THAN_OLD_TALK)
            heard = self.background.frames[:-_RISE_FRAMES] + heard
        times = next((times for frames, times in _LOUDER if len(heard) >= frames), None)
        level = talk_level if talk else usual_peak  # with no talk about, it may be the player's own soft first word
        return times is not None and frame.level > max(times, least_times) * level(heard)

    def _begin_nearer(self) -> Change:
        if self.utterance and len(self.utterance.voiced) > _RISE_FRAMES:
            self.background.add(self.utterance.voiced[:-_RISE_FRAMES], self.utterance.segment.silent_frames)
        self._begin(list(self._lead)[-_LEAD_OVER_TALK - 1 :], self._talk(), over_talk=True)
        self.on_trial = False
        return Change.NEW_UTTERANCE


def _is_a_childs_answer(utterance: Utterance) -> bool:
    """A grown-up began it, and after a pause a much higher voice has taken over."""
    if len(utterance.segments) == 1 or utterance.over_talk or utterance.segment.voiced_frames != _FRAMES_OF_AN_ANSWER:
        return False
    first, now = utterance.voiced[:-_FRAMES_OF_AN_ANSWER], utterance.voiced[-_FRAMES_OF_AN_ANSWER:]
    grown_up, child = (pitch_of(sound_of(frames)) for frames in (first, now))
    clear = min(grown_up.clearness, child.clearness) > 0.6
    return clear and grown_up.hertz < GROWN_UP_PITCH and child.hertz > max(GROWN_UP_PITCH, _A_CHILD * grown_up.hertz)


def _is_new_speaker(utterance: Utterance, talk: Talk) -> bool:
    if talk.endless and utterance.distant and 0.4 < usual_peak(utterance.voiced) / talk.level < 2:
        return False  # one more of a television's voices, which would take much work to decode
    hertz, (low, high) = pitch_of(sound_of(utterance.voiced)).hertz, talk.span
    return not min(low, talk.hertz / _OTHER_PITCH) < hertz < max(high, talk.hertz * _OTHER_PITCH)
