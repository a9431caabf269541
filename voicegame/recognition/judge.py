"""Decides what an utterance was: a command, perhaps a command, or talk.

Every sense that parses speaks for its command, and every other for talk. The figures are natural logarithms of odds.
"""

from dataclasses import dataclass

from voicegame.commands.command import Command
from voicegame.commands.moment import Expect, Moment
from voicegame.commands.parser import Parser
from voicegame.recognition.outcomes import Verdict
from voicegame.recognition.plausibility import QUESTIONS, benefit_of_doubt, is_awaited, likelihood
from voicegame.recognition.senses import OUT_OF_SIGHT, Sense, Senses, likeliest_first

# A command's lead over talk.
_SURE = 3.0
_ACT_UNBIDDEN = 0.7  # for what changes the game, and was not asked for
_ACT = 0.0
_ASK = -1.0
_MISS = -3.0
_HOPELESS = -6.0  # not worth a second hearing

_RIVAL, _RIVAL_NAME = 0.5, 1.0  # the least lead over the next command

# Reasons to take it for talk.
_AFTER_TALK = 4.0
_ADULT = 1.5  # the model reads adults well, so they need less benefit of doubt
_TELLING_TALK = 4.0  # the best reading is "don't...", "um" or "I like Hulk"

_MAY_GO_ON = 3.0  # an unfinished sense this close is worth waiting for
_SHORT = 3  # words


@dataclass(frozen=True)
class Opinion:
    verdict: Verdict
    text: str
    command: Command | None = None
    unfinished: bool = False
    doubtful: bool = False  # a second hearing, or more silence, may change it


@dataclass(frozen=True)
class Evidence:
    hearings: list[list[Sense]]  # of the same sound; in each, the likeliest sense is first
    after_talk: bool
    childlike: float

    @property
    def best(self) -> Sense:
        return self.hearings[0][0]

    def senses(self) -> list[Sense]:
        return likeliest_first(*self.hearings)

    def behind(self, command: Command | None) -> float:
        """How far this command, or talk, lags behind the best reading. The hearing that favours it counts most."""
        lags = [
            next((sense.behind for sense in senses if sense.command == command), OUT_OF_SIGHT)
            for senses in self.hearings
        ]
        return (3 * min(lags) + max(lags)) / 4


class Judge:
    def __init__(self, parser: Parser, senses: Senses) -> None:
        self._parser, self._senses = parser, senses

    def opinion(self, evidence: Evidence, moment: Moment) -> Opinion:
        texts = {sense.command: sense.text for sense in reversed(evidence.senses()) if sense.command}
        odds = {command: likelihood(command, moment) - evidence.behind(command) for command in texts}
        if not odds:
            return self._no_command(evidence, near=False, doubtful=len(evidence.best.text.split()) <= _SHORT)
        command, *others = sorted(odds, key=lambda each: -odds[each])
        rivals = [other for other in others if not other.means(command)]
        gap = odds[command] - odds[rivals[0]] if rivals else OUT_OF_SIGHT
        lead = self._lead(command, texts[command], evidence, moment)
        awaited = is_awaited(command, moment)
        if lead < (_ASK if awaited else _ACT):
            return self._no_command(evidence, near=awaited and lead >= _MISS, doubtful=lead >= _HOPELESS)
        clear = gap >= (_RIVAL_NAME if command.bare and rivals and rivals[0].bare else _RIVAL)
        enough = lead >= (_ACT if awaited or command.verb in QUESTIONS else _ACT_UNBIDDEN)
        verdict = Verdict.ACT if enough and clear else Verdict.ASK
        if lead < _ACT:
            unfinished = self._may_go_on(evidence)
        else:
            unfinished = moment.expect in (Expect.ROLL, Expect.CHOICE) and self._goes_on(evidence, command)
        doubtful = min(lead, gap) < _SURE or evidence.best.command != command
        return Opinion(verdict, texts[command], command, unfinished, doubtful)

    def _lead(self, command: Command, text: str, evidence: Evidence, moment: Moment) -> float:
        lead = evidence.behind(None) - evidence.behind(command) + benefit_of_doubt(command, text, moment)
        lead -= _AFTER_TALK * evidence.after_talk + _ADULT * (1 - evidence.childlike)
        return lead - _TELLING_TALK * (self._tells_of_talk(evidence.best) and not self._parser.negates(text))

    def _tells_of_talk(self, sense: Sense) -> bool:
        parser, text = self._parser, sense.text
        return not sense.command and (parser.hesitates(text) or parser.negates(text) or parser.is_near_miss(text))

    def _no_command(self, evidence: Evidence, near: bool, doubtful: bool) -> Opinion:
        best = evidence.best
        short = len(best.text.split()) <= _SHORT and not self._tells_of_talk(best)
        meant = (near and short) or self._parser.starts_a_move(best.text)
        verdict = Verdict.MISS if meant and not evidence.after_talk else Verdict.IGNORE
        return Opinion(verdict, best.text, None, self._may_go_on(evidence), doubtful)

    def _may_go_on(self, evidence: Evidence) -> bool:
        close = (sense for sense in evidence.senses() if sense.behind < _MAY_GO_ON and sense.text)
        return any(map(self._senses.is_unfinished, close))

    def _goes_on(self, evidence: Evidence, command: Command) -> bool:
        """Whether a real start, and not just "my" for "Mike", is likelier than the command."""
        lag = evidence.behind(command)
        close = (sense for sense in evidence.senses() if sense.behind <= lag and self._senses.is_unfinished(sense))
        parser = self._parser
        return any(
            " " in text or parser.starts_a_move(text) or parser.hesitates(text) for text in {s.text for s in close}
        )
