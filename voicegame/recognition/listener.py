"""From a stream of sound to commands. Time is counted in samples, so a recording and a microphone fare alike."""

from collections import deque

import numpy as np

from voicegame.commands.command import Command
from voicegame.commands.moment import Expect, Moment
from voicegame.recognition.deliberation import Deliberation
from voicegame.recognition.judge import Opinion
from voicegame.recognition.outcomes import Began, Leaning, Outcome, Settled, Verdict
from voicegame.recognition.patience import patience
from voicegame.recognition.phrase import LEAD_FRAMES, PAUSE_FRAMES, PHRASE_FRAMES, Phrase
from voicegame.recognition.recognizer import Model
from voicegame.recognition.voicing import FRAME, FRAME_SECONDS, Voicing
from voicegame.sound.samples import Samples
from voicegame.themes.theme import Theme

_VOICE_STARTS, _VOICE_LASTS = 0.5, 0.35
_FRAMES_TO_BEGIN = 2
_MOST_FRAMES = round(7 / FRAME_SECONDS)  # no command is longer, pauses aside
_LULL_FRAMES = round(0.5 / FRAME_SECONDS)
_WARY_FRAMES = round(1.3 / FRAME_SECONDS)  # what follows talk so closely is mostly more of it
_WORDS_OF_TALK = 3


class Listener:
    _phrase: Phrase | None  # the latest of the utterance in progress
    _talk: Opinion | None  # once it is plainly talk, the rest is not decoded
    _leaning: Command | None

    def __init__(self, model: Model, theme: Theme) -> None:
        self._deliberation = Deliberation(model, theme)
        self._voicing = Voicing()
        self._moment = Moment(Expect.ROLL)
        self.start_afresh()

    def start_afresh(self) -> None:
        """Forget everything heard, the room's level too: the next sound comes from somewhere else."""
        self._voicing.forget()
        self.reset()

    def reset(self) -> None:
        """Drop the utterance in progress."""
        self._spare: Samples = np.zeros(0, np.float32)
        self._lead: deque[Samples] = deque(maxlen=LEAD_FRAMES + _FRAMES_TO_BEGIN)
        self._voiced_run = self._wary_frames = self._lull_frames = 0
        self._end_utterance()

    def expect(self, moment: Moment) -> None:
        if moment != self._moment:
            self._deliberation.hear_again()
        self._moment = moment

    def feed(self, block: Samples) -> list[Outcome]:
        sound = np.concatenate([self._spare, np.clip(np.nan_to_num(block), -1, 1)], dtype=np.float32)
        whole = len(sound) // FRAME * FRAME
        self._spare = sound[whole:]
        return [outcome for frame in sound[:whole].reshape(-1, FRAME) for outcome in self._hear(frame)]

    def finish(self) -> list[Outcome]:
        """The sound has ended: settle what is left."""
        opinion = self._opinion(self._phrase, ended=True) if self._phrase else None
        outcomes: list[Outcome] = [self._settle(opinion)] if opinion else []
        self.reset()
        return outcomes

    def _hear(self, frame: Samples) -> list[Outcome]:
        chance = self._voicing.chance(frame)
        self._lead.append(frame)
        self._voiced_run = self._voiced_run + 1 if chance >= _VOICE_STARTS else 0
        if self._lull_frames:
            self._lull_frames = _LULL_FRAMES if self._voiced_run else self._lull_frames - 1
            return []
        phrase = self._phrase
        if phrase and phrase.silent_frames < PHRASE_FRAMES:
            phrase.add(frame, chance >= (_VOICE_LASTS if phrase.silent_frames < PAUSE_FRAMES else _VOICE_STARTS))
        elif self._voiced_run >= _FRAMES_TO_BEGIN:
            return self._begin_phrase()
        elif phrase:
            phrase.add(frame, voiced=False)
        else:
            self._wary_frames = max(0, self._wary_frames - 1)
            return []
        return self._consider(phrase)

    def _begin_phrase(self) -> list[Outcome]:
        goes_on, self._phrase = self._phrase is not None, Phrase(self._lead)
        if goes_on:
            self._deliberation.next_phrase()
            return []
        self._deliberation.begin(after_talk=self._wary_frames > 0)
        return [Began()]

    def _consider(self, phrase: Phrase) -> list[Outcome]:
        self._voiced_frames += phrase.silent_frames == 0
        if self._voiced_frames > _MOST_FRAMES:
            return [self._give_up()]
        opinion = self._opinion(phrase)
        if opinion is None:
            self._leaning = None
        elif phrase.silent_frames * FRAME_SECONDS >= patience(opinion, self._moment) and not self._voiced_run:
            return [self._settle(opinion)]
        elif opinion.command and opinion.command != self._leaning and not opinion.unfinished:
            self._leaning = opinion.command
            return [Leaning(opinion.command)]
        return []

    def _opinion(self, phrase: Phrase, ended: bool = False) -> Opinion | None:
        """None while the speaker speaks."""
        if self._talk is None:
            self._deliberation.follow(phrase, self._moment, ended)
            if self._deliberation.is_plain_talk():
                self._talk = self._deliberation.opinion
        if self._talk:
            phrase.frames.clear()
        return self._talk or self._deliberation.opinion

    def _settle(self, opinion: Opinion) -> Settled:
        self._end_utterance()
        was_talk = opinion.verdict is Verdict.IGNORE and len(opinion.text.split()) >= _WORDS_OF_TALK
        self._wary_frames = _WARY_FRAMES if was_talk else 0
        return Settled(opinion.verdict, opinion.text, opinion.command)

    def _give_up(self) -> Settled:
        """Endless talk, or a television: let the game go on, and begin nothing until there is a lull."""
        self._end_utterance()
        self._lull_frames = _LULL_FRAMES
        return Settled(Verdict.IGNORE, "")

    def _end_utterance(self) -> None:
        self._deliberation.hear_again()
        self._voiced_frames = 0
        self._phrase = None
        self._talk = None
        self._leaning = None
