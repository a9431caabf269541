"""What a player's examples say about an utterance, as odds for the commands that it may be.

The distances are set on real children's voices: see docs/learning.md.
"""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from math import exp

import numpy as np

from voicegame.commands.attention import is_heard
from voicegame.commands.command import Clarity, Command, Verb
from voicegame.commands.examples import Example, words_taught
from voicegame.commands.expectations import handicap, is_out_of_turn
from voicegame.commands.moment import Expect, Moment
from voicegame.commands.notation import plain_verb, spoken_form
from voicegame.commands.parser import Parser
from voicegame.recognition.deciding.evidence import Candidate, Evidence, meaning
from voicegame.recognition.deciding.hypotheses import OUT_OF_SIGHT, Hypothesis
from voicegame.recognition.learning.imprints import distances, is_imprint, rows_of
from voicegame.sound.samples import Samples
from voicegame.themes.theme import Theme

_BORDER = 0.12  # at this distance, a child's two words are as likely to be the same as not
_SLOPE = 130.0  # log-odds for each unit of distance
_MOST, _MOST_UNSURE = 9.0, 4.5  # log-odds
_UNREAD = 0.005  # the chance that the recognizers leave to a command that they did not read
_THEIR_WORDS = 4.5  # log-odds from which the example tells the words better than a free reading does
_AGAIN = 0.11
_NAMES_PACE = 0.8  # how long a letter of a name takes, beside one of a verb


@dataclass(frozen=True)
class Resemblance:
    command: Command
    example: Example
    log_odds: float


@dataclass(frozen=True)
class _Way:
    """One way to say a command."""

    command: Command
    example: Example
    rows: Samples


class Likenesses:
    def __init__(self, parser: Parser, theme: Theme) -> None:
        self._parser, self._theme = parser, theme
        self._command = lru_cache(256)(self._parsed)
        self._ways = lru_cache(1)(self._ways_in)
        self.of = lru_cache(1)(self._of)  # an utterance is decided on several times

    def weighed(
        self, imprint: bytes, evidence: Evidence, candidates: list[Candidate], chances: list[float]
    ) -> tuple[Evidence, list[Candidate], list[float]]:
        """The recognizers' candidates and chances, with the examples' added. What is left is still that of talk."""
        moment = evidence.moment
        found = {meaning(each.command): (each, chance) for each, chance in zip(candidates, chances, strict=True)}
        for key, like in sorted(self.of(imprint, moment).items(), key=lambda each: each[1].log_odds):
            text = spoken_form(like.command, self._theme).lower()
            candidate, chance = found.get(key, (Candidate(like.command, (Hypothesis(text, OUT_OF_SIGHT),)), 0.0))
            if candidate.command.clarity is Clarity.GUESSED and like.example.sure:  # they have said what it means
                candidate = replace(candidate, command=like.command)
            if like.log_odds >= _THEIR_WORDS:  # "teep hut" may be read as "they tell her", which would pass for talk
                first, *others = evidence.opinions
                evidence = replace(evidence, opinions=(replace(first, words=candidate.best.text), *others))
            unread = _UNREAD * exp(-handicap(like.command, moment))
            found[key] = candidate, chance + (chance + unread) * (exp(like.log_odds) - 1)
        total = 1 - sum(chances) + sum(weight for _, weight in found.values())
        return evidence, [each for each, _ in found.values()], [weight / total for _, weight in found.values()]

    def _of(self, imprint: bytes, moment: Moment) -> dict[Hashable, Resemblance]:
        if not (ways := self._ways(moment.examples)):
            return {}
        apart = distances(rows_of(imprint), [way.rows for way in ways])
        found: dict[Hashable, Resemblance] = {}
        best = min(_MOST, _SLOPE * (_BORDER - apart.min()))
        for way, distance in zip(ways, apart, strict=True):
            key, command = meaning(way.command), way.command
            log_odds = float(min(best - _SLOPE * (distance - apart.min()), _MOST if way.example.sure else _MOST_UNSURE))
            fits = is_heard(command, moment) and not is_out_of_turn(command, moment)
            if fits and log_odds > (found[key].log_odds if key in found else 0):
                found[key] = Resemblance(command, way.example, log_odds)
        return found

    def _ways_in(self, examples: tuple[Example, ...]) -> list[_Way]:
        usable = ((self._command(each.words), each) for each in examples if is_imprint(each.imprint))
        ways = [_Way(command, each, rows_of(each.imprint)) for command, each in usable if command]
        return [*ways, *self._pieced([way for way in ways if way.example.sure and _is_about_one_hero(way.command)])]

    def _pieced(self, ways: list[_Way]) -> Iterator[_Way]:
        """From "keep Storm" and "score Hulk" come "score Storm", "keep Hulk", and each name alone."""
        verbs = {way.command.verb: way.rows[: self._name_starts(way)] for way in ways if not way.command.bare}
        taught = {way.command for way in ways}
        for way in {way.command.picks: way for way in ways}.values():
            name, picks = way.rows[self._name_starts(way) :], way.command.picks
            made = {Command(verb, picks): np.concatenate([start, name]) for verb, start in verbs.items()}
            made[Command(Verb.KEEP, picks, bare=True, clarity=Clarity.LOOSE)] = name
            yield from (_Way(each, way.example, rows) for each, rows in made.items() if each not in taught)

    def _name_starts(self, way: _Way) -> int:
        verb, name = len(plain_verb(way.command.verb)), len(self._theme.heroes[way.command.picks[0].face].name)
        return 0 if way.command.bare else int(len(way.rows) * verb / (verb + _NAMES_PACE * name))

    def _parsed(self, words: str) -> Command | None:
        command = self._parser.parse(words, Expect.CHOICE)
        return command if command and words_taught(command, self._theme) == words else None


def sounds_the_same(imprint: bytes, other: bytes) -> bool:
    return bool(other) and float(distances(rows_of(imprint), [rows_of(other)])[0]) < _AGAIN


def _is_about_one_hero(command: Command) -> bool:
    return command.verb in (Verb.KEEP, Verb.SCORE) and [pick.count for pick in command.picks] == [None]
