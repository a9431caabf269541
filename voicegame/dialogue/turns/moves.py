"""Obeying a person's move, or saying why not."""

from dataclasses import replace

from voicegame.commands.command import Command, Verb
from voicegame.dialogue.advising import as_recommended
from voicegame.dialogue.facts.questions import PickOne
from voicegame.dialogue.facts.refusals import Refused, Snag
from voicegame.dialogue.facts.rolls import DieMoved
from voicegame.dialogue.prompts import ask_to_choose
from voicegame.dialogue.reply import Reply
from voicegame.dialogue.states import MoveOffer, Playing, WhichToScore
from voicegame.dialogue.turns.playing import finish_robots_turn, make_move
from voicegame.dialogue.turns.worth import tell_worth
from voicegame.rules.dice import DICE, WILD
from voicegame.rules.game import ROLLS
from voicegame.rules.moves import Forbidden, Reason
from voicegame.rules.scoring import TEAM, count
from voicegame.table.advice import keep_choices, score_choices
from voicegame.table.intent import Unclear, intent


def obey_move(reply: Reply, command: Command) -> None:
    finish_robots_turn(reply)
    try:
        make_move(reply, intent(reply.table, as_recommended(reply.conversation, command)))
    except Forbidden as forbidden:
        refuse(reply, forbidden, command)
    except Unclear as unclear:
        _ask_which(reply, unclear)


def hold_or_free(reply: Reply, command: Command) -> None:
    finish_robots_turn(reply)
    table, game = reply.table, reply.game
    if game.rolls in (0, ROLLS):
        reason = Reason.NO_ROLLS_LEFT if game.rolls else Reason.GAME_OVER if game.over else Reason.NOT_ROLLED
        refuse(reply, Forbidden(reason), command)
        return
    position, holds = (command.number or 0) - 1, command.verb is Verb.HOLD
    if position not in range(DICE):
        reply.tell(Snag.NO_SUCH_POSITION)
        return
    held = table.set_aside
    reply.table = replace(table, held=held | {position} if holds else held - {position}, aim=None, joining=frozenset())
    reply.enter(Playing())
    reply.tell(DieMoved(game.dice[position], holds))
    reply.asked = True  # a hand that is picking dice is not nagged after each


def refuse(reply: Reply, forbidden: Forbidden, command: Command) -> None:
    dice, face, showing = reply.game.dice, forbidden.face, 0
    if face is not None:
        # Only dice that show the hero can be thrown again, though wilds count when keeping.
        showing = dice.count(face) if face == WILD or command.verb is Verb.REROLL else count(dice, face)
    reply.tell(Refused(forbidden.reason, face, showing))
    if command.verb is not Verb.SCORE:
        reply.close(WhichToScore)
    if forbidden.reason in (Reason.NO_ROLLS_LEFT, Reason.NOTHING_TO_THROW):
        _offer_best_score(reply)


def _offer_best_score(reply: Reply) -> None:
    if choices := score_choices(reply.table):
        tell_worth(reply, reply.game, [choices[0].aim], all_told=False)
        reply.interrupt(MoveOffer(choices[0].command))


def _ask_which(reply: Reply, unclear: Unclear) -> None:
    choices = score_choices(reply.table) if unclear.scoring else keep_choices(reply.table)
    if unclear.wild:
        choices = [choice for choice in choices if choice.aim != TEAM]
    choices = ([choice for choice in choices if choice.aim in unclear.among] or choices)[:2]
    reply.close(WhichToScore)
    if not choices:
        reply.tell(Snag.NOTHING_TO_SCORE)
        return
    reply.tell(PickOne(unclear.scoring, unclear.wild))
    tell_worth(reply, reply.game, [choice.aim for choice in choices], all_told=False)
    commands = tuple(choice.command for choice in choices)
    if unclear.scoring:
        reply.interrupt(WhichToScore(commands))
    else:
        ask_to_choose(reply, commands)
