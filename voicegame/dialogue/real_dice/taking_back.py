"""Taking one die out of a call, for a hand that has tapped the wrong picture."""

from dataclasses import replace

from voicegame.commands.command import Command
from voicegame.dialogue.facts.real_dice import OwnDice
from voicegame.dialogue.facts.refusals import TakenBack
from voicegame.dialogue.reply import Reply
from voicegame.dialogue.states import Playing
from voicegame.dialogue.turns.moves import hold_or_free
from voicegame.dialogue.turns.undoing import take_back_move
from voicegame.dialogue.turns.worth import recap_dice
from voicegame.rules.dice import DICE, Face
from voicegame.table.match import Cup, Table


def called_places(table: Table) -> dict[int, Face]:
    """Where the dice of the call so far lie: in the places of those that were thrown, as long as they fit."""
    if not table.cup:
        return {}
    thrown = [at for at in range(DICE) if not (table.cup.filled and at in table.set_aside)]
    return dict(zip(thrown if len(table.cup.called) <= len(thrown) else range(DICE), table.cup.called, strict=False))


def free_or_take_back(reply: Reply, command: Command) -> None:
    """With no number it takes back the last die told, even one that made the call whole, or a tap on the cup."""
    cup = reply.table.cup
    if cup and command.number is None and not cup.called:
        if cup.filled:
            _empty_cup(reply, cup)
            return
        if cup.last_call:
            take_back_move(reply)
            reply.table = replace(reply.table, cup=replace(reply.table.cup or cup, called=cup.last_call))
    _take_back_die(reply, command)


def _empty_cup(reply: Reply, cup: Cup) -> None:
    reply.table = replace(reply.table, cup=replace(cup, filled=False))
    reply.enter(Playing())
    reply.tell(TakenBack())
    recap_dice(reply)


def _take_back_die(reply: Reply, command: Command) -> None:
    cup, called = reply.table.cup, called_places(reply.table)
    place = max(called, default=-1) if command.number is None else command.number - 1
    if not cup or place not in called:
        hold_or_free(reply, command)
        return
    del called[place]
    reply.table = replace(reply.table, cup=replace(cup, called=tuple(called.values())))
    reply.enter(Playing())
    reply.tell(OwnDice.CORRECTED)
