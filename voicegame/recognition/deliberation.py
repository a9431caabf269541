"""Forms an opinion of an utterance at each of its pauses."""

from voicegame.commands.moment import Moment
from voicegame.commands.parser import Parser
from voicegame.recognition.conditioning import Voice
from voicegame.recognition.grammars import Grammars
from voicegame.recognition.judge import Evidence, Judge, Opinion
from voicegame.recognition.phrase import PAUSE_FRAMES, TAIL_FRAMES, Phrase
from voicegame.recognition.recognizer import Decoder, Model, Reading
from voicegame.recognition.senses import Sense, Senses
from voicegame.recognition.transcriber import Transcriber, read_otherwise
from voicegame.recognition.vocabulary import Vocabulary
from voicegame.themes.theme import Theme

_WORDS_OF_PLAIN_TALK = 5


class Deliberation:
    def __init__(self, model: Model, theme: Theme) -> None:
        parser, vocabulary = Parser(theme), Vocabulary(model, theme)
        self._model, self._grammars = model, Grammars(model, vocabulary)
        self._senses = Senses(parser, vocabulary)
        self._judge = Judge(parser, self._senses)
        self.begin(after_talk=False)

    def begin(self, after_talk: bool) -> None:
        self._after_talk = after_talk
        self._earlier: list[Sense] = []
        self.hear_again()

    def next_phrase(self) -> None:
        if self._hearings:
            self._earlier = self._senses.carried(self._hearings)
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
            self._weigh(transcriber.finish(), transcriber.voice, moment)
        elif not self._hearings:
            transcriber.keep_up()
        in_doubt = len(self._hearings) == 1 and self.opinion and self.opinion.doubtful
        if in_doubt and (ended or phrase.silent_frames >= TAIL_FRAMES):
            self._weigh(read_otherwise(self._decoder(moment), phrase), transcriber.voice, moment)

    def is_plain_talk(self) -> bool:
        """Nothing that follows can make a command of it."""
        opinion = self.opinion
        if not opinion or opinion.command or opinion.doubtful or opinion.unfinished:
            return False
        return len(opinion.text.split()) >= _WORDS_OF_PLAIN_TALK

    def _weigh(self, readings: list[Reading], voice: Voice, moment: Moment) -> None:
        self._hearings.append(self._senses.of(readings, self._earlier, moment))
        self.opinion = self._judge.opinion(Evidence(self._hearings, self._after_talk, voice.childlike), moment)

    def _decoder(self, moment: Moment) -> Decoder:
        return self._model.decoder(self._grammars.at(moment.expect))
