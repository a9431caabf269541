"""Obeying a person's move, or saying why not."""

from dataclasses import replace

from voicegame.commands.command import Command, Verb
from voicegame.dialogue.advice import keep_choices, score_choices
from voicegame.dialogue.answers import recap_dice
from voicegame.dialogue.conversation import Offer
from voicegame.dialogue.intent import Unclear, intent
from voicegame.dialogue.prompts import ask_to_choose
from voicegame.dialogue.reply import Reply
from voicegame.dialogue.tell_dice import tell_worth
from voicegame.dialogue.turns import finish_robots_turn, make_move
from voicegame.language import english
from voicegame.rules.dice import DICE, WILD
from voicegame.rules.events import Undone
from voicegame.rules.game import ROLLS
from voicegame.rules.moves import Forbidden, Reason
from voicegame.rules.scoring import TEAM, count


def obey_move(reply: Reply, command: Command) -> None:
    finish_robots_turn(reply)
    try:
        make_move(reply, intent(reply.match.table, command))
    except Forbidden as forbidden:
        _refuse(reply, forbidden)
    except Unclear as unclear:
        _ask_which(reply, unclear)


def undo(reply: Reply) -> None:
    if not reply.talk.match or not reply.match.history:
        reply.say("undo.nothing")
        return
    if reply.game.over:
        reply.remember(best_solo=reply.talk.bests_before_end)
    *history, table = reply.match.history
    reply.change(match=replace(reply.match, table=table, history=tuple(history)), stage=None)
    reply.events.append(Undone())
    reply.sound("undo", 0.2)
    reply.say("undo.done")
    recap_dice(reply)


def hold_or_free(reply: Reply, command: Command) -> None:
    finish_robots_turn(reply)
    table, game = reply.match.table, reply.game
    if game.rolls in (0, ROLLS):
        reason = Reason.NO_ROLLS_LEFT if game.rolls else Reason.GAME_OVER if game.over else Reason.NOT_ROLLED
        _refuse(reply, Forbidden(reason))
        return
    position, holds = (command.number or 0) - 1, command.verb is Verb.HOLD
    if position not in range(DICE):
        reply.say("refuse.no-such-position")
        return
    held = table.held or frozenset()
    held = held | {position} if holds else held - {position}
    reply.change(match=replace(reply.match, table=replace(table, held=held, aim=None)))
    reply.sound("hold" if holds else "free", 0)
    reply.say("roll.held" if holds else "roll.freed", hero=reply.hero(game.dice[position]))
    reply.asked = True  # a hand that is picking dice is not nagged after each


def _refuse(reply: Reply, forbidden: Forbidden) -> None:
    values = {}
    if (face := forbidden.face) is not None:
        dice = reply.game.dice
        # Only dice that show the hero can be thrown again, though wilds count when keeping.
        rerolling = face == WILD or (reply.heard is not None and reply.heard.verb is Verb.REROLL)
        showing = dice.count(face) if rerolling else count(dice, face)
        values = {"hero": reply.hero(face), "showing": english.heroes(reply.theme.heroes[face], showing)}
    reply.say(f"refuse.{forbidden.reason.name.lower().replace('_', '-')}", **values)
    if forbidden.reason in (Reason.NO_ROLLS_LEFT, Reason.NOTHING_TO_THROW):
        _offer_best_score(reply)


def _offer_best_score(reply: Reply) -> None:
    if choices := score_choices(reply.match.table):
        tell_worth(reply, reply.game, [choices[0].aim], all_told=False)
        reply.change(offer=Offer("move", choices[0].command))


def _ask_which(reply: Reply, unclear: Unclear) -> None:
    table = reply.match.table
    choices = score_choices(table) if unclear.scoring else keep_choices(table)
    if unclear.wild:
        choices = [choice for choice in choices if choice.aim != TEAM]
    choices = [choice for choice in choices if choice.aim in unclear.among] or choices
    if not choices:
        reply.say("refuse.nothing-yet")
        return
    reply.say("which.wild" if unclear.wild else "which.score" if unclear.scoring else "which.keep")
    tell_worth(reply, table.game, [choice.aim for choice in choices[:2]], all_told=False)
    ask_to_choose(reply, choices[:2])
    reply.change(name_scores=unclear.scoring)
