"""Asks the second recognizer what it hears, and what it thinks of Vosk's commands."""

import soxr

from voicegame.commands.command import Verb
from voicegame.commands.moment import Expect
from voicegame.commands.notation import plain_verb
from voicegame.language.listening_for import WHOLE_MOVES, WHOLE_ROLLS
from voicegame.language.mishearings import HESITATION, UNKNOWN
from voicegame.language.words import NUMBER_WORDS, spoken_words
from voicegame.recognition.deciding.evidence import Evidence, Opinion
from voicegame.recognition.deciding.hypotheses import Hypotheses
from voicegame.recognition.recognizers.interface import Recognizer
from voicegame.rules.dice import DICE
from voicegame.sound.samples import HEARING_RATE, Samples
from voicegame.themes.theme import Theme

_ONE_WORD_SECONDS, _TWO_WORDS_SECONDS = 1.0, 0.6


class SecondOpinion:
    def __init__(self, recognizer: Recognizer, hypotheses: Hypotheses, theme: Theme) -> None:
        self._recognizer, self._hypotheses = recognizer, hypotheses
        self._names = [name for hero in theme.heroes for name in (hero.name, hero.plural)]
        heroes = [" ".join(spoken_words(hero.name)) for hero in theme.heroes]
        self._moves = {
            Expect.ROLL: WHOLE_ROLLS,
            Expect.CHOICE: [way.format(hero) for hero in heroes for way in WHOLE_MOVES],
        }
        self._short_answers = {
            Expect.ROLL: [plain_verb(Verb.ROLL)],
            Expect.CHOICE: heroes,
            Expect.YES_NO: [plain_verb(Verb.YES), plain_verb(Verb.NO)],
            Expect.NUMBER: list(NUMBER_WORDS[1 : DICE + 1]),
        }

    def of(self, sound: Samples, warp: float, evidence: Evidence) -> Opinion:
        """`warp` multiplies the voice's pitch and formants."""
        moment, hypotheses = evidence.moment, self._hypotheses
        transcript = self._recognizer.transcribe(soxr.resample(sound, HEARING_RATE * warp, HEARING_RATE), self._names)
        best = transcript.best
        own = hypotheses.of_free_text(best.text, moment, evidence.acoustics.over_talk)
        probes = [probe for text in self._probes(evidence) if (probe := hypotheses.unread(text, moment)).command]
        candidates = [each for candidate in evidence.candidates() for each in candidate.hypotheses]
        texts = {each.text for each in (*candidates, *probes, *own) if each.command}
        scores = {each.text: best.score for each in own if not each.dropped}
        for text in (texts | {evidence.best.text} if texts else texts) - scores.keys():
            scores[text] = transcript.score(_fluent(text))
        behind = {text: best.score - score for text, score in scores.items()}
        priors = {text: self._recognizer.prior(_fluent(text), self._names) for text in texts}
        return Opinion(own, best.score, probes, behind, priors)

    def _probes(self, evidence: Evidence) -> list[str]:
        """Vosk loses single words, and reads a whole command in an echoing, noisy room as nothing at all."""
        expect, seconds = evidence.moment.expect, evidence.acoustics.seconds
        short = self._short_answers.get(expect, []) if seconds <= _ONE_WORD_SECONDS else []
        lost = not (evidence.best.text or evidence.opinions) and seconds >= _TWO_WORDS_SECONDS
        return short + self._moves.get(expect, []) * lost


def _fluent(text: str) -> str:
    """The recognizer seldom writes a hesitation down."""
    return " ".join(word for word in text.split() if word not in (HESITATION, UNKNOWN))
