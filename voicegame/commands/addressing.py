"""Whom words are said to: by their grammar, by the voice, and by what that voice said just before.

The rules are in wordings/addressing.toml.
"""

from enum import Enum, auto
from functools import cache, lru_cache

from voicegame.commands.command import ANSWERS, MOVES, QUESTIONS, REFERENCES, Clarity, Command, Verb
from voicegame.commands.guessing import spelled_out
from voicegame.commands.manner import Manner
from voicegame.commands.moment import Expect, Moment
from voicegame.commands.names import SEAT_MARK, Seats
from voicegame.commands.wordings import PLAYER_SLOT
from voicegame.language.patterns import Pattern
from voicegame.language.wordings import wording_tables
from voicegame.language.words import words_of

_CHILD, _GROWN_UP = 0.25, 0.75  # chances that a voice is a grown-up's; between them it tells nothing
_A_BREATH, _A_LONG_BREATH = 1.2, 1.5  # seconds within one sentence, and within one that was left open
_SAME_VOICE = 0.6
_WORDS_OF_AN_ANSWER = 2
_WORDS_OF_A_SENTENCE = 3
_MOST_WORDS = 40


class Addressee(Enum):
    GAME = auto()
    EITHER = auto()
    PERSON = auto()


def addressee(said: Command | None, manner: Manner, moment: Moment) -> Addressee:
    found = _by_grammar(said, manner, moment)
    child, grown_up = manner.voice.grown_up < _CHILD, manner.voice.grown_up > _GROWN_UP
    helping = is_helping(manner)
    if found is Addressee.EITHER:
        return Addressee.GAME if child else Addressee.PERSON if helping else found
    if found is Addressee.PERSON or said is None or said.verb in QUESTIONS | ANSWERS:
        return found
    # A grown-up who plays for a child gives a whole command, and gives it by itself.
    ends_a_sentence = _lead_in(manner) and (grown_up or _runs_on(manner))
    aside = ends_a_sentence or (helping and said.verb in MOVES | REFERENCES and said.clarity is not Clarity.CLEAR)
    return Addressee.EITHER if aside else found


def is_helping(manner: Manner) -> bool:
    """A grown-up speaks, on a child's turn."""
    return manner.voice.grown_up > _GROWN_UP and manner.voice.childs_turn


def _by_grammar(said: Command | None, manner: Manner, moment: Moment) -> Addressee:
    listed = said is not None and said.clarity is not Clarity.GUESSED
    may_be_a_hero = listed and said is not None and bool(said.picks)  # the family may be on the dice
    names = () if moment.takes_name or moment.takes_number or may_be_a_hero else _players(moment)
    own, whole = (_frame(words, names) for words in (manner.words, f"{_lead_in(manner)} {manner.words}"))
    if whole in ("person", "telling") and whole != own and not (listed and said and said.verb in QUESTIONS):
        return Addressee.PERSON
    match own:
        case "telling":
            parrot = said is not None and (_was_invited(said, moment) or manner.voice.grown_up < _CHILD)
            return Addressee.EITHER if parrot else Addressee.PERSON
        case "person":
            return Addressee.PERSON
        case "guess" if not listed:
            return Addressee.PERSON
        case "guess" if len(words_of(manner.words)) > _WORDS_OF_AN_ANSWER:  # the two recognizers are at odds
            return Addressee.EITHER
        case "either":
            return Addressee.EITHER
    return Addressee.GAME


def _was_invited(said: Command, moment: Moment) -> bool:
    """Whether the narrator has just said 'Say "roll"'. Between two choices it only names them."""
    if said.verb is Verb.ROLL and moment.expect is Expect.ROLL:
        return True
    invited = moment.invited
    return invited is not None and (said.verb is invited.verb or said.bare) and said.picks in ((), invited.picks)


def _lead_in(manner: Manner) -> str:
    """The start of the sentence, if these words only end it."""
    earlier = manner.earlier
    if not earlier or not (_runs_on(manner) or (earlier.gap <= _A_BREATH and earlier.same_voice >= _SAME_VOICE)):
        return ""
    words = words_of(earlier.words)
    framed = _frame(f"{earlier.words} {manner.words}", ()) != _frame(manner.words, ())
    return earlier.words if framed or len(words) >= _WORDS_OF_A_SENTENCE else ""


def _runs_on(manner: Manner) -> bool:
    return bool(manner.earlier and manner.earlier.left_open and manner.earlier.gap <= _A_LONG_BREATH)


def _players(moment: Moment) -> tuple[str, ...]:
    """Those who can be called by name. A colour is also how a hero looks."""
    return tuple(name for name in moment.seats if name.casefold() not in moment.colours)


@lru_cache(64)
def _frame(text: str, players: tuple[str, ...]) -> str:
    words = spelled_out(Seats(players, colours=("",)).marked(words_of(text)[:_MOST_WORDS]))
    return next((kind for kind, pattern in _rules() if pattern.find(words) is not None), "game")


@cache
def _rules() -> list[tuple[str, Pattern]]:
    tables = wording_tables()
    parts, slots = tables["key_words"]["parts"] | tables["addressing"]["parts"], {PLAYER_SLOT: rf"{SEAT_MARK}\d"}
    return [(kind, Pattern("|".join(templates), parts, slots)) for kind, *templates in tables["addressing"]["rules"]]
