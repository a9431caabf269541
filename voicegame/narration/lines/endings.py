"""A tiebreak, and the result."""

from voicegame.dialogue.facts.scores import Result, SoloBest, Tie, TiebreakThrow
from voicegame.language import english
from voicegame.narration.cues import Step
from voicegame.narration.lines.rolls import throw
from voicegame.narration.lines.scores import count_up
from voicegame.narration.telling import Telling, tell
from voicegame.rules.dice import WILD


@tell.register
def _tie(fact: Tie, telling: Telling) -> None:
    names = english.listed(map(telling.name, fact.players))
    spaces = english.amount(telling.game.total(fact.players[0]), "space")
    telling.say("end.still-tied" if fact.again else "end.tied", names=names, spaces=spaces)


@tell.register
def _tiebreak_throw(fact: TiebreakThrow, telling: Telling) -> None:
    player, dice = fact.thrown.player, fact.thrown.dice
    throw(telling, player, frozenset())
    telling.say("end.tiebreak", name=telling.name(player), thrown=telling.heroes(WILD, dice.count(WILD)))


@tell.register
def _result(fact: Result, telling: Telling) -> None:
    lineup, totals, winner = telling.match.lineup, fact.over.totals, fact.over.winner
    counted = 0 if lineup.is_robot(winner) else winner
    if totals[counted] and not telling.brief:
        telling.say("end.count-alone" if lineup.players == 1 else "end.count", name=telling.name(counted))
        telling.add(count_up(counted, 1, totals[counted]))
    telling.add(Step("win", winner))
    telling.sound("win", 0.6)
    spaces = [english.amount(total, "space") for total in totals]
    if lineup.players == 1:
        telling.say("end.alone", spaces=spaces[0])
        return
    telling.say("end.winner", name=telling.name(winner), spaces=spaces[winner])
    others = [player for player in range(lineup.players) if player != winner]
    for player in others:
        telling.say("end.other", name=telling.name(player), spaces=spaces[player])
    if people := [telling.name(player) for player in others if not lineup.is_robot(player)]:
        telling.say("end.kind-word", names=english.listed(people))


@tell.register
def _solo_best(fact: SoloBest, telling: Telling) -> None:
    telling.say("end.new-best" if fact.beaten else "end.best", best=english.number(fact.earlier))
