"""Taking a call of the dice: whole, in pieces, or corrected."""

from collections import Counter
from dataclasses import replace

from voicegame.commands.calls import corrected, dice_in
from voicegame.commands.command import Command, Pick, Verb
from voicegame.dialogue.facts.real_dice import Called, OwnDice, TakenAsScore
from voicegame.dialogue.real_dice.scoring import score_as_told
from voicegame.dialogue.reply import Reply
from voicegame.dialogue.states import Playing
from voicegame.dialogue.turns.moves import refuse
from voicegame.dialogue.turns.playing import carry_on, finish_robots_turn
from voicegame.dialogue.turns.undoing import take_back_move
from voicegame.rules.dice import DICE, WILD, Dice
from voicegame.rules.moves import Forbidden, Throw, play, require_legal
from voicegame.rules.scoring import slide
from voicegame.table.match import Cup, Table
from voicegame.table.moving import laid_out


def take_call(reply: Reply, command: Command) -> None:
    dice = dice_in(command.picks)
    if not (reply.match.real_dice and 0 < len(dice) <= DICE):
        reply.tell(
            OwnDice.GAME_THROWS if not reply.match.real_dice else OwnDice.TOO_MANY if dice else OwnDice.NO_DICE_NAMED
        )
        return
    finish_robots_turn(reply)
    try:
        require_legal(reply.game, Throw())
    except Forbidden as forbidden:
        refuse(reply, forbidden, command)
        return
    if command.bare and _is_a_result(reply.table, command.picks[0]):
        reply.tell(TakenAsScore(dice[0], len(dice)))
        score_as_told(reply, replace(command, verb=Verb.SCORE))
    else:
        _add(reply, dice)


def take_correction(reply: Reply, command: Command) -> None:
    """It costs no roll: the last call is taken back, and made again as it should have been."""
    cup, fix = reply.table.cup, dice_in(command.picks)
    if cup is None or not 0 < len(fix) <= DICE:
        take_call(reply, command)
    elif cup.called:
        _set_call(reply, ())
        _add(reply, corrected(cup.called, command.picks))
    elif cup.last_call:
        take_back_move(reply)
        reply.tell(OwnDice.CORRECTED)
        if cup.quick and len(command.picks) == 1:
            score_as_told(
                reply,
                replace(command, verb=Verb.SCORE, picks=(Pick(fix[0], command.picks[0].count or len(cup.last_call)),)),
            )
        else:
            _add(reply, corrected(cup.last_call, command.picks, max(len(cup.last_call), len(fix))))
    else:
        take_call(reply, Command(Verb.ROLLED, command.picks))


def _is_a_result(table: Table, pick: Pick) -> bool:
    """ "Four Hulks", to start a turn, is how it came out. So are two or three, from a family that plays that way."""
    game, cup = table.game, table.cup or Cup()
    if game.rolls or game.tied or cup.called or pick.face == WILD or pick.face not in game.open_heroes(game.player):
        return False
    counts = (2, 3, 4) if cup.quick else (4,)
    return pick.count in counts and slide(game.free_spaces(pick.face), pick.count or 0) > 0


def _add(reply: Reply, dice: Dice) -> None:
    table, cup = reply.table, reply.table.cup or Cup()
    kept = table.set_aside if cup.filled else frozenset()
    whole = (DICE, DICE - len(kept))
    called = cup.called + dice
    if len(called) > DICE or (len(dice) in whole and len(called) not in whole):  # they have started over
        called = dice if len(dice) in whole else ()
    if not called:
        reply.tell(OwnDice.TOO_MANY)
    elif len(called) in whole:
        _throw(reply, called, kept)
    else:
        _set_call(reply, called)
        reply.enter(Playing())
        if len(set(called)) > 1:  # or the question names them all
            reply.tell(Called(dice))


def _throw(reply: Reply, called: Dice, kept: frozenset[int]) -> None:
    _set_call(reply, ())
    before, faces = reply.table, called
    if kept and len(called) == DICE:  # all five as they lie, which may not be what the family said it would keep
        lying = Counter(before.game.dice[at] for at in kept)
        kept, faces = (kept, _without(called, lying)) if lying <= Counter(called) else (frozenset(), called)
    aims = (before.aim,) if kept and before.aim is not None else ()
    game, events = play(before.game, Throw(kept), faces)
    if reply.brief:  # what was understood is always said back
        reply.tell(Called(called))
    carry_on(reply, replace(laid_out(before, game, events, aims), cup=Cup(last_call=called)), events, aims)


def _without(dice: Dice, gone: Counter[int]) -> Dice:
    return tuple((Counter(dice) - gone).elements())


def _set_call(reply: Reply, called: Dice) -> None:
    reply.table = replace(reply.table, cup=replace(reply.table.cup or Cup(), called=called))
