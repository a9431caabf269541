"""A tiebreak, and the result. Everybody's spaces are counted together, so that no count sounds like a win."""

from voicegame.dialogue.facts.scores import Finale, SoloBest, Tie, TiebreakDecided, TiebreakThrow
from voicegame.language import english
from voicegame.language.messages import part
from voicegame.narration.cues import Step
from voicegame.narration.lines.rolls import throw
from voicegame.narration.lines.scores import LONGEST_COUNT, count_up, counting_towards
from voicegame.narration.telling import Telling, tell
from voicegame.rules.dice import WILD

CLOSE = 1  # spaces


@tell.register
def _tie(fact: Tie, telling: Telling) -> None:
    if not fact.again:
        _race(telling)
    names = english.listed(map(telling.name, fact.players))
    spaces = english.amount(telling.game.total(fact.players[0]), "space")
    telling.say("end.still-tied" if fact.again else "end.tied", names=names, spaces=spaces)


@tell.register
def _tiebreak_throw(fact: TiebreakThrow, telling: Telling) -> None:
    player, dice = fact.thrown.player, fact.thrown.dice
    throw(telling, player, frozenset())
    telling.say("end.tiebreak", name=telling.name(player), thrown=telling.heroes(WILD, dice.count(WILD)))


@tell.register
def _tiebreak_decided(fact: TiebreakDecided, telling: Telling) -> None:
    fewer = english.number(fact.next_most) if fact.next_most else part("none")
    telling.say(
        "end.decided" if fact.most > 1 else "end.decided-by-one", most=telling.heroes(WILD, fact.most), fewer=fewer
    )


@tell.register
def _result(fact: Finale, telling: Telling) -> None:
    lineup, totals, winner = telling.match.lineup, fact.over.totals, fact.over.winner
    values = {"name": telling.name(winner), "spaces": english.amount(totals[winner], "space")}
    others = [player for player in telling.game.turn_order if player != winner]
    if lineup.players == 1:
        if totals[winner] and not telling.brief:
            telling.say("end.count-alone")
            telling.add(count_up(winner, 1, totals[winner]))
        telling.say("end.alone", **values)
    elif any(totals[player] == totals[winner] for player in others):
        telling.say("end.wins-tiebreak", **values)
    else:
        _race(telling)
        telling.say("end.winner", **values)
    telling.add(Step("win", winner))
    telling.sound("robot" if lineup.is_robot(winner) else "win", 0.8)
    _kind_words(telling, winner, others)


def _race(telling: Telling) -> None:
    """Up to the highest total, with a word for each player who stops short of it."""
    totals = {player: telling.game.total(player) for player in telling.game.turn_order}
    top = max(totals.values())
    reached = max(top - LONGEST_COUNT, 0)
    telling.say("end.count" if top and len(totals) > 1 else "end.no-count")
    for stop in sorted(set(totals.values())):
        if stop > reached and len(totals) > 1 and not telling.brief:
            steps = [Step("race", number=number) for number in range(reached + 1, stop + 1)]
            telling.add(counting_towards(steps, top))
            reached = stop
        if stop < top:
            names = [telling.name(player) for player, total in totals.items() if total == stop]
            key = "end.stops" if len(names) == 1 else "end.stop-together"
            telling.say(key, names=english.listed(names), spaces=english.amount(stop, "space"))
    telling.add(Step("race", number=top))


def _kind_words(telling: Telling, winner: int, others: list[int]) -> None:
    game, lineup = telling.game, telling.match.lineup
    if people := [player for player in others if not lineup.is_robot(player)]:
        close = all(game.total(winner) - game.total(player) <= CLOSE for player in people)
        telling.say("end.close" if close else "end.kind-word", names=english.listed(map(telling.name, people)))
    if lineup.robot:
        telling.say("robot.won" if lineup.is_robot(winner) else "robot.lost")


@tell.register
def _solo_best(fact: SoloBest, telling: Telling) -> None:
    telling.say("end.new-best" if fact.beaten else "end.best", best=english.number(fact.earlier))
