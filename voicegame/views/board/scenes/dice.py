"""The dice, and the moves that they allow."""

from voicegame.commands.command import Command, Verb
from voicegame.dialogue.advising import standing_advice
from voicegame.dialogue.conversation import Conversation
from voicegame.dialogue.states import ChildCounts, SayAfterMe
from voicegame.rules.dice import DICE
from voicegame.rules.game import ROLLS
from voicegame.rules.moves import Throw
from voicegame.rules.scoring import TEAM, worth
from voicegame.table.advice import score_choices
from voicegame.table.match import Table
from voicegame.views.board.scenes.real_dice import called_dice, faces_to_tell, way_back
from voicegame.views.board.scenes.scene import Die, Option


def can_hold(now: Conversation) -> bool:
    return (table := _persons_table(now)) is not None and 0 < table.game.rolls < ROLLS and not now.awaits_call


def dice_of(now: Conversation) -> tuple[Die, ...]:
    if not now.match or isinstance(now.state.top, SayAfterMe):  # only the hero to be named is in sight
        return ()
    table = now.match.table
    if now.awaits_call and _persons_table(now):
        return called_dice(table)
    held = _held(table)
    if not can_hold(now):
        return tuple(Die(face, at in held) for at, face in enumerate(table.last_dice))
    advised = _advised(now)
    return tuple(
        Die(
            face,
            held=at in held,
            advised=advised is not None and at in advised,
            advised_free=advised is not None and at in held - advised,
            command=Command(Verb.FREE if at in held else Verb.HOLD, number=at + 1),
        )
        for at, face in enumerate(table.last_dice)
    )


def moves_of(now: Conversation) -> tuple[Option, ...]:
    if not (table := _persons_table(now)):
        return ()
    if now.awaits_call:
        return (*faces_to_tell(now.theme), *way_back(table))
    game, held, options = table.game, _held(table), []
    if not game.rolls:
        return (Option("roll", Command(Verb.ROLL), recommended=True),)
    if game.rolls < ROLLS and len(held) < DICE:
        # The button throws just what lies loose, whereas a spoken "roll" keeps what the narrator advises.
        verb = Verb.ROLL_ALL if not held else Verb.ROLL_FREE if table.joining else Verb.ROLL
        options.append(Option("roll", Command(verb), recommended=_advised(now) == held))
    advice = standing_advice(now)
    for choice in score_choices(table):
        recommended = advice is not None and advice.move == choice.move
        if choice.aim is None or choice.aim == TEAM:
            options.append(Option("team", choice.command, recommended=recommended))
        else:
            options.append(Option("score", choice.command, choice.aim, worth(game, choice.aim), recommended))
    return (*options, *way_back(table))


def _persons_table(now: Conversation) -> Table | None:
    to_move = now.playing and not now.robots_turn and not isinstance(now.state.awaited, ChildCounts)
    return now.match.table if now.match and to_move else None


def _held(table: Table) -> frozenset[int]:
    """Those that somebody chose to keep. No die goes up on the shelf by itself."""
    return table.set_aside if table.game.rolls < ROLLS else frozenset()


def _advised(now: Conversation) -> frozenset[int] | None:
    """The dice that the narrator's advice keeps, or None when it is not to roll."""
    advice = standing_advice(now)
    return advice.move.kept if advice and isinstance(advice.move, Throw) else None
