"""Reads a call of real dice. Here a name said twice is two dice, and no stutter."""

from dataclasses import replace

from voicegame.commands.command import Command, Pick, Verb
from voicegame.commands.moment import Expect
from voicegame.commands.names import Names, faces_in
from voicegame.commands.notation import plain_verb
from voicegame.commands.wordings import wordings
from voicegame.language.calls import call_words
from voicegame.language.templates import Words
from voicegame.language.words import Phrases, number_in, words_of
from voicegame.rules.dice import DICE, Dice

Picks = tuple[Pick, ...]
_MOST_WORDS = 60


def dice_in(picks: Picks) -> Dice:
    return tuple(pick.face for pick in picks for _ in range(1 if pick.count is None else pick.count))


def corrected(called: Dice, fix: Picks, most: int = DICE) -> Dice:
    """ "No, two Storms" is a new count for Storm if he was called, and else takes the place of the last hero."""
    named = {pick.face for pick in fix}
    wrong = named if named & set(called) else set(called[-1:])
    mended = (*(face for face in called if face not in wrong), *dice_in(fix))
    return mended if len(mended) <= most else dice_in(fix)


class CallReader:
    def __init__(self, names: Names) -> None:
        self._names, known = names, call_words()
        self._openers = Phrases([*known["openers"], *known["links"]])
        self._links = Phrases([*known["links"], *known["openers"], *known["after"]])
        self._counts = {words: n for key, n in (("one", 1), ("two", 2), ("all", DICE)) for words in known[key]}
        self._counted, self._after_count = Phrases(self._counts), Phrases(known["after_count"])
        self._corrections = Phrases(words_of(" ".join(words)) for words in wordings().corrections)
        self._hesitations = {word for (word,) in wordings().hesitations}

    def read(self, text: str, expect: Expect | None, real_dice: bool) -> Command | None:
        """Where no call is awaited, only what can be nothing else is one: five dice, or a plain form."""
        words = self._fluent(text)
        for verb in (Verb.ROLLED, Verb.CORRECTION):
            if words[:1] == (plain_verb(verb),) and (picks := self._picks(words[1:])):
                return Command(verb, picks)
        if not (real_dice or expect is Expect.DICE) or len(words) > _MOST_WORDS:
            return None
        call = self._call(words)
        if call is None or expect is Expect.DICE:
            return call
        counted = call.verb is Verb.CORRECTION and any(pick.count is not None for pick in call.picks)
        return call if counted or len(dice_in(call.picks)) >= DICE else None

    def with_count(self, command: Command, text: str) -> Command:
        """ "Score four Hulks" tells how the turn came out."""
        numbers = [number for word in self._fluent(text) if (number := number_in(word)) is not None]
        if command.verb is not Verb.SCORE or len(command.picks) != 1 or not numbers:
            return command
        return replace(command, picks=(replace(command.picks[0], count=numbers[-1]),), number=None)

    def _fluent(self, text: str) -> Words:
        words = self._names.marked(tuple(word for word in words_of(text) if word not in self._hesitations))
        begun = self._names.beginnings()  # "Spider, Spider-Girl"
        return tuple(word for word in words[:-1] if (word,) not in begun) + words[-1:]

    def _call(self, words: Words) -> Command | None:
        if picks := self._picks(words):
            if len(picks) == 1 and picks[0].count is None and plain_verb(Verb.YAHTZEE) in words:
                picks = (replace(picks[0], count=DICE),)
            return Command(Verb.ROLLED, picks, bare=len(picks) == 1)
        for cut in range(len(words)):
            end = self._corrections.reach(words, cut)[-1]
            if end > cut and (fix := self._picks(words[end:])):
                if self._openers.reach(words)[-1] >= cut:
                    return Command(Verb.CORRECTION, fix)
                if before := self._picks(words[:cut]):
                    return Command(Verb.ROLLED, tuple(map(Pick, corrected(dice_in(before), fix))))
        return None

    def _picks(self, words: Words) -> Picks:
        """Empty unless the words are all a list of dice."""
        picks, place = [], self._openers.reach(words)[-1]
        while place < len(words):
            count = number_in(words[place])
            if ends := self._counted.ends(words, place):
                count, place = self._counts[words[place : ends[0]]], ends[0]
            elif count is not None:
                place = self._after_count.reach(words, place + 1)[-1]
            if place == len(words) or len(faces := faces_in(words[place])) != 1:
                return ()
            picks.append(Pick(faces[0], count))
            place = self._links.reach(words, place + 1)[-1]
        return tuple(picks)
