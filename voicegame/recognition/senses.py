"""From the recognizer's readings of a phrase to what the whole utterance may mean."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from voicegame.commands.attention import is_heard
from voicegame.commands.command import Command
from voicegame.commands.moment import Moment
from voicegame.commands.parser import Parser
from voicegame.recognition.plausibility import is_vague
from voicegame.recognition.recognizer import Reading
from voicegame.recognition.vocabulary import Vocabulary

OUT_OF_SIGHT = 10.0  # the recognizer drops readings that are this far behind its best
_MOST_SENSES = 100
_MOST_CARRIED, _CARRIED_WITHIN = 3, 6.0
# How much less likely a sense is for each liberty taken with its reading.
_SOUND_ALIKE = 0.5
_STRAY_WORD = 2.0
_HESITATION = 2.0
# A breath or a click at the edge of speech is read as a small word, and so is a drawn-out "s".
_STRAY = "(a|the|it|is|his|us|as|of|to)"
_STRAYS = re.compile(rf"^{_STRAY} | {_STRAY}$")
_HISS = re.compile(r"(?<=s) (is|his|us|as)\b|(?<=\broll)s\b")


@dataclass(frozen=True)
class Sense:
    text: str
    behind: float  # how much less likely it is than the best reading, as a natural logarithm
    command: Command | None = None


def likeliest_first(*groups: Iterable[Sense]) -> list[Sense]:
    return sorted((sense for group in groups for sense in group), key=lambda sense: sense.behind)


class Senses:
    def __init__(self, parser: Parser, vocabulary: Vocabulary) -> None:
        self._parser, self._vocabulary = parser, vocabulary
        self._parse = lru_cache(512)(parser.parse_spoken)

    def of(self, readings: list[Reading], earlier: list[Sense], moment: Moment) -> list[Sense]:
        """The likeliest first. `earlier` is what was carried over from the phrases before."""
        own = [sense for reading in readings for sense in self._meant(reading.text, readings[0].score - reading.score)]
        own = own or [Sense("", 0)]
        if earlier:
            own = [_joined(start, rest) for start in earlier for rest in (*own, *self._as_hesitation(own))]
        likeliest = likeliest_first(own)[:_MOST_SENSES]
        return likeliest_first(each for sense in likeliest for each in self._parsed(sense, moment))

    def carried(self, hearings: list[list[Sense]]) -> list[Sense]:
        """The few senses that the next phrase may build on."""
        senses = likeliest_first(*hearings)
        close = [sense for sense in senses if sense.behind < _CARRIED_WITHIN]
        started = {sense.text: sense for sense in reversed(close) if sense.command or self.is_unfinished(sense)}
        best = likeliest_first(started.values())[:_MOST_CARRIED]
        return list(dict.fromkeys([senses[0], *best, *self._as_hesitation(senses)]))

    def is_unfinished(self, sense: Sense) -> bool:
        return is_vague(sense.command) if sense.command else self._parser.unfinished(sense.text)

    def _meant(self, heard: str, behind: float) -> Iterator[Sense]:
        text, stand_ins = self._vocabulary.meant(heard)
        for variant in dict.fromkeys((_HISS.sub("", text), text)):
            yield Sense(variant, behind + _SOUND_ALIKE * stand_ins)

    def _as_hesitation(self, senses: list[Sense]) -> list[Sense]:
        """A lone "um" is read as all kinds of short words."""
        words = _STRAYS.sub("", senses[0].text).split()
        if len(words) > 2 or self._parser.negates(senses[0].text) or self._parser.names_a_hero(senses[0].text):
            return []
        return [Sense("um", _HESITATION * max(1, len(words)))]

    def _parsed(self, sense: Sense, moment: Moment) -> Iterator[Sense]:
        command = self._command(sense.text, moment)
        yield replace(sense, command=command)
        core = _STRAYS.sub("", sense.text)
        if command is None and core != sense.text and " " in core and not self._parser.unfinished(sense.text):
            command = self._command(core, moment)
            if command and not command.bare:
                yield Sense(core, sense.behind + _STRAY_WORD, command)

    def _command(self, text: str, moment: Moment) -> Command | None:
        command = self._parse(text, moment.expect)
        return command if command and is_heard(command, moment) else None


def _joined(start: Sense, rest: Sense) -> Sense:
    return Sense(f"{start.text} {rest.text}".strip(), start.behind + rest.behind)
