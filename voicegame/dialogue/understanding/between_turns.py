"""The same pointing words while no dice are on the table: before a roll, at a question, and after the end."""

from voicegame.commands.command import Clarity, Command, Pick, Verb
from voicegame.commands.moment import Expect
from voicegame.commands.topics import Feeling, Topic
from voicegame.dialogue.conversation import Conversation
from voicegame.dialogue.facts.understanding import Comment
from voicegame.dialogue.states import MoveOffer, PlayAgain, Resting
from voicegame.dialogue.understanding.meaning import Meaning, perhaps
from voicegame.rules.dice import DICE
from voicegame.rules.scoring import TEAM
from voicegame.table.advice import ROLL

YES, NO = Command(Verb.YES), Command(Verb.NO)
_AT_PLAY_AGAIN = {Verb.AGAIN: YES, Verb.ME: YES, Verb.NEW_GAME: YES, Verb.RESUME: YES, Verb.DONE: NO, Verb.QUIT: NO}
_AT_ANY_QUESTION = {Verb.THAT_ONE: YES}
_WITHOUT_DICE = {
    Verb.DONE: Command(Verb.TURN),
    Verb.GOT: Command(Verb.FEEL, topic=Feeling.PROUD),
    Verb.LIKE: Command(Verb.FEEL, topic=Feeling.HOPEFUL),
    Verb.WANT: Command(Verb.FEEL, topic=Feeling.HOPEFUL),
    Verb.AVOID: Command(Verb.FEEL, topic=Feeling.HOPEFUL),
    Verb.YAHTZEE: Command(Verb.EXPLAIN, topic=Topic.YAHTZEE),
}


def as_yes_or_no(now: Conversation, command: Command) -> Command | None:
    if isinstance(now.state.top, Resting) and command.verb is Verb.AGAIN:
        return Command(Verb.NEW_GAME)
    if now.expect is not Expect.YES_NO or now.paused:
        return None
    if command.verb is Verb.ME and now.state.awaited == MoveOffer(ROLL):  # "Are you ready?" "Me!"
        return YES
    at_end = isinstance(now.state.awaited, PlayAgain)
    return (_AT_PLAY_AGAIN if at_end else _AT_ANY_QUESTION).get(command.verb)


def resolve_without_dice(now: Conversation, command: Command) -> Meaning:
    if command.verb is Verb.YAHTZEE and now.awaits_call and now.match:
        aim = now.match.table.aim
        if aim is not None and aim != TEAM:  # the family's own dice came up five of what was kept
            return perhaps(Command(Verb.SCORE, (Pick(aim, DICE),)))
        return Meaning(_WITHOUT_DICE[Verb.GOT])
    if command.verb in _WITHOUT_DICE:
        return Meaning(_WITHOUT_DICE[command.verb])
    if command.verb not in (Verb.AGAIN, Verb.ME, Verb.YOU_CHOOSE):
        return perhaps(ROLL) if now.playing else Meaning(Command(Verb.REPEAT))
    return first_roll(now, command)


def first_roll(now: Conversation, command: Command) -> Meaning:
    if _turn_has_passed(now):
        return perhaps(ROLL, Comment.NEXT_TURN)
    return Meaning(ROLL, sure=command.clarity is not Clarity.GUESSED or not now.playing)


def _turn_has_passed(now: Conversation) -> bool:
    """Whether the last person to move was somebody else, who may be the one still shouting."""
    if not (now.match and now.playing and now.match.moves) or now.robots_turn:
        return False
    return now.match.moves[-1].game.player != now.match.table.game.player
