"""Telling a tiebreak and the result."""

from voicegame.dialogue.reply import Reply
from voicegame.dialogue.tell_dice import tell_throw
from voicegame.dialogue.tell_score import count_up
from voicegame.language import english
from voicegame.narration.cues import Step
from voicegame.rules.dice import WILD
from voicegame.rules.events import GameOver, TiebreakRolled, Tied


def tell_tie(reply: Reply, tied: Tied, again: bool) -> None:
    names = english.listed(map(reply.name, tied.players))
    spaces = english.amount(reply.game.total(tied.players[0]), "space")
    reply.say("end.still-tied" if again else "end.tied", names=names, spaces=spaces)


def tell_tiebreak(reply: Reply, thrown: TiebreakRolled) -> None:
    tell_throw(reply, thrown.player, frozenset())
    wilds = english.heroes(reply.theme.heroes[WILD], thrown.dice.count(WILD))
    reply.say("end.tiebreak", name=reply.name(thrown.player), thrown=wilds)


def tell_result(reply: Reply, result: GameOver) -> None:
    lineup = reply.match.lineup
    reply.change(bests_before_end=reply.talk.settings.best_solo)
    counted = 0 if lineup.is_robot(result.winner) else result.winner
    if result.totals[counted] and not reply.brief:
        reply.say("end.count-alone" if lineup.players == 1 else "end.count", name=reply.name(counted))
        reply.add(count_up(counted, 1, result.totals[counted]))
    reply.add(Step("win", result.winner))
    reply.sound("win", 0.6)
    spaces = [english.amount(total, "space") for total in result.totals]
    if lineup.players == 1:
        reply.say("end.alone", spaces=spaces[0])
        _tell_best(reply, result.totals[0])
        return
    reply.say("end.winner", name=reply.name(result.winner), spaces=spaces[result.winner])
    others = [player for player in range(lineup.players) if player != result.winner]
    for player in others:
        reply.say("end.other", name=reply.name(player), spaces=spaces[player])
    if people := [reply.name(player) for player in others if not lineup.is_robot(player)]:
        reply.say("end.kind-word", names=english.listed(people))


def _tell_best(reply: Reply, total: int) -> None:
    bests = dict(reply.talk.settings.best_solo)
    best = bests.get(reply.name(0))
    if best is not None:
        reply.say("end.new-best" if total > best else "end.best", best=english.number(best))
    if best is None or total > best:
        reply.remember(best_solo=tuple({**bests, reply.name(0): total}.items()))
