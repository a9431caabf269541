"""A move in a game with real dice, where the game throws nothing for a person."""

from dataclasses import replace

from voicegame.commands.command import Command, Verb
from voicegame.dialogue.facts.real_dice import OwnDice, PickUp
from voicegame.dialogue.real_dice.scoring import as_told, score_as_told
from voicegame.dialogue.reply import Reply
from voicegame.dialogue.setup.beginning import lay_out, teach_real_dice
from voicegame.dialogue.states import Playing
from voicegame.dialogue.turns.moves import obey_move
from voicegame.dialogue.turns.playing import finish_robots_turn
from voicegame.rules.moves import Forbidden, Throw, require_legal
from voicegame.table.intent import Intent, Unclear, intent
from voicegame.table.match import Cup


def choose_dice(reply: Reply, command: Command) -> None:
    on, now = command.verb is Verb.REAL_DICE_ON, reply.conversation
    reply.conversation = replace(
        now, start=replace(now.start, real_dice=on), settings=replace(now.settings, real_dice=on)
    )
    if now.match and now.match.begun and now.match.real_dice != on:
        reply.tell(OwnDice.ON_NEXT_GAME if on else OwnDice.OFF_NEXT_GAME)
        return
    reply.tell(OwnDice.ON if on else OwnDice.OFF)
    if now.match and now.match.real_dice != on:
        lay_out(reply, now.match.lineup)
        teach_real_dice(reply)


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
