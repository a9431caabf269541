"""A move in a game with real dice, where the game throws nothing for a person."""

from dataclasses import replace

from voicegame.commands.command import Command
from voicegame.dialogue.facts.real_dice import OwnDice, PickUp
from voicegame.dialogue.real_dice.scoring import as_told, score_as_told
from voicegame.dialogue.reply import Reply
from voicegame.dialogue.states import Playing
from voicegame.dialogue.turns.moves import obey_move
from voicegame.dialogue.turns.playing import finish_robots_turn
from voicegame.rules.moves import Forbidden, Throw, require_legal
from voicegame.table.intent import Intent, Unclear, intent
from voicegame.table.match import Cup


def obey_with_hands(reply: Reply, command: Command) -> None:
    finish_robots_turn(reply)
    if told := as_told(reply.table, command):
        score_as_told(reply, told)
    elif wish := _throw_wished(reply, command):
        _fill_cup(reply, wish)
    else:
        obey_move(reply, command)  # a score of the known dice, or a refusal


def _throw_wished(reply: Reply, command: Command) -> Intent | None:
    try:
        wish = intent(reply.table, command)
        require_legal(reply.game, wish.move)
    except (Forbidden, Unclear):
        return None
    return wish if isinstance(wish.move, Throw) else None


def _fill_cup(reply: Reply, wish: Intent) -> None:
    assert isinstance(wish.move, Throw)
    table, dice, kept = reply.table, reply.game.dice, wish.move.kept
    reply.enter(Playing())
    if dice:
        aim = wish.aims[0] if len(wish.aims) == 1 else None
        cup = replace(table.cup or Cup(), filled=True, called=(), last_call=())
        reply.table = replace(table, held=kept, aim=aim, joining=frozenset(), cup=cup)
        reply.tell(
            PickUp(tuple(dice[at] for at in kept), tuple(face for at, face in enumerate(dice) if at not in kept))
        )
    else:
        reply.tell(OwnDice.FAMILY_THROWS)
