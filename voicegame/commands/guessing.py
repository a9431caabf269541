"""Guesses at a sentence that is none of the wordings, from its key words. The rules are in wordings/key_words.toml."""

from dataclasses import replace
from functools import cache

from voicegame.commands.command import QUESTIONS, Clarity, Command, Pick, Verb
from voicegame.commands.familiarity import strange_words
from voicegame.commands.moment import Expect
from voicegame.commands.names import HERO_MARK, SEAT_MARK, faces_in, seat_in
from voicegame.commands.picks import PickReader
from voicegame.commands.slots import filled
from voicegame.commands.wordings import HEROES_SLOT, NUMBER_SLOT, PLAYER_SLOT, named_command
from voicegame.language.first_names import first_names
from voicegame.language.listening_for import FIRST_PERSON
from voicegame.language.patterns import Pattern
from voicegame.language.templates import Words, expand
from voicegame.language.wordings import wording_tables
from voicegame.language.words import NUMBER_WORDS, Phrases, number_in
from voicegame.rules.dice import DICE, WILD

MOST_WORDS = 10  # a longer sentence is conversation
_WORDS_OF_A_SENTENCE = 3
_TALK = "talk"
_WILD_SLOT = "{wild}"
_SLOTS = {
    HEROES_SLOT: rf"{HERO_MARK}\S+",
    _WILD_SLOT: rf"{HERO_MARK}{WILD}:\d+",
    PLAYER_SLOT: rf"{SEAT_MARK}\d",
    NUMBER_SLOT: "|".join((*NUMBER_WORDS[1 : DICE + 1], f"[1-{DICE}]")),
}


def without_padding(words: Words) -> Words:
    """Without the words that add nothing: "mommy", "really"."""
    kept, edges = list(filter(None, _phrases("padding").replaced(words, lambda _: ""))), _phrases("edges")
    for end in (0, -1):
        while len(kept) > 1 and edges.ends((kept[end],), 0):
            del kept[end]
    return tuple(kept)


def spelled_out(words: Words) -> Words:
    """ "Don't wanna" becomes "do not want to"."""
    same = wording_tables()["key_words"]["same"]
    return tuple(each for word in words for each in same.get(word, word).split())


def guess(words: Words, expect: Expect | None, reader: PickReader) -> Command | None:
    """`words` have their heroes and players marked. The first rule that fits decides."""
    tokens, picks = _with_one_token_for_picks(spelled_out(words), reader)
    for key, only_at, template in _rules():
        if only_at in (None, expect) and (found := _pattern(template).find(tokens)) is not None:
            if key == _TALK or _is_about_other_things(tokens, key):
                return None
            named = next((picks[token] for token in found if token in picks), ())
            numbers = [number for token in found if (number := seat_in(token) or number_in(token))]
            return filled(replace(named_command(key), clarity=Clarity.GUESSED), named, numbers[0] if numbers else None)
    return None


def _is_about_other_things(tokens: Words, key: str) -> bool:
    """A key word counts for little among strange ones, and for less when the speaker is not in the sentence."""
    strange = strange_words(tuple(token for token in tokens if token.isalpha() and not _is_a_person(token)))
    personal = not FIRST_PERSON.isdisjoint(tokens)
    heroic = any(token.startswith(HERO_MARK) for token in tokens)
    verb = named_command(key).verb
    if verb in (Verb.PAUSE, Verb.FEEL, Verb.QUIT):  # needs and feelings may be about anything
        return strange > 1 + personal
    harmless = verb in QUESTIONS or verb is Verb.UNDO
    return strange > (heroic or (harmless and (personal or len(tokens) < _WORDS_OF_A_SENTENCE)))


def _is_a_person(word: str) -> bool:
    return not first_names().isdisjoint((word, word.removesuffix("s")))


def _with_one_token_for_picks(words: Words, reader: PickReader) -> tuple[Words, dict[str, tuple[Pick, ...]]]:
    tokens: list[str] = []
    picks: dict[str, tuple[Pick, ...]] = {}
    place = 0
    while place < len(words):
        found, end = reader.read(words, place)
        if found:
            mark = next(word for word in words[place:end] if faces_in(word))
            picks[f"{mark}:{place}"] = found
        tokens.append(next(reversed(picks)) if found else words[place])
        place = end if found else place + 1
    return tuple(tokens), picks


@cache
def _rules() -> list[tuple[str, Expect | None, str]]:
    rules = []
    for head, *templates in wording_tables()["key_words"]["rules"]:
        key, _, only_at = head.partition(" at ")
        rules.append((key, Expect(only_at) if only_at else None, "|".join(templates)))
    return rules


@cache
def _pattern(template: str) -> Pattern:
    tables = wording_tables()
    return Pattern(template, tables["parts"] | tables["key_words"]["parts"], _SLOTS)


@cache
def _phrases(name: str) -> Phrases:
    return Phrases(expand(wording_tables()["key_words"][name], {}))
