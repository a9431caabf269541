"""Ending sooner, with a winner, and playing on without somebody."""

from dataclasses import replace

from voicegame.commands.command import Command, Verb
from voicegame.dialogue.facts.house import About, HouseRule, LastRound, PlayerNews
from voicegame.dialogue.facts.refusals import Refused
from voicegame.dialogue.house.changing import change_rules, seat_named
from voicegame.dialogue.reply import Reply
from voicegame.dialogue.states import QuitCheck
from voicegame.dialogue.turns.playing import carry_on, finish_robots_turn
from voicegame.rules import house
from voicegame.rules.ending import Outcome
from voicegame.rules.moves import Reason
from voicegame.table.moving import laid_out


def call_last_round(reply: Reply, _: Command) -> None:
    if _turns_remain(reply):
        change_rules(reply, replace(reply.game, last_round=True))
        _tell_last_round(reply)


def choose_length(reply: Reply, command: Command) -> None:
    short = command.verb is Verb.SHORT_GAME
    reply.settings = replace(reply.settings, short_game=short)
    if reply.conversation.playing and not reply.game.tied:
        game = reply.game
        change_rules(reply, house.shortened(game) if short else replace(game, short=False, last_round=False))
        if reply.game.last_round:
            _tell_last_round(reply)
            return
    reply.tell(HouseRule.SHORT_GAME if short else HouseRule.FULL_GAME)


def skip_turn(reply: Reply, _: Command) -> None:
    finish_robots_turn(reply)
    if not _turns_remain(reply):
        return
    if len(reply.game.turn_order) == 1:
        reply.tell(HouseRule.NEEDS_OTHERS)
    else:
        reply.tell(PlayerNews(About.SKIPS, reply.game.player))
        _go_on(reply, house.skip_turn(reply.game))


def leave_game(reply: Reply, command: Command) -> None:
    if command.number is None:
        finish_robots_turn(reply)
    game = reply.game
    if (player := seat_named(reply, command, game.player)) is None:
        return
    staying = [each for each in game.turn_order if each != player and not reply.match.lineup.is_robot(each)]
    if player in game.left:
        reply.tell(PlayerNews(About.HAS_LEFT, player))
    elif game.over or not staying:
        reply.interrupt(QuitCheck())
    else:
        reply.tell(PlayerNews(About.LEAVES, player))
        _go_on(reply, house.leave(game, player))


def _go_on(reply: Reply, outcome: Outcome) -> None:
    game, events = outcome
    same_turn = game.player == reply.game.player and game.rolls == reply.game.rolls
    table = replace(reply.table, game=game) if same_turn else laid_out(reply.table, game, events)
    carry_on(reply, table, events, undoable=True)


def _turns_remain(reply: Reply) -> bool:
    """If none do, the players are told so."""
    if reply.game.over or reply.game.tied:
        reply.tell(Refused(Reason.GAME_OVER) if reply.game.over else HouseRule.NOT_IN_A_TIE)
    return not (reply.game.over or reply.game.tied)


def _tell_last_round(reply: Reply) -> None:
    reply.tell(LastRound((reply.game.player, *reply.game.later_this_round)))
