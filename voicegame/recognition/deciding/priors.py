"""How readily a command is believed at each moment of the game. The figures are natural logarithms of odds."""

from voicegame.commands.command import Command, Verb
from voicegame.commands.moment import Expect, Moment
from voicegame.commands.notation import plain_verb
from voicegame.recognition.recognizers.grammars import AWAITED

# How far a command's best reading may lag behind that of talk, and still be obeyed. The model fits children badly,
# so their "one" is read as "wow", with "one" far behind; but right after a question, "wow" is the less likely word.
_ANSWER = 7.0
_NAME = 6.0
_MOVE = 5.0
_FIRST_ROLL = 4.0
_REQUEST = 3.0
_SHORT_REQUEST = 2.0
_SETTING = 1.0
_OUT_OF_TURN = -0.5
_LOOSE_WORD = -1.0  # "go", "again"

# Which of two commands is the likelier.
_AWAITED = 2.0
_LIKELY_HERO = 1.0
_FORBIDDEN = -1.0
_TEAM = -1.5
_COUNTED = -2.0  # "want Hulk" and "go for Hulk" sound like "one Hulk" and "four Hulk"
_VAGUE = -2.0

QUESTIONS = {Verb.REPEAT, Verb.DICE, Verb.SCORES, Verb.TURN, Verb.HINT, Verb.HELP, Verb.RULES, Verb.CARD, Verb.SPACES}
_REQUESTS = QUESTIONS - {Verb.RULES} | {Verb.UNDO, Verb.PAUSE, Verb.QUIT, Verb.ROLL_ALL, Verb.SCORE_TEAM}


def is_vague(command: Command) -> bool:
    return command.verb in (Verb.KEEP, Verb.SCORE) and not command.picks


def is_awaited(command: Command, moment: Moment) -> bool:
    if command.verb is Verb.RESUME:
        return moment.paused
    return command.verb in AWAITED[moment.expect] and not is_vague(command)


def likelihood(command: Command, moment: Moment) -> float:
    odds = _AWAITED * (command.verb in AWAITED[moment.expect]) + _VAGUE * is_vague(command)
    if command.picks and moment.expect is Expect.CHOICE:
        odds += _LIKELY_HERO if all(pick.face in moment.likely_heroes for pick in command.picks) else _FORBIDDEN
    if any(pick.count for pick in command.picks):
        odds += _COUNTED * (2 if command.bare else 1)
    if moment.last_roll and command.verb in (Verb.ROLL, Verb.ROLL_ALL, Verb.REROLL):
        odds += _FORBIDDEN
    return odds + _TEAM * (command.verb is Verb.KEEP_TEAM)


def benefit_of_doubt(command: Command, text: str, moment: Moment) -> float:
    words = len(text.split())
    if command.verb is Verb.ROLL and words == 1 and text != plain_verb(Verb.ROLL):
        return _LOOSE_WORD
    if command.verb is Verb.RESUME:
        return _FIRST_ROLL if moment.paused else _OUT_OF_TURN
    if is_awaited(command, moment):
        if moment.expect is not Expect.CHOICE:
            return _FIRST_ROLL if moment.expect is Expect.ROLL else _ANSWER
        if command.bare:
            return _NAME if words == 1 else _REQUEST
        if command.picks:
            return _MOVE
        return _REQUEST if words > 1 else _SHORT_REQUEST
    offered = moment.expect in (Expect.CHOICE, Expect.YES_NO) and not command.bare
    if command.verb in _REQUESTS or (offered and (command.picks or command.verb is Verb.ROLL)):
        return _REQUEST if words > 1 else _SHORT_REQUEST
    return _OUT_OF_TURN if command.verb in (Verb.YES, Verb.ROLL, Verb.KEEP, Verb.SCORE) else _SETTING
