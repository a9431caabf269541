"""Taking one die out of a call that is not yet whole, for a hand that has tapped the wrong picture."""

from dataclasses import replace

from voicegame.commands.command import Command
from voicegame.dialogue.facts.real_dice import OwnDice
from voicegame.dialogue.reply import Reply
from voicegame.dialogue.states import Playing
from voicegame.dialogue.turns.moves import hold_or_free
from voicegame.rules.dice import DICE, Face
from voicegame.table.match import Table


def called_places(table: Table) -> dict[int, Face]:
    """Where the dice of the call so far lie: in the places of those that were thrown, as long as they fit."""
    if not table.cup:
        return {}
    thrown = [at for at in range(DICE) if not (table.cup.filled and at in table.set_aside)]
    return dict(zip(thrown if len(table.cup.called) < len(thrown) else range(DICE), table.cup.called, strict=False))


def free_or_take_back(reply: Reply, command: Command) -> None:
    cup, called, place = reply.table.cup, called_places(reply.table), (command.number or 0) - 1
    if not cup or place not in called:
        hold_or_free(reply, command)
        return
    del called[place]
    reply.table = replace(reply.table, cup=replace(cup, called=tuple(called.values())))
    reply.enter(Playing())
    reply.tell(OwnDice.CORRECTED)
