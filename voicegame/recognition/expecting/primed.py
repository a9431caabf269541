"""A recognizer, with what it is to listen for at each moment of a game."""

from collections.abc import Mapping

from voicegame.commands.moment import Moment
from voicegame.recognition.expecting.grammars import Grammars
from voicegame.recognition.expecting.vocabulary import Vocabulary
from voicegame.recognition.recognizers.interface import Decoder, Grammar, Recognizer, Transcript, transcribe
from voicegame.sound.samples import Samples
from voicegame.themes.theme import Theme

_NONE = Grammar([], [], [])


class Primed:
    def __init__(
        self, recognizer: Recognizer, theme: Theme, say_like: Mapping[str, str], only_likely: bool = False
    ) -> None:
        self._recognizer = recognizer
        self.name = recognizer.name
        self.vocabulary = Vocabulary(recognizer, theme, say_like)
        self._grammars = Grammars(self.vocabulary, only_likely)

    def prepare(self, moment: Moment) -> None:
        self._recognizer.prepare(self._grammars.at(moment))

    def decoder(self, moment: Moment) -> Decoder:
        return self._recognizer.decoder(self._grammars.at(moment))

    def words_in(self, sound: Samples, moment: Moment) -> str:
        """Of talk. A recognizer that spells needs no grammar for it."""
        transcript = transcribe(
            self._recognizer, _NONE if self._recognizer.spells else self._grammars.at(moment), sound
        )
        best = transcript.free or next(iter(transcript.readings), None)
        return best.text if best else ""

    def transcribe(self, sound: Samples, moment: Moment) -> Transcript:
        return transcribe(self._recognizer, self._grammars.at(moment), sound)
