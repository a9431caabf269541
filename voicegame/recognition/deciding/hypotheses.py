"""From the recognizer's readings of a segment to what the whole utterance may mean."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from voicegame.commands.attention import is_heard
from voicegame.commands.command import Command
from voicegame.commands.moment import Moment
from voicegame.commands.parser import Parser
from voicegame.recognition.deciding.priors import is_vague
from voicegame.recognition.recognizers.vocabulary import Vocabulary
from voicegame.recognition.recognizers.vosk import Reading

OUT_OF_SIGHT = 10.0  # the recognizer drops readings that are this far behind its best
_MOST_HYPOTHESES = 100
_MOST_CARRIED, _CARRIED_WITHIN = 3, 6.0
# How much less likely a hypothesis is for each liberty taken with its reading.
_SOUND_ALIKE = 0.5
_STRAY_WORD = 2.0
_HESITATION = 2.0
# A breath or a click at the edge of speech is read as a small word, and so is a drawn-out "s".
_STRAY = "(a|the|it|is|his|us|as|of|to)"
_STRAYS = re.compile(rf"^{_STRAY} | {_STRAY}$")
_HISS = re.compile(r"(?<=s) (is|his|us|as)\b|(?<=\broll)s\b")


@dataclass(frozen=True)
class Hypothesis:
    text: str
    behind: float  # how much less likely it is than the best reading, as a natural logarithm
    command: Command | None = None


def likeliest_first(*groups: Iterable[Hypothesis]) -> list[Hypothesis]:
    return sorted((hypothesis for group in groups for hypothesis in group), key=lambda hypothesis: hypothesis.behind)


class Hypotheses:
    def __init__(self, parser: Parser, vocabulary: Vocabulary) -> None:
        self._parser, self._vocabulary = parser, vocabulary
        self._parse = lru_cache(512)(parser.parse_spoken)

    def of(self, readings: list[Reading], earlier: list[Hypothesis], moment: Moment) -> list[Hypothesis]:
        """The likeliest first. `earlier` is what was carried over from the segments before."""
        own = [
            hypothesis
            for reading in readings
            for hypothesis in self._meant(reading.text, readings[0].score - reading.score)
        ]
        own = own or [Hypothesis("", 0)]
        if earlier:
            own = [_joined(start, rest) for start in earlier for rest in (*own, *self._as_hesitation(own))]
        likeliest = likeliest_first(own)[:_MOST_HYPOTHESES]
        return likeliest_first(each for hypothesis in likeliest for each in self._parsed(hypothesis, moment))

    def carried(self, passes: list[list[Hypothesis]]) -> list[Hypothesis]:
        """The few hypotheses that the next segment may build on."""
        hypotheses = likeliest_first(*passes)
        close = [hypothesis for hypothesis in hypotheses if hypothesis.behind < _CARRIED_WITHIN]
        started = {
            hypothesis.text: hypothesis
            for hypothesis in reversed(close)
            if hypothesis.command or self.is_unfinished(hypothesis)
        }
        best = likeliest_first(started.values())[:_MOST_CARRIED]
        return list(dict.fromkeys([hypotheses[0], *best, *self._as_hesitation(hypotheses)]))

    def is_unfinished(self, hypothesis: Hypothesis) -> bool:
        return is_vague(hypothesis.command) if hypothesis.command else self._parser.unfinished(hypothesis.text)

    def _meant(self, heard: str, behind: float) -> Iterator[Hypothesis]:
        text, stand_ins = self._vocabulary.meant(heard)
        for variant in dict.fromkeys((_HISS.sub("", text), text)):
            yield Hypothesis(variant, behind + _SOUND_ALIKE * stand_ins)

    def _as_hesitation(self, hypotheses: list[Hypothesis]) -> list[Hypothesis]:
        """A lone "um" is read as all kinds of short words."""
        words = _STRAYS.sub("", hypotheses[0].text).split()
        if len(words) > 2 or self._parser.negates(hypotheses[0].text) or self._parser.names_a_hero(hypotheses[0].text):
            return []
        return [Hypothesis("um", _HESITATION * max(1, len(words)))]

    def _parsed(self, hypothesis: Hypothesis, moment: Moment) -> Iterator[Hypothesis]:
        command = self._command(hypothesis.text, moment)
        yield replace(hypothesis, command=command)
        core = _STRAYS.sub("", hypothesis.text)
        if command is None and core != hypothesis.text and " " in core and not self._parser.unfinished(hypothesis.text):
            command = self._command(core, moment)
            if command and not command.bare:
                yield Hypothesis(core, hypothesis.behind + _STRAY_WORD, command)

    def _command(self, text: str, moment: Moment) -> Command | None:
        command = self._parse(text, moment.expect)
        return command if command and is_heard(command, moment) else None


def _joined(start: Hypothesis, rest: Hypothesis) -> Hypothesis:
    return Hypothesis(f"{start.text} {rest.text}".strip(), start.behind + rest.behind)
