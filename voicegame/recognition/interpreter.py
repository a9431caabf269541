"""Forms a decision of an utterance at each of its pauses."""

from voicegame.commands.moment import Moment
from voicegame.commands.parser import Parser
from voicegame.recognition.deciding.decider import Decider, Decision, Evidence
from voicegame.recognition.deciding.hypotheses import Hypotheses, Hypothesis
from voicegame.recognition.recognizers.conditioning import Speaker
from voicegame.recognition.recognizers.grammars import Grammars
from voicegame.recognition.recognizers.transcriber import Transcriber, read_otherwise
from voicegame.recognition.recognizers.vocabulary import Vocabulary
from voicegame.recognition.recognizers.vosk import Decoder, Reading, VoskModel
from voicegame.recognition.segmenting.segment import PAUSE_FRAMES, TAIL_FRAMES, Segment
from voicegame.themes.theme import Theme

_WORDS_OF_PLAIN_TALK = 5


class Interpreter:
    def __init__(self, model: VoskModel, theme: Theme) -> None:
        parser, vocabulary = Parser(theme), Vocabulary(model, theme)
        self._model, self._grammars = model, Grammars(model, vocabulary)
        self._hypotheses = Hypotheses(parser, vocabulary)
        self._decider = Decider(parser, self._hypotheses)
        self.begin(after_talk=False)

    def begin(self, after_talk: bool) -> None:
        self._after_talk = after_talk
        self._earlier: list[Hypothesis] = []
        self.hear_again()

    def next_segment(self) -> None:
        if self._passes:
            self._earlier = self._hypotheses.carried(self._passes)
        self.hear_again()

    def hear_again(self) -> None:
        """Decode the latest segment from its start."""
        self.decision: Decision | None = None
        self._transcriber: Transcriber | None = None
        self._passes: list[list[Hypothesis]] = []

    def follow(self, segment: Segment, moment: Moment, ended: bool) -> None:
        if self._passes and segment.silent_frames == 0:
            self.hear_again()  # Vosk can't go on after it has given its readings
        transcriber = self._transcriber = self._transcriber or Transcriber(self._decoder(moment), segment)
        if not self._passes and (ended or segment.silent_frames >= PAUSE_FRAMES):
            self._weigh(transcriber.finish(), transcriber.voice, moment)
        elif not self._passes:
            transcriber.keep_up()
        in_doubt = len(self._passes) == 1 and self.decision and self.decision.doubtful
        if in_doubt and (ended or segment.silent_frames >= TAIL_FRAMES):
            self._weigh(read_otherwise(self._decoder(moment), segment), transcriber.voice, moment)

    def is_plain_talk(self) -> bool:
        """Nothing that follows can make a command of it."""
        decision = self.decision
        if not decision or decision.command or decision.doubtful or decision.unfinished:
            return False
        return len(decision.text.split()) >= _WORDS_OF_PLAIN_TALK

    def _weigh(self, readings: list[Reading], voice: Speaker, moment: Moment) -> None:
        self._passes.append(self._hypotheses.of(readings, self._earlier, moment))
        self.decision = self._decider.decision(Evidence(self._passes, self._after_talk, voice.childlike), moment)

    def _decoder(self, moment: Moment) -> Decoder:
        return self._model.decoder(self._grammars.at(moment.expect))
