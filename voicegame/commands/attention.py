"""Was that meant for me? This is the one policy, which both the listener and the dialogue ask."""

from enum import Enum, auto

from voicegame.commands import costs
from voicegame.commands.addressing import Addressee, addressee
from voicegame.commands.calls import dice_in
from voicegame.commands.command import ANSWERS, MOVES, QUESTIONS, REFERENCES, Clarity, Command, Hindsight, Verb
from voicegame.commands.manner import Manner
from voicegame.commands.moment import Expect, Moment
from voicegame.commands.traits import Mark
from voicegame.language.words import words_of
from voicegame.rules.dice import WILD

_BEFORE_ANY_NEWS = 1.6  # seconds from a move's last word, in which the game has only begun to answer
_NOT_TWICE = MOVES | ANSWERS | REFERENCES | {Verb.NUMBER, Verb.ROLLED, Verb.SKIP}  # "louder, louder" is meant twice
_PIECE_OF_A_CALL = 2  # dice: "two Hulks ... two Hulks" may be four
_WISHES_TO_PLAY = {Verb.ME, Verb.AGAIN}


class Verdict(Enum):
    ACT = auto()
    ASK = auto()  # "Did you say Hulk?"
    MISS = auto()  # meant for the game, but not understood
    IGNORE = auto()  # talk, or noise


def is_heard(command: Command, moment: Moment) -> bool:
    """Whether these words, spoken now, can be for the game. Children count along, and adults say "no" all the time."""
    verb, asked = command.verb, moment.expect is Expect.YES_NO
    if moment.resting:
        return verb in (Verb.NEW_GAME, Verb.AGAIN, Verb.MORE_GAMES, Verb.QUIT)
    if verb in ANSWERS:
        return asked or (verb is Verb.YES and not (moment.paused or moment.robots_turn))
    if moment.paused:
        return verb is Verb.QUIT or command.resumes or (moment.on_hold and _would_play(command))
    if verb is Verb.HEADCOUNT and command.hindsight is Hindsight.OBJECTS:  # "no, two" may be about anything
        return not moment.begun or moment.real_dice
    if verb in (Verb.JOIN, Verb.DROP_OUT):  # families say each other's names all the time
        return moment.takes_name or (moment.takes_number and _names_players(command, moment))
    if verb is Verb.COUNT:
        return bool(moment.counting)
    if verb is Verb.NUMBER:
        return moment.expect is Expect.NUMBER or moment.takes_number
    out_of_turn = moment.robots_turn and verb in MOVES and verb is not Verb.ROLL
    return not out_of_turn or command.hindsight is not Hindsight.NONE


def attend(
    said: Command | None, manner: Manner, moment: Moment, meant: Command | None = None, allowed: bool = True
) -> Verdict:
    """`said` is None for words that were not understood.

    Only the dialogue knows the rest: what was `meant` by it among the dice, and whether the rules allow that.
    """
    if not manner.spoken:
        return Verdict.ACT if said else Verdict.MISS
    whom = addressee(said, manner, moment)
    if whom is Addressee.PERSON or (said and _is_said_twice(said, manner, moment)):
        return Verdict.IGNORE
    if said is None or manner.confidence < costs.asking_bar(said, manner, moment):
        for_the_game = manner.meant >= costs.MEANT and not (manner.voice.distant or manner.voice.amid_talk)
        return _miss(manner, moment) if for_the_game else Verdict.IGNORE
    meant = meant or said
    doubtful = is_doubtful(said, manner, moment, meant) or (whom is Addressee.EITHER and meant.verb not in QUESTIONS)
    idle_yes = meant.verb is Verb.YES and moment.expect is not Expect.YES_NO
    heard = is_heard(said if moment.paused or said.hindsight is not Hindsight.NONE else meant, moment)
    if not heard or (idle_yes and (manner.cut_in or doubtful)):
        return Verdict.IGNORE
    if not (doubtful or (manner.cut_in and meant.bare)):  # children shout names as the dice are read
        return Verdict.ACT
    if Mark.CHAT in meant.verb.marks:
        return Verdict.IGNORE
    only_wild = meant.bare and all(pick.face == WILD for pick in meant.picks)
    if allowed and not (meant.verb in ANSWERS or moment.robots_turn or only_wild):
        return Verdict.ASK
    return _miss(manner, moment)


def is_doubtful(said: Command, manner: Manner, moment: Moment, meant: Command | None = None) -> bool:
    if said.verb in REFERENCES and meant and meant.verb in QUESTIONS:  # "only two!": a doubt matters only for a move
        return manner.over_screen_reader
    return manner.confidence < costs.acting_bar(said, manner, moment)


def may_be_a_try(said: Command | None, manner: Manner, moment: Moment) -> bool:
    """Of words that were ignored: whether they may well have been a try at a command."""
    drowned = manner.cut_in or manner.voice.distant or manner.voice.blends_in
    unsure = said is None and costs.ATTEMPT <= manner.confidence < costs.CERTAIN and not drowned
    return unsure and not is_for_a_person(None, manner, moment)


def is_for_a_person(said: Command | None, manner: Manner, moment: Moment) -> bool:
    return addressee(said, manner, moment) is Addressee.PERSON


def _would_play(command: Command) -> bool:
    """A move in so many words, a wish to play, "Leo is back", or the word that makes a true pause."""
    if command.verb in MOVES | {Verb.ROLLED}:
        return command.clarity is not Clarity.GUESSED or command.verb is Verb.ROLL
    clear = command.clarity is Clarity.CLEAR
    return command.verb in _WISHES_TO_PLAY or (command.verb in (Verb.PAUSE, Verb.COME_BACK) and clear)


def _is_said_twice(said: Command, manner: Manner, moment: Moment) -> bool:
    """The same move again, or its hero's name, by anybody who can't yet have heard what came of it."""
    earlier = manner.earlier
    at_once = earlier.obeyed if earlier and earlier.gap < _BEFORE_ANY_NEWS else None
    first = at_once or (moment.last_move if manner.before_news else None)
    if first is None or first.verb not in _NOT_TWICE:
        return False
    if first.verb is Verb.ROLLED and len(dice_in(first.picks)) <= _PIECE_OF_A_CALL:
        return False
    same_hero = said.bare and said.picks == first.picks
    return said.means(first) or same_hero or {said.verb, first.verb} <= _WISHES_TO_PLAY | {Verb.ROLL}


def _names_players(command: Command, moment: Moment) -> bool:
    remembered = set(map(words_of, moment.names))
    return len(command.names) > 1 or not remembered.isdisjoint(map(words_of, command.names))


def _miss(manner: Manner, moment: Moment) -> Verdict:
    return Verdict.IGNORE if manner.cut_in or moment.paused or moment.robots_turn or moment.resting else Verdict.MISS
