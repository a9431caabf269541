"""Finds the heroes and the players in a sentence."""

from collections.abc import Sequence

from voicegame.commands.command import Pick
from voicegame.language.templates import Words
from voicegame.language.wordings import wording_tables
from voicegame.language.words import Phrases, number_in, spoken_words, words_of
from voicegame.rules.dice import Face
from voicegame.themes.theme import Theme

_MARK, _SEAT_MARK = "#", "@"  # no word holds them, so a marked hero or player can't be typed


def spoken_names(theme: Theme) -> list[tuple[str, Face]]:
    """Every name for every face. Where two faces share one, the earlier entry has the better claim."""
    heroes = list(enumerate(theme.heroes))
    names = [(hero.name, face) for face, hero in heroes] + [(hero.plural, face) for face, hero in heroes]
    names += [(nickname, face) for face, hero in heroes for nickname in hero.nicknames]
    plurals = [(name + "s", face) for face, hero in heroes for name in (hero.name, *hero.nicknames) if name[-1:] != "s"]
    return list(dict.fromkeys(names + plurals))


class Names:
    def __init__(self, theme: Theme) -> None:
        self._faces: dict[Words, Face] = {}
        spellings = [(spell(name), face) for spell in (words_of, spoken_words) for name, face in spoken_names(theme)]
        for words, face in spellings + [(("".join(words),), face) for words, face in spellings]:
            self._faces.setdefault(words, face)
        self._names = Phrases(self._faces)

    def marked(self, words: Words) -> Words:
        """Each name, of however many words, becomes one mark."""
        return self._names.replaced(words, lambda name: f"{_MARK}{self._faces[name]}")

    def beginnings(self) -> set[Words]:
        """The unfinished names: "spider"."""
        return {name[:end] for name in self._faces for end in range(1, len(name))} - self._faces.keys()


class Seats:
    """Finds the players, by name or by colour."""

    def __init__(self, players: Sequence[str]) -> None:
        self._seats: dict[Words, int] = {}
        for names in (players, wording_tables()["players"]["colours"]):
            for seat, name in enumerate(names, start=1):
                for words in (words_of(name), spoken_words(name), words_of(f"{name}'s")):
                    self._seats.setdefault(words, seat)
        self._names = Phrases(self._seats)

    def marked(self, words: Words) -> Words:
        return self._names.replaced(words, lambda name: f"{_SEAT_MARK}{self._seats[name]}")


def seat_in(word: str) -> int | None:
    return int(word[1:]) if word.startswith(_SEAT_MARK) else None


class PickReader:
    """Reads "the Hulks and two Storms" out of marked words."""

    def __init__(self, before: Phrases, after: Phrases, between: Phrases) -> None:
        self._before, self._after, self._between = before, after, between

    def read(self, words: Words, start: int) -> tuple[tuple[Pick, ...], int]:
        """The picks that begin at `start`, if any, and where they end."""
        picks: dict[Face, Pick] = {}
        end = place = start
        while found := self._one(words, place):
            pick, end = found
            picks[pick.face] = pick
            place = self._between.reach(words, end)[-1]
        return tuple(picks.values()), end

    def _one(self, words: Words, start: int) -> tuple[Pick, int] | None:
        place = self._before.reach(words, start)[-1]
        count = number_in(words[place]) if place < len(words) else None
        if count is not None:
            place += 2 if words[place + 1 : place + 2] == ("of",) else 1
            place = self._before.reach(words, place)[-1]
        if place >= len(words) or not words[place].startswith(_MARK):
            return None
        return Pick(int(words[place][1:]), count), self._after.reach(words, place + 1)[-1]
