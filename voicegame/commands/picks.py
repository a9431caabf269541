"""Reads "the Hulks and two Storms" out of words whose names are marked."""

from collections.abc import Iterable
from dataclasses import replace

from voicegame.commands.command import Pick
from voicegame.commands.names import faces_in
from voicegame.commands.wordings import wordings
from voicegame.language.templates import Words
from voicegame.language.words import Phrases, number_in
from voicegame.rules.dice import Face


def added(picks: Iterable[Pick]) -> tuple[Pick, ...]:
    """One pick a face: two Hulks and one Hulk are three, and the Hulks and one Hulk are all of them."""
    sums: dict[Face, Pick] = {}
    for pick in picks:
        earlier = sums.get(pick.face, replace(pick, count=0)).count
        sums[pick.face] = replace(pick, count=None if earlier is None or pick.count is None else earlier + pick.count)
    return tuple(sums.values())


class PickReader:
    def __init__(self) -> None:
        known = wordings()
        self._before, self._after = Phrases(known.before_hero), Phrases(known.after_hero)
        self._between, self._after_count = Phrases(known.between_heroes), Phrases(known.after_count)
        self._single = {word for (word,) in known.single}

    def read(self, words: Words, start: int) -> tuple[tuple[Pick, ...], int]:
        """The picks that begin at `start`, if any, and where they end."""
        named: list[tuple[Pick, bool]] = []
        end = place = start
        while found := self._one(words, place):
            if named and place == end and named[-1][0].face == found[0].face and not words[place].isdecimal():
                named.pop()  # "two Hulks, three Hulks" is a second try, where "and" would add them up
            pick, end = found
            named.append((pick, words[place] in self._single))
            place = self._between.reach(words, end)[-1]
        faces = [pick.face for pick, _ in named]
        return added(
            replace(pick, count=pick.count or 1) if single and faces.count(pick.face) > 1 else pick
            for pick, single in named
        ), end

    def adds_up(self, run: Words) -> bool:
        """Whether saying these words twice makes more dice, and so is no stutter: "and one Hulk", "1 hulk"."""
        if not any(map(faces_in, run)):
            return False
        counted = any(number_in(word) is not None or word in self._single for word in run)
        linked = any(self._between.ends(run, place) for place in range(len(run)))
        return (counted and linked) or any(map(str.isdecimal, run))

    def _one(self, words: Words, start: int) -> tuple[Pick, int] | None:
        place = self._before.reach(words, start)[-1]
        count = number_in(words[place]) if place < len(words) else None
        if count is not None:
            place = self._before.reach(words, self._after_count.reach(words, place + 1)[-1])[-1]
        faces = faces_in(words[place]) if place < len(words) else ()
        return (Pick(faces[0], count, faces[1:]), self._after.reach(words, place + 1)[-1]) if faces else None
