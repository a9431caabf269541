"""Decides what an utterance was: a command, perhaps a command, or talk.

Every hypothesis that parses speaks for its command, and every other for talk. The figures are logarithms of odds.
"""

from dataclasses import dataclass

from voicegame.commands.command import Command
from voicegame.commands.moment import Expect, Moment
from voicegame.commands.parser import Parser
from voicegame.recognition.deciding.hypotheses import OUT_OF_SIGHT, Hypotheses, Hypothesis, likeliest_first
from voicegame.recognition.deciding.priors import QUESTIONS, benefit_of_doubt, is_awaited, likelihood
from voicegame.recognition.outcomes import Verdict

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

_MAY_GO_ON = 3.0  # an unfinished hypothesis this close is worth waiting for
_SHORT = 3  # words


@dataclass(frozen=True)
class Decision:
    verdict: Verdict
    text: str
    command: Command | None = None
    unfinished: bool = False
    doubtful: bool = False  # a second hearing, or more silence, may change it


@dataclass(frozen=True)
class Evidence:
    passes: list[list[Hypothesis]]  # of the same sound; in each, the likeliest hypothesis is first
    after_talk: bool
    childlike: float

    @property
    def best(self) -> Hypothesis:
        return self.passes[0][0]

    def hypotheses(self) -> list[Hypothesis]:
        return likeliest_first(*self.passes)

    def behind(self, command: Command | None) -> float:
        """How far this command, or talk, lags behind the best reading. The hearing that favours it counts most."""
        lags = [
            next((hypothesis.behind for hypothesis in hypotheses if hypothesis.command == command), OUT_OF_SIGHT)
            for hypotheses in self.passes
        ]
        return (3 * min(lags) + max(lags)) / 4


class Decider:
    def __init__(self, parser: Parser, hypotheses: Hypotheses) -> None:
        self._parser, self._hypotheses = parser, hypotheses

    def decision(self, evidence: Evidence, moment: Moment) -> Decision:
        texts = {
            hypothesis.command: hypothesis.text for hypothesis in reversed(evidence.hypotheses()) if hypothesis.command
        }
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
        return Decision(verdict, texts[command], command, unfinished, doubtful)

    def _lead(self, command: Command, text: str, evidence: Evidence, moment: Moment) -> float:
        lead = evidence.behind(None) - evidence.behind(command) + benefit_of_doubt(command, text, moment)
        lead -= _AFTER_TALK * evidence.after_talk + _ADULT * (1 - evidence.childlike)
        return lead - _TELLING_TALK * (self._tells_of_talk(evidence.best) and not self._parser.negates(text))

    def _tells_of_talk(self, hypothesis: Hypothesis) -> bool:
        parser, text = self._parser, hypothesis.text
        return not hypothesis.command and (parser.hesitates(text) or parser.negates(text) or parser.is_near_miss(text))

    def _no_command(self, evidence: Evidence, near: bool, doubtful: bool) -> Decision:
        best = evidence.best
        short = len(best.text.split()) <= _SHORT and not self._tells_of_talk(best)
        meant = (near and short) or self._parser.starts_a_move(best.text)
        verdict = Verdict.MISS if meant and not evidence.after_talk else Verdict.IGNORE
        return Decision(verdict, best.text, None, self._may_go_on(evidence), doubtful)

    def _may_go_on(self, evidence: Evidence) -> bool:
        close = (
            hypothesis for hypothesis in evidence.hypotheses() if hypothesis.behind < _MAY_GO_ON and hypothesis.text
        )
        return any(map(self._hypotheses.is_unfinished, close))

    def _goes_on(self, evidence: Evidence, command: Command) -> bool:
        """Whether a real start, and not just "my" for "Mike", is likelier than the command."""
        lag = evidence.behind(command)
        close = (
            hypothesis
            for hypothesis in evidence.hypotheses()
            if hypothesis.behind <= lag and self._hypotheses.is_unfinished(hypothesis)
        )
        parser = self._parser
        return any(
            " " in text or parser.starts_a_move(text) or parser.hesitates(text) for text in {s.text for s in close}
        )
