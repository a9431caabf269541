"""A recognizer, with what it is to listen for at each moment of a game."""

from collections.abc import Mapping

from voicegame.commands.moment import Moment
from voicegame.recognition.expecting.grammars import Grammars
from voicegame.recognition.expecting.vocabulary import Vocabulary
from voicegame.recognition.recognizers.interface import Decoder, Recognizer, Transcript, transcribe
from voicegame.sound.samples import Samples
from voicegame.themes.theme import Theme


class Primed:
    def __init__(self, recognizer: Recognizer, theme: Theme, say_like: Mapping[str, str]) -> None:
        self._recognizer = recognizer
        self.name = recognizer.name
        self.vocabulary = Vocabulary(recognizer, theme, say_like)
        self._grammars = Grammars(self.vocabulary)

    def prepare(self, moment: Moment) -> None:
        self._recognizer.prepare(self._grammars.at(moment))

    def decoder(self, moment: Moment) -> Decoder:
        return self._recognizer.decoder(self._grammars.at(moment))

    def transcribe(self, sound: Samples, moment: Moment) -> Transcript:
        return transcribe(self._recognizer, self._grammars.at(moment), sound)
