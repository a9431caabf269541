"""A tiebreak, and the result: who won, and one thing for each player to be proud of."""

from voicegame.dialogue.facts.scores import Finale, SoloBest, Tie, TiebreakDecided, TiebreakThrow
from voicegame.language import english
from voicegame.language.messages import part
from voicegame.narration.cues import Step
from voicegame.narration.lines.rolls import throw
from voicegame.narration.lines.scores import LITTLE
from voicegame.narration.lines.villain import end_together
from voicegame.narration.telling import Telling, tell
from voicegame.rules.dice import WILD


@tell.register
def _tie(fact: Tie, telling: Telling) -> None:
    if not fact.again:
        telling.add(Step("race", number=telling.game.total(fact.players[0])))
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
    game, lineup, winner = telling.game, telling.match.lineup, fact.over.winner
    if winner is None:
        end_together(telling, bool(fact.over.won))
    else:
        _crown(telling, winner)
    for player in sorted(game.turn_order, key=lambda player: player != winner):
        if winner not in (None, player):
            telling.say("answer.total", name=telling.name(player), spaces=english.amount(game.total(player), "space"))
        if not lineup.is_robot(player):
            _praise(telling, player, by_name=winner is None)
    if lineup.robot and winner is not None:
        telling.say("robot.won" if lineup.is_robot(winner) else "robot.lost")


def _crown(telling: Telling, winner: int) -> None:
    game = telling.game
    by_tiebreak = [game.total(player) for player in game.turn_order].count(game.total(winner)) > 1
    if not by_tiebreak:
        telling.say("end.over")
        telling.add(Step("race", number=game.total(winner)))
    key = "end.wins-tiebreak" if by_tiebreak else "end.alone" if game.players == 1 else "end.winner"
    telling.say(key, name=telling.name(winner), spaces=english.amount(game.total(winner), "space"))
    telling.add(Step("win", winner))
    telling.sound("robot" if telling.match.lineup.is_robot(winner) else "win", 0.8)


def _praise(telling: Telling, player: int, by_name: bool) -> None:
    """Otherwise the player has just been named."""
    game = telling.game
    best = max(game.tokens_of(player), key=lambda token: token.space, default=None)
    if player in telling.match.table.yahtzees:
        deed = part("proud-of-yahtzee")
    elif game.teams_of(player):
        deed = part("proud-of-team")
    elif best and best.space > LITTLE:
        deed = part("proud-of-heroes", heroes=telling.heroes(best.hero, best.space))
    else:
        deed = part("proud-of-trying")
    telling.say("end.proud-by-name" if by_name else "end.proud", name=telling.name(player), deed=deed)


@tell.register
def _solo_best(fact: SoloBest, telling: Telling) -> None:
    telling.say("end.new-best" if fact.beaten else "end.best", best=english.number(fact.earlier))
