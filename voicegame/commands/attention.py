"""Was that meant for me? This is the one policy: the listener and the dialogue both ask here, and decide none of it."""

from enum import Enum, auto

from voicegame.commands import costs
from voicegame.commands.addressing import Addressee, addressee
from voicegame.commands.command import ANSWERS, MOVES, QUESTIONS, REFERENCES, Command, Verb
from voicegame.commands.manner import Manner
from voicegame.commands.moment import Expect, Moment
from voicegame.commands.traits import Mark
from voicegame.language.words import words_of
from voicegame.rules.dice import WILD


class Verdict(Enum):
    ACT = auto()
    ASK = auto()  # "Did you say Hulk?"
    MISS = auto()  # meant for the game, but not understood
    IGNORE = auto()  # talk, or noise


def is_heard(command: Command, moment: Moment) -> bool:
    """Whether these words, spoken now, can be for the game. Children count along, and adults say "no" all the time."""
    verb, asked = command.verb, moment.expect is Expect.YES_NO
    if moment.resting:
        return verb in (Verb.NEW_GAME, Verb.AGAIN, Verb.QUIT)
    if verb in ANSWERS:
        return asked or (verb is Verb.YES and not (moment.paused or moment.robots_turn))
    if moment.paused:
        return verb is Verb.QUIT or command.resumes
    if verb in (Verb.JOIN, Verb.DROP_OUT):  # families say each other's names all the time
        return moment.takes_name or (moment.takes_number and _names_players(command, moment))
    if verb is Verb.NUMBER:
        return moment.expect is Expect.NUMBER or moment.takes_number
    return not (moment.robots_turn and verb in MOVES and verb is not Verb.ROLL)


def attend(
    said: Command | None, manner: Manner, moment: Moment, meant: Command | None = None, allowed: bool = True
) -> Verdict:
    """`said` is None for words that were not understood.

    Only the dialogue knows the rest: what was `meant` by it among the dice, and whether the rules allow that.
    """
    if not manner.spoken:
        return Verdict.ACT if said else Verdict.MISS
    whom = addressee(said, manner, moment)
    if whom is Addressee.PERSON:
        return Verdict.IGNORE
    if said is None or manner.confidence < costs.asking_bar(said, manner, moment):
        for_the_game = manner.meant >= costs.MEANT and not (manner.voice.distant or manner.voice.amid_talk)
        return _miss(manner, moment) if for_the_game else Verdict.IGNORE
    meant = meant or said
    doubtful = is_doubtful(said, manner, moment, meant) or (whom is Addressee.EITHER and meant.verb not in QUESTIONS)
    idle_yes = meant.verb is Verb.YES and moment.expect is not Expect.YES_NO
    if not is_heard(meant, moment) or (idle_yes and (manner.cut_in or doubtful)):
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
    return unsure and addressee(None, manner, moment) is not Addressee.PERSON


def _names_players(command: Command, moment: Moment) -> bool:
    remembered = set(map(words_of, moment.names))
    return len(command.names) > 1 or not remembered.isdisjoint(map(words_of, command.names))


def _miss(manner: Manner, moment: Moment) -> Verdict:
    return Verdict.IGNORE if manner.cut_in or moment.paused or moment.robots_turn or moment.resting else Verdict.MISS
