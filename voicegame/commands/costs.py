"""How confident the game must be. The dearer a mistake, the higher the bar."""

from voicegame.commands.command import ANSWERS, REFERENCES, Clarity, Command, Verb
from voicegame.commands.expectations import is_awaited
from voicegame.commands.manner import Manner
from voicegame.commands.moment import Expect, Moment
from voicegame.commands.traits import Cost

_BARS = {Cost.NONE: 0.45, Cost.ORDINARY: 0.65, Cost.DEAR: 0.75, Cost.GRAVE: 0.75}
_HARMLESS = 0.25  # a question in a child's own words: it changes nothing, and they would not know how else to put it
_NO_DOUBT, _NEVER = 1.0, 1.1  # no sound leaves the words in no doubt at all

_ASK_NUMBER, _ASK_AWAITED, _ASK = 0.12, 0.2, 0.45  # below its bar but above this, the game asks
_DISTANT = 0.85

MEANT = 0.45  # the chance of any command at all, from which the game owns up to a miss
ATTEMPT = 0.06  # above this it was perhaps a try, though not worth a question
CERTAIN = 0.97  # listening again would not change it


def cost_of(command: Command, moment: Moment) -> Cost:
    """Of obeying it by mistake, just now."""
    verb = command.verb
    if (verb is Verb.ROLL and moment.expect is Expect.ROLL) or (verb is Verb.NUMBER and moment.counting):
        return Cost.NONE  # it was due anyway
    if verb is Verb.NUMBER:
        return Cost.DEAR  # it chooses how many play, and any short word sounds like one
    if (verb is Verb.KEEP and moment.last_roll) or (verb in ANSWERS and moment.grave):
        return Cost.DEAR
    return verb.cost


def acting_bar(command: Command, manner: Manner, moment: Moment) -> float:
    """The confidence at which the game acts without asking."""
    cost = cost_of(command, moment)
    if manner.over_screen_reader or manner.impaired:
        return _NEVER
    if command.clarity is Clarity.GUESSED and command.verb is not Verb.PAUSE:
        if cost is not Cost.NONE:
            return _NEVER if cost is Cost.GRAVE else _NO_DOUBT
        if _is_loose_question(command) and not manner.voice.damaged:
            return _HARMLESS
    return _BARS[max(cost, Cost.DEAR) if manner.voice.damaged or manner.voice.amid_talk else cost]


def asking_bar(command: Command, manner: Manner, moment: Moment) -> float:
    """A question about a move that was due hardly interrupts, and a child who needs a break must not be missed."""
    if manner.voice.blends_in:
        return CERTAIN
    if manner.voice.distant:
        return _DISTANT
    if command.verb is Verb.NUMBER and moment.expect is Expect.NUMBER:
        return _ASK_NUMBER
    if _is_loose_question(command):
        return _HARMLESS
    due = is_awaited(command, moment) and command.verb not in REFERENCES and command.clarity is not Clarity.GUESSED
    return _ASK_AWAITED if due or command.verb is Verb.PAUSE else _ASK


def _is_loose_question(command: Command) -> bool:
    return command.verb.cost is Cost.NONE and command.clarity is Clarity.GUESSED
