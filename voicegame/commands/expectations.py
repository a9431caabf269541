"""Which commands the game is waiting for at each moment."""

from voicegame.commands.calls import dice_in
from voicegame.commands.command import MOVES, REFERENCES, Clarity, Command, Verb
from voicegame.commands.moment import Expect, Moment
from voicegame.commands.traits import Changes
from voicegame.rules.dice import WILD

AWAITED = {
    Expect.ROLL: {Verb.ROLL},
    Expect.CHOICE: {Verb.ROLL, Verb.ROLL_ALL, Verb.KEEP, Verb.SCORE, Verb.KEEP_TEAM, Verb.SCORE_TEAM},
    Expect.YES_NO: {Verb.YES, Verb.NO},
    Expect.NUMBER: {Verb.NUMBER},
    Expect.DICE: {Verb.ROLLED, Verb.CORRECTION, Verb.SCORE, Verb.SCORE_TEAM},
}
_ROLLS = (Verb.ROLL, Verb.ROLL_ALL, Verb.REROLL)
_FORBIDDEN, _YAHTZEE_SHOWS = 1.0, -2.5
_OWN_WORDS = -1.5  # small children put things their own way far more often than the fit's recordings do


def is_vague(command: Command) -> bool:
    return command.verb in (Verb.KEEP, Verb.SCORE) and not command.picks


def is_incomplete(command: Command, moment: Moment) -> bool:
    """More is likely to follow: "keep", or three of five dice."""
    if command.verb is Verb.ROLLED:
        return len(dice_in(command.picks)) < moment.dice_wanted
    return is_vague(command)


def is_awaited(command: Command, moment: Moment) -> bool:
    verb = command.verb
    if command.resumes:
        return moment.paused
    if verb.changes is Changes.NAMES and verb is not Verb.NAME_SEAT and command.names:
        return moment.takes_name or moment.takes_number or moment.expect is Expect.NUMBER
    if verb in REFERENCES:
        return Verb.KEEP in AWAITED[moment.expect]
    if verb in (Verb.ROLLED, Verb.CORRECTION):
        return moment.real_dice
    if verb is Verb.COUNT:
        return bool(moment.counting)
    if verb is Verb.NUMBER:
        return moment.takes_number or moment.expect is Expect.NUMBER
    return verb in AWAITED[moment.expect] and not is_vague(command)


def is_out_of_turn(command: Command, moment: Moment) -> bool:
    """It belongs to another moment: a keep before the roll, or "resume" with no pause."""
    if command.verb is Verb.RESUME:
        return not moment.paused
    of_a_choice = command.verb in MOVES - {Verb.ROLL} or command.verb in REFERENCES - {Verb.ME, Verb.AGAIN}
    return of_a_choice and moment.expect not in (Expect.CHOICE, Expect.DICE)


def handicap(command: Command, moment: Moment) -> float:
    """The logarithm of the odds against it, by what no recording shows to the fit: the table, and who sits at it."""
    if command.verb is Verb.YAHTZEE and moment.five_alike:
        return _YAHTZEE_SHOWS
    return _FORBIDDEN * _is_forbidden(command, moment) + _OWN_WORDS * (command.clarity is Clarity.GUESSED)


def _is_forbidden(command: Command, moment: Moment) -> bool:
    """The rules would refuse it. It must still be heard, but an allowed command that sounds like it is the likelier."""
    if command.verb in (Verb.KEEP, Verb.SCORE):
        return not all(pick.face in moment.likely_heroes or pick.count for pick in command.picks if pick.face != WILD)
    return moment.last_roll and command.verb in _ROLLS
