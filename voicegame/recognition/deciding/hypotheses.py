"""From a recognizer's readings of a segment to what the whole utterance may mean."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import takewhile

from voicegame.commands.attention import is_heard
from voicegame.commands.command import Command, Verb
from voicegame.commands.expectations import is_incomplete
from voicegame.commands.moment import Expect, Moment
from voicegame.commands.parser import Parser
from voicegame.language.mishearings import HESITATION, HISS, LAST_AND, STRAYS, UNKNOWN, with_counts
from voicegame.language.words import words_of
from voicegame.recognition.expecting.vocabulary import Vocabulary
from voicegame.recognition.recognizers.interface import Reading
from voicegame.themes.theme import Theme

OUT_OF_SIGHT = 10.0  # Vosk drops readings that are this far behind its best
GUESS_YIELDS = 4.0  # to a wording of the same meaning that is no further behind
_MOST_HYPOTHESES, _MOST_TRIMMED = 80, 10
_MOST_CARRIED, _CARRIED_WITHIN = 4, 7.0
_MOST_GUESSED, _GUESSED_WITHIN = 3, 4.0
# How much less likely a hypothesis is for each liberty taken with its reading.
_SOUND_ALIKE = 0.5
_STRAY_WORD = 2.0
_HESITATION = 2.0
_EDGES = ((1, 0), (0, 1), (1, 1), (2, 0), (0, 2), (2, 1), (1, 2), (0, 3))  # words that may be the other talker's


@dataclass(frozen=True)
class Hypothesis:
    text: str
    behind: float  # how much less likely it is than the best reading, as a natural logarithm
    command: Command | None = None
    stand_ins: int = 0  # sound-alikes that were put back to their words
    dropped: int = 0  # words that were left out
    guessed: bool = False  # it is none of the wordings, so its text is among the hypotheses as talk too


def likeliest_first(*groups: Iterable[Hypothesis]) -> list[Hypothesis]:
    return sorted((each for group in groups for each in group), key=lambda each: each.behind)


class Hypotheses:
    def __init__(self, parser: Parser, theme: Theme) -> None:
        self._parser, self._some_hero = parser, theme.heroes[0].name
        self._parse = lru_cache(4096)(parser.parse_spoken)
        self._guess = lru_cache(256)(parser.parse_clear_speech)

    def of(
        self,
        readings: list[Reading],
        vocabulary: Vocabulary,
        earlier: list[Hypothesis],
        moment: Moment,
        over_talk: bool,
    ) -> list[Hypothesis]:
        """The likeliest first. `earlier` is what was carried over from the segments before."""
        own = [way for each in readings for way in _meant(each.text, readings[0].score - each.score, vocabulary)]
        own = own or [Hypothesis("", 0)]
        if earlier:
            own = [_joined(start, rest) for start in earlier for rest in (*own, *self._as_hesitation(own))]
        likeliest = enumerate(likeliest_first(own)[:_MOST_HYPOTHESES])
        parsed = likeliest_first(
            *(self._parsed(each, moment, over_talk and place < _MOST_TRIMMED) for place, each in likeliest)
        )
        as_heard = [] if earlier else [Hypothesis(each.text, 0) for each in readings[:1]]  # "for" may not be "four"
        return likeliest_first(parsed, self._guesses(parsed, as_heard, moment))

    def of_free_text(self, text: str, vocabulary: Vocabulary, moment: Moment, over_talk: bool) -> list[Hypothesis]:
        """Of a recognizer that has no grammar, and so one reading."""
        own = self.of([Reading(" ".join(words_of(text)), 0)], vocabulary, [], moment, over_talk)
        return sorted(own, key=lambda each: (each.behind, not each.command))

    def carried(self, hypotheses: list[Hypothesis], moment: Moment) -> list[Hypothesis]:
        """The few that the next segment may build on."""
        close = [each for each in hypotheses if each.behind < _CARRIED_WITHIN]
        started: dict[object, Hypothesis] = {}
        for each in close:
            if not each.guessed and (each.command or self.is_unfinished(each, moment)):
                started.setdefault(each.command or each.text, each)
        best = list(started.values())[:_MOST_CARRIED]
        return list(dict.fromkeys([hypotheses[0], *best, *self._as_hesitation(hypotheses)]))

    def is_unfinished(self, hypothesis: Hypothesis, moment: Moment) -> bool:
        command = hypothesis.command
        if command:
            return is_incomplete(command, moment)
        if moment.expect is Expect.DICE and hypothesis.text:  # "two Hulks and a"
            call = self._command(f"{hypothesis.text} {self._some_hero}", moment)
            if call and call.verb is Verb.ROLLED:
                return True
        return self._parser.unfinished(hypothesis.text)

    def may_be_repeats(self, hypothesis: Hypothesis) -> bool:
        """It names one hero, again and again."""
        words = hypothesis.text.split()
        return any(words.count(word) > 1 and self._parser.names_a_hero(word) for word in set(words))

    def _guesses(self, parsed: list[Hypothesis], as_heard: list[Hypothesis], moment: Moment) -> Iterator[Hypothesis]:
        """What the readings that are likelier than any wording may mean by their key words."""
        unlisted = list(takewhile(lambda each: not each.command, parsed))[:_MOST_GUESSED]
        listed = {each.command for each in parsed if each.command and each.behind < GUESS_YIELDS}
        for each in dict.fromkeys((*unlisted, *as_heard) if unlisted else ()):
            if each.behind >= _GUESSED_WITHIN or self._parser.starts_a_move(each.text):
                continue
            guess = self._guess(each.text, moment.expect, moment.takes_name)
            if guess and guess.verb is not Verb.LIKE and is_heard(guess, moment) and not any(map(guess.means, listed)):
                yield replace(each, command=guess, guessed=True)

    def _as_hesitation(self, hypotheses: list[Hypothesis]) -> list[Hypothesis]:
        """A lone "um" is read as all kinds of short words."""
        text = hypotheses[0].text
        words = STRAYS.sub("", text).split()
        if len(words) > 2 or self._parser.negates(text) or self._parser.names_a_hero(text):
            return []
        return [Hypothesis(HESITATION, _HESITATION * max(1, len(words)), dropped=1)]

    def _parsed(self, hypothesis: Hypothesis, moment: Moment, over_talk: bool) -> Iterator[Hypothesis]:
        text = hypothesis.text
        command = self._command(text, moment)
        yield replace(hypothesis, command=command)
        if command:
            return
        words, core = text.split(), STRAYS.sub("", text)
        cores = [core] if core != text and " " in core and not self._parser.unfinished(text) else []
        if over_talk and not self._parser.negates(text):
            cores += [" ".join(words[head : len(words) - tail]) for head, tail in _EDGES if head + tail < len(words)]
        for core in cores:
            command = self._command(core, moment)
            if command and (over_talk or not command.bare):
                dropped = len(words) - len(core.split())
                behind = hypothesis.behind + _STRAY_WORD * dropped
                yield Hypothesis(core, behind, command, hypothesis.stand_ins, hypothesis.dropped + dropped)
                return

    def _command(self, text: str, moment: Moment) -> Command | None:
        command = self._parse(with_counts(text) if moment.expect is Expect.DICE else text, moment.expect)
        if command is None and text.endswith(UNKNOWN):  # "my name is", and a name that the recognizer lacks
            start = self._parse(text.removesuffix(UNKNOWN), moment.expect)
            command = start if start and start.verb is Verb.NAME and not start.names else None
        return command if command and is_heard(command, moment) else None


def _meant(heard: str, behind: float, vocabulary: Vocabulary) -> Iterator[Hypothesis]:
    text, stand_ins = vocabulary.meant(heard)
    for variant in dict.fromkeys((LAST_AND.sub(r"\1 and", text), HISS.sub("", text), text)):
        yield Hypothesis(variant, behind + _SOUND_ALIKE * stand_ins, stand_ins=stand_ins)


def _joined(start: Hypothesis, rest: Hypothesis) -> Hypothesis:
    text, behind = f"{start.text} {rest.text}".strip(), start.behind + rest.behind
    return Hypothesis(text, behind, None, start.stand_ins + rest.stand_ins, start.dropped + rest.dropped)
