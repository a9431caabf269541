"""Whether words ask for another move in place of the last one, and for which."""

from collections.abc import Callable
from dataclasses import replace

from voicegame.commands.command import MOVES, Command, Hindsight, Pick, Verb
from voicegame.commands.topics import Feeling
from voicegame.dialogue.conversation import Conversation, LastMove
from voicegame.dialogue.real_dice.scoring import as_told
from voicegame.dialogue.repair.last_move import move_to_mend
from voicegame.dialogue.reply import Reply
from voicegame.dialogue.states import MoveOffer, PlayAgain, Playing, RepairOffer, YesOrNo
from voicegame.dialogue.turns.undoing import take_back_move
from voicegame.dialogue.understanding.meaning import Meaning, perhaps
from voicegame.dialogue.understanding.obvious import points
from voicegame.rules.game import ROLLS
from voicegame.rules.moves import Forbidden, Move, Score, require_legal
from voicegame.table.intent import Unclear, intent
from voicegame.table.match import Table

Interpret = Callable[[Conversation, Command], Meaning]
UNDO = Command(Verb.UNDO)
_UNLUCKY = Meaning(Command(Verb.FEEL, topic=Feeling.UNLUCKY))
_SCORES = (Verb.SCORE, Verb.SCORE_TEAM)


def as_repair(now: Conversation, command: Command, interpret: Interpret) -> Meaning | None:
    """None if the words are to be taken as they stand. `interpret` says what a command means at any moment."""
    if command.verb is Verb.CORRECTION:
        return _rescored(now, command, interpret)
    if command.hindsight is Hindsight.NONE:
        return None
    if command.verb is Verb.HEADCOUNT:
        return _recounted(now, command.number) if now.moment.begun else None
    last, regrets = move_to_mend(now), command.hindsight is Hindsight.REGRETS
    plain = replace(command, hindsight=Hindsight.NONE)
    if last and (regrets or not _answers_something_else(now)) and (mended := _mended(now, last, command, interpret)):
        return mended
    if not regrets:
        return None
    move = interpret(now, plain).command
    wanted_all_along = last is not None and last.before.game.rolls > 0 and not _is_filled(now)
    if now.match and now.match.table.game.rolls and _move(now.match.table, move) and not wanted_all_along:
        return perhaps(move)
    return _UNLUCKY


def agrees_to_repair(now: Conversation, command: Command) -> bool:
    """Asked about a repair, a child says the move again."""
    asked = now.state.awaited
    if not isinstance(asked, RepairOffer) or command.verb not in MOVES:
        return False
    return command.means(asked.command) or (command.bare and command.picks == asked.command.picks)


def _mended(now: Conversation, last: LastMove, command: Command, interpret: Interpret) -> Meaning | None:
    if _is_filled(now) or not (last.before.game.rolls or last.made.verb is not Verb.ROLL):
        return None  # a turn's first roll was no choice
    made, heroes = _move(last.before, last.made), {pick.face for pick in last.made.picks}
    if command.verb is Verb.AVOID:
        others = tuple(pick for pick in command.picks if pick.face not in heroes)
        if not others:  # "no, not Hulk"
            return perhaps(UNDO)
        if others == command.picks and command.hindsight is not Hindsight.NAMES:
            return None
        command = replace(command, verb=Verb.KEEP, picks=others, bare=True)  # "not Hulk, Storm"
    if command.verb is Verb.OTHER_ONE:
        passed_over = [choice for choice in last.offered if _move(last.before, choice) != made]
        if len(passed_over) != 1:
            return perhaps(UNDO)
        command = replace(passed_over[0], hindsight=command.hindsight)
    meant = interpret(_rewound(now, last), _as_the_same_kind(command, last.made)).command
    move = _move(last.before, meant)
    if meant.verb not in MOVES or not (move or (last.before.cup and as_told(last.before, meant))):
        return None
    if (move and move == made) or meant.means(last.made):
        return None
    if command.hindsight is Hindsight.OBJECTS and now.match and _scores_more(now.match.table, last.before, meant):
        return None
    return Meaning(meant, sure=False, question=RepairOffer(meant))


def _rescored(now: Conversation, command: Command, interpret: Interpret) -> Meaning | None:
    """With real dice, "no, Storm" is about the last score when there is no call left for it to correct."""
    cup, last = now.match and now.match.table.cup, move_to_mend(now)
    if not (now.match and cup and last) or cup.called or cup.last_call or len(command.picks) != 1:
        return None
    was, game = last.before.game, now.match.table.game
    if (was.tokens_of(was.player), was.teams_of(was.player)) == (game.tokens_of(was.player), game.teams_of(was.player)):
        return None
    return _mended(now, last, Command(Verb.SCORE, command.picks, hindsight=Hindsight.REGRETS), interpret)


def _recounted(now: Conversation, number: int | None) -> Meaning:
    """Once the game has begun, "no, three" can only be about a score that the family told."""
    cup = now.match.table.cup if now.match else None
    if not (move_to_mend(now) and cup and cup.quick and cup.last_call):
        return _UNLUCKY
    score = Command(Verb.SCORE, (Pick(cup.last_call[0], number),))
    return Meaning(score, sure=False, question=RepairOffer(score))


def _as_the_same_kind(command: Command, made: Command) -> Command:
    """After "score Hulk", "no, Storm" is a score too."""
    if command.bare and len(command.picks) == 1 and made.verb in (*_SCORES, Verb.ROLLED):
        return Command(Verb.SCORE, (Pick(command.picks[0].face, alike=command.picks[0].alike),))
    if command.bare:
        return Command(Verb.REROLL if made.verb is Verb.REROLL else Verb.KEEP, command.picks)
    return replace(command, hindsight=Hindsight.NONE)


def _rewound(now: Conversation, last: LastMove) -> Conversation:
    scratch = Reply(now)
    take_back_move(scratch)
    return replace(scratch.conversation, offered=last.offered)


def _answers_something_else(now: Conversation) -> bool:
    """ "No" may answer a question, and "I said..." may follow a miss."""
    asked = now.state.awaited
    about_the_move = isinstance(asked, RepairOffer | PlayAgain | Playing) or asked == MoveOffer(UNDO)
    return (isinstance(asked, YesOrNo) and not about_the_move) or bool(now.trouble.misses or now.trouble.doubts)


def _is_filled(now: Conversation) -> bool:
    """With real dice a keep throws nothing, so another keep simply takes its place."""
    return bool(now.match and (cup := now.match.table.cup) and cup.filled)


def _scores_more(table: Table, before: Table, command: Command) -> bool:
    """Nobody goes back for a score that the new dice have bettered, or that is as good and is now due."""
    move = _move(table, command)
    same_turn = table.game.player == before.game.player and table.game.rolls > before.game.rolls
    if not (same_turn and isinstance(move, Score)):
        return False
    return points(table.game, move.target) + (table.game.rolls == ROLLS) > points(before.game, move.target)


def _move(table: Table, command: Command) -> Move | None:
    if command.verb not in MOVES:
        return None
    try:
        require_legal(table.game, move := intent(table, command).move)
    except (Forbidden, Unclear):
        return None
    return move
