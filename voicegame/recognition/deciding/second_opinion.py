"""Asks the second recognizer what it hears, and what it thinks of Vosk's commands."""

import soxr

from voicegame.commands.command import Verb
from voicegame.commands.moment import Expect
from voicegame.commands.notation import plain_verb
from voicegame.language.mishearings import HESITATION, UNKNOWN
from voicegame.language.words import NUMBER_WORDS, spoken_words
from voicegame.recognition.deciding.evidence import Evidence, Opinion
from voicegame.recognition.deciding.hypotheses import Hypotheses
from voicegame.recognition.recognizers.interface import Recognizer
from voicegame.rules.dice import DICE
from voicegame.sound.samples import HEARING_RATE, Samples
from voicegame.themes.theme import Theme

_ONE_WORD_SECONDS = 1.0


class SecondOpinion:
    def __init__(self, recognizer: Recognizer, hypotheses: Hypotheses, theme: Theme) -> None:
        self._recognizer, self._hypotheses = recognizer, hypotheses
        self._names = [name for hero in theme.heroes for name in (hero.name, hero.plural)]
        self._short_answers = {
            Expect.ROLL: [plain_verb(Verb.ROLL)],
            Expect.CHOICE: [" ".join(spoken_words(hero.name)) for hero in theme.heroes],
            Expect.YES_NO: [plain_verb(Verb.YES), plain_verb(Verb.NO)],
            Expect.NUMBER: list(NUMBER_WORDS[1 : DICE + 1]),
        }

    def of(self, sound: Samples, warp: float, evidence: Evidence) -> Opinion:
        """`warp` multiplies the voice's pitch and formants."""
        moment, acoustics, hypotheses = evidence.moment, evidence.acoustics, self._hypotheses
        transcript = self._recognizer.transcribe(soxr.resample(sound, HEARING_RATE * warp, HEARING_RATE), self._names)
        best = transcript.best
        own = hypotheses.of_free_text(best.text, moment, acoustics.over_talk)
        short = self._short_answers.get(moment.expect, []) if acoustics.seconds <= _ONE_WORD_SECONDS else []
        probes = [probe for text in short if (probe := hypotheses.plain(text, moment)).command]
        if evidence.best.text != own[0].text:
            probes += hypotheses.guessed(evidence.best, moment)
        candidates = [each for candidate in evidence.candidates() for each in candidate.hypotheses]
        texts = {each.text for each in (*candidates, *probes, *own) if each.command}
        scores = {each.text: best.score for each in own if not each.dropped}
        for text in (texts | {evidence.best.text} if texts else texts) - scores.keys():
            scores[text] = transcript.score(_fluent(text))
        behind = {text: best.score - score for text, score in scores.items()}
        priors = {text: self._recognizer.prior(_fluent(text), self._names) for text in texts}
        return Opinion(own, best.score, probes, behind, priors)


def _fluent(text: str) -> str:
    """The recognizer seldom writes a hesitation down."""
    return " ".join(word for word in text.split() if word not in (HESITATION, UNKNOWN))
