"""From the command that words were parsed to, to the one that was meant, and whether to ask about it first."""

from dataclasses import replace

from voicegame.commands.command import MOVES, REFERENCES, Clarity, Command, Pick, Verb
from voicegame.commands.moment import Expect
from voicegame.commands.topics import Feeling
from voicegame.dialogue.conversation import Conversation
from voicegame.dialogue.real_dice.misreadings import with_own_dice
from voicegame.dialogue.repair.corrections import agrees_to_repair, as_repair
from voicegame.dialogue.states import MoveOffer, WhichToScore
from voicegame.dialogue.understanding.between_turns import as_yes_or_no, first_roll, resolve_without_dice
from voicegame.dialogue.understanding.loose_moves import spoken_move, with_looks_settled
from voicegame.dialogue.understanding.losses import loss
from voicegame.dialogue.understanding.meaning import Meaning, perhaps
from voicegame.dialogue.understanding.people import about_people
from voicegame.dialogue.understanding.references import resolve
from voicegame.dialogue.understanding.turn import Turn
from voicegame.family.personal import wants_less_talking


def interpret(now: Conversation, command: Command, spoken: bool) -> Meaning:
    if spoken and agrees_to_repair(now, command):
        return Meaning(Command(Verb.YES))
    meaning = as_repair(now, command, lambda then, meant: _meaning(then, meant, spoken=True))
    meaning = meaning or _at_the_table(now, command, spoken) or _meaning(now, command, spoken)
    if spoken and now.paused and meaning.command.verb in MOVES and command.clarity is not Clarity.CLEAR:
        meaning = replace(meaning, sure=False)
    return replace(meaning, reference=command) if command.verb in REFERENCES else meaning


def _at_the_table(now: Conversation, command: Command, spoken: bool) -> Meaning | None:
    """What does not depend on the dice. None of it holds for a typed plain form, or a tap."""
    loose = command.clarity is not Clarity.CLEAR
    if not (spoken or loose):
        return None
    if now.state.on_hold and (command.verb in (Verb.ME, Verb.AGAIN) or (command.verb is Verb.ROLL and loose)):
        return Meaning(Command(Verb.RESUME))
    if now.state.on_hold and command.verb is Verb.COME_BACK and not (now.match and now.match.table.game.left):
        return Meaning(Command(Verb.RESUME))
    if command.topic is Feeling.ROBBED and now.match and now.match.moves:
        return Meaning(Command(Verb.UNDO), sure=False, reference=command)
    return about_people(now, command) or with_own_dice(now, command)


def _meaning(now: Conversation, command: Command, spoken: bool) -> Meaning:
    """A typed plain form, and a tap, mean just what they say."""
    plain = command.verb not in REFERENCES and (command.clarity is Clarity.CLEAR or _is_plain_name(command))
    if command.resumes and (now.paused or not (now.match and now.match.table.game.left)):
        command = replace(command, verb=Verb.RESUME)
    if short := _short_answer(now, command):
        return Meaning(short)
    if plain and not spoken:
        return Meaning(_as_answer(now, _settled(now, command)))
    if answer := as_yes_or_no(now, command):
        return Meaning(answer)
    if command.verb is Verb.UNDO:
        typed = not spoken and command.clarity is Clarity.LOOSE
        return Meaning(command, sure=command.clarity is Clarity.CLEAR or typed or _was_asked(now, command))
    if not _has_dice(now) and command.verb in (Verb.ROLL, Verb.ROLL_ALL) and not plain:
        return first_roll(now, command)
    if not _has_dice(now):
        return resolve_without_dice(now, command) if command.verb in REFERENCES else Meaning(_settled(now, command))
    if command.verb is Verb.RESUME and not now.paused:  # "keep going"
        return _weighed(Turn(now), perhaps(Command(Verb.ROLL)), clear=False)
    command = _settled(now, command)
    return _in_a_turn(now, command) if command.verb in MOVES | REFERENCES else Meaning(command)


def _short_answer(now: Conversation, command: Command) -> Command | None:
    """With less talking the narrator invites just "score", for the score that it has offered."""
    if command != Command(Verb.SCORE) or command.clarity is Clarity.GUESSED or not (now.match and _has_dice(now)):
        return None
    brief = wants_less_talking(now.settings, now.match.lineup, now.match.table.game.player)
    return Turn(now).offered_score() if brief else None


def _in_a_turn(now: Conversation, command: Command) -> Meaning:
    turn, clear = Turn(now), command.clarity is Clarity.CLEAR
    named = _is_plain_name(command) and now.expect is Expect.CHOICE and command.picks[0].count is None
    if (clear or named) and turn.invites(_as_answer(now, command)):  # what the narrator invites is not asked about
        return Meaning(_as_answer(now, command))
    meaning = resolve(turn, command) if command.verb in REFERENCES else spoken_move(turn, _as_answer(now, command))
    if meaning.command.verb not in MOVES:
        return meaning
    # "Roll" alone names no dice, so it is as loose as a cheer.
    if clear and command.verb is not Verb.ROLL and meaning.command == command:
        return meaning
    return _weighed(turn, replace(meaning, sure=meaning.sure and command.clarity is not Clarity.GUESSED), clear)


def _weighed(turn: Turn, meaning: Meaning, clear: bool) -> Meaning:
    lost = loss(turn.table, meaning.command, clear)
    return perhaps(meaning.command, lost) if lost else meaning


def _is_plain_name(command: Command) -> bool:
    return command.bare and command.clarity is not Clarity.GUESSED


def _has_dice(now: Conversation) -> bool:
    return bool(now.match and now.playing and now.match.table.game.rolls and not (now.robots_turn or now.awaits_call))


def _was_asked(now: Conversation, command: Command) -> bool:
    return isinstance(asked := now.state.awaited, MoveOffer) and asked.command.means(command)


def _settled(now: Conversation, command: Command) -> Command:
    if not any(pick.alike for pick in command.picks):
        return command
    if _has_dice(now):
        return with_looks_settled(Turn(now), command)
    return replace(command, picks=tuple(Pick(pick.face, pick.count) for pick in command.picks))


def _as_answer(now: Conversation, command: Command) -> Command:
    """After "pick one to score", a name alone is a score."""
    scoring = any(isinstance(aside, WhichToScore) for aside in now.state.asides)
    return replace(command, verb=Verb.SCORE) if command.bare and scoring else command
