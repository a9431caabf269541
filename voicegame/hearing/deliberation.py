"""Forms an opinion of an utterance at each of its pauses."""

from voicegame.hearing.grammars import Grammars
from voicegame.hearing.judge import Judge, Opinion
from voicegame.hearing.outcomes import Verdict
from voicegame.hearing.phrase import PAUSE_FRAMES, TAIL_FRAMES, Phrase
from voicegame.hearing.recognizer import Decoder, Model
from voicegame.hearing.senses import Sense, Senses
from voicegame.hearing.transcriber import Transcriber
from voicegame.hearing.vocabulary import Vocabulary
from voicegame.phrases.command import Moment
from voicegame.phrases.parser import Parser
from voicegame.themes.theme import Theme

_WORDS_OF_PLAIN_TALK = 5


class Deliberation:
    def __init__(self, model: Model, theme: Theme) -> None:
        parser, vocabulary = Parser(theme), Vocabulary(model, theme)
        self._model, self._grammars = model, Grammars(model, vocabulary)
        self._senses = Senses(parser, vocabulary)
        self._judge = Judge(parser, self._senses)
        self.begin(wary=False)

    def begin(self, wary: bool) -> None:
        """A new utterance. It is `wary` when it may be the rest of some talk."""
        self._wary = wary
        self._earlier: list[Sense] = []
        self.hear_again()

    def next_phrase(self) -> None:
        if self._hearings:
            senses = [sense for each in self._hearings for sense in each]
            self._earlier = self._senses.carried(sorted(senses, key=lambda sense: sense.behind))
        self.hear_again()

    def hear_again(self) -> None:
        """Decode the latest phrase from its start."""
        self.opinion: Opinion | None = None
        self._transcriber: Transcriber | None = None
        self._hearings: list[list[Sense]] = []

    def follow(self, phrase: Phrase, moment: Moment, ended: bool) -> None:
        if self._hearings and phrase.silent_frames == 0:
            self.hear_again()  # Vosk can't go on after it has given its readings
        transcriber = self._transcriber = self._transcriber or Transcriber(self._decoder(moment), phrase)
        if not self._hearings and (ended or phrase.silent_frames >= PAUSE_FRAMES):
            self._hear(transcriber, moment)
        elif not self._hearings:
            transcriber.keep_up()
        in_doubt = len(self._hearings) == 1 and self.opinion and self.opinion.doubtful
        if in_doubt and (ended or phrase.silent_frames >= TAIL_FRAMES):
            self._hear(Transcriber(self._decoder(moment), phrase, transcriber.voice.otherwise()), moment)

    def is_plain_talk(self) -> bool:
        """Nothing that follows can make a command of it."""
        opinion = self.opinion
        if not opinion or opinion.verdict is not Verdict.IGNORE or opinion.doubtful or opinion.unfinished:
            return False
        return len(opinion.text.split()) >= _WORDS_OF_PLAIN_TALK

    def _hear(self, transcriber: Transcriber, moment: Moment) -> None:
        self._hearings.append(self._senses.of(transcriber.finish(), self._earlier, moment))
        self.opinion = self._judge.opinion(self._hearings, moment, self._wary, transcriber.voice.childlike)

    def _decoder(self, moment: Moment) -> Decoder:
        return self._model.decoder(self._grammars.at(moment.expect))
