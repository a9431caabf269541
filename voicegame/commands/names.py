"""Finds the heroes and the players in a sentence, and puts one mark in place of each."""

from collections.abc import Sequence

from voicegame.commands.wordings import LOOK_SLOT, wordings
from voicegame.language.templates import Words
from voicegame.language.wordings import wording_tables
from voicegame.language.words import Phrases, spoken_words, words_of
from voicegame.rules.dice import Face
from voicegame.themes.theme import Theme

HERO_MARK, SEAT_MARK = "#", "@"  # no word holds them, so a mark can't be typed


def spoken_names(theme: Theme) -> list[tuple[str, Face]]:
    """Every name for every face. Where two faces share one, the earlier entry has the better claim."""
    heroes = list(enumerate(theme.heroes))
    names = [(hero.name, face) for face, hero in heroes] + [(hero.plural, face) for face, hero in heroes]
    names += [(nickname, face) for face, hero in heroes for nickname in hero.nicknames]
    plurals = [(name + "s", face) for face, hero in heroes for name in (hero.name, *hero.nicknames) if name[-1:] != "s"]
    return list(dict.fromkeys(names + plurals))


def spoken_looks(theme: Theme) -> list[str]:
    """The usual way to call a hero by each look, "green one", which may stand wherever a name may."""
    usual = " ".join(wordings().by_looks[0])
    return list(dict.fromkeys(usual.replace(LOOK_SLOT, look) for hero in theme.heroes for look in hero.looks))


def faces_in(word: str) -> tuple[Face, ...]:
    """Whom a mark may stand for. Only a look can fit several heroes."""
    return tuple(map(int, word[1:])) if word.startswith(HERO_MARK) else ()


def seat_in(word: str) -> int | None:
    return int(word[1:]) if word.startswith(SEAT_MARK) else None


class Names:
    def __init__(self, theme: Theme) -> None:
        self._marks: dict[Words, str] = {}
        spellings = [(spell(name), face) for spell in (words_of, spoken_words) for name, face in spoken_names(theme)]
        for words, face in spellings + [(("".join(words),), face) for words, face in spellings]:
            self._marks.setdefault(words, f"{HERO_MARK}{face}")
        for (*first, last), mark in list(self._marks.items()):
            for ending in wording_tables()["key_words"]["fond_endings"]:
                self._marks.setdefault((*first, last + ending), mark)
        self._beginnings = {name[:end] for name in self._marks for end in range(1, len(name))} - self._marks.keys()
        self._looks = {look: mark for look, mark in _looks(theme).items() if look not in self._marks}
        for way in wordings().by_looks:
            at = way.index(LOOK_SLOT)
            head, tail = words_of(" ".join(way[:at])), way[at + 1 :]
            for look, mark in self._looks.items():
                self._marks.setdefault((*head, *look, *tail), mark)
        self._names, self._bare_looks = Phrases(self._marks), Phrases(self._looks)

    def marked(self, words: Words) -> Words:
        """Each name or description, of however many words, becomes one mark."""
        return self._names.replaced(words, self._marks.__getitem__)

    def marked_by_looks(self, words: Words) -> Words:
        """As `marked`, and a look alone counts too: "keep green"."""
        return self._bare_looks.replaced(self.marked(words), self._looks.__getitem__)

    def beginnings(self) -> set[Words]:
        """The unfinished names: "spider"."""
        return self._beginnings


def _looks(theme: Theme) -> dict[Words, str]:
    marks: dict[Words, str] = {}
    for face, hero in enumerate(theme.heroes):
        for words in {words_of(each) for look in hero.looks for each in (look, look.removesuffix("s"))} - {()}:
            marks[words] = f"{marks.get(words, HERO_MARK)}{face}"
    return marks


class Seats:
    """Finds the players, by name or by colour."""

    def __init__(self, players: Sequence[str], colours: Sequence[str] = ()) -> None:
        self._marks: dict[Words, str] = {}
        for names in (players, colours or wording_tables()["players"]["colours"]):
            for seat, name in enumerate(names, start=1):
                for words in (words_of(name), spoken_words(name), words_of(f"{name}'s")):
                    self._marks.setdefault(words, f"{SEAT_MARK}{seat}")
        self._names = Phrases(self._marks)

    def marked(self, words: Words) -> Words:
        return self._names.replaced(words, self._marks.__getitem__)
