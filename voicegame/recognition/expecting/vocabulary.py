"""The words that the recognizer listens for, apart from the wordings' own: names and sound-alikes."""

from collections.abc import Callable, Iterable, Mapping

from voicegame.commands.names import spoken_looks, spoken_names
from voicegame.commands.wordings import wordings
from voicegame.language.listening_for import CHIEF_WORDS, STAND_INS
from voicegame.language.piecing import pieced_together
from voicegame.language.pronouncing import Sounds, dictionary, plural_sounds
from voicegame.language.sound_alikes import sound_alikes
from voicegame.language.words import NUMBER_WORDS, spoken_words
from voicegame.recognition.expecting.names import said_as
from voicegame.recognition.expecting.sounding_out import sounded_out
from voicegame.recognition.recognizers.interface import Recognizer
from voicegame.themes.theme import Theme

NUMBERS = NUMBER_WORDS[1:6]
_SPELLINGS = 5  # of each sound-alike


class Vocabulary:
    def __init__(self, recognizer: Recognizer, theme: Theme, say_like: Mapping[str, str]) -> None:
        """`say_like` has the family's spellings of names that the narrator would say wrongly."""
        self.knows = knows = recognizer.knows
        self.written = tuple(name for hero in theme.heroes for name in (hero.name, hero.plural))
        unlisted = _unlisted_sounds(theme, knows, say_like)
        pieced = pieced_together(unlisted, knows) if unlisted else {}
        self._lacking = {word: [stand_in] for stand_in, word in STAND_INS.items() if not knows(word)}
        self._lacking |= {word: [word] * (3 * knows(word)) + rows for word, rows in pieced.items() if rows}
        self._turn = 0
        self.names = self.all_sayable(name for name, _ in spoken_names(theme))
        self.first_names = [name for hero in theme.heroes if (name := self.sayable(hero.name))]
        self.plurals = [name for hero in theme.heroes if (name := self.sayable(hero.plural))]
        self.looks = self.all_sayable(spoken_looks(theme))
        chief = {word for name in self.names for word in name.split()} | {*NUMBERS, *CHIEF_WORDS}
        known = wordings()
        others = {word for each in known.commands if each.usual for word in each.words}
        others |= {word for words in (*known.before, *known.before_hero, *known.corrections) for word in words}
        others |= {word for words in known.negations for word in words}
        stand_ins = sound_alikes(sorted(chief), others | chief, knows, unlisted, _SPELLINGS if recognizer.spells else 1)
        stand_ins |= {row: word for word, rows in reversed(pieced.items()) for row in rows if row not in chief}
        own = known.words()
        self.stand_ins = {stand_in: word for stand_in, word in stand_ins.items() if stand_in not in own}
        self.stand_ins |= STAND_INS
        self._longest = max(len(each.split()) for each in self.stand_ins)

    def meant(self, text: str) -> tuple[str, int]:
        """The text with each sound-alike put back to the word that it stands for, and how many liberties that took."""
        words, meant, count = text.split(), [], 0
        while words:
            length = next((n for n in range(self._longest, 1, -1) if " ".join(words[:n]) in self.stand_ins), 1)
            heard, words = " ".join(words[:length]), words[length:]
            meant.append(self.stand_ins.get(heard, heard))
            count += heard in self.stand_ins and heard not in self._lacking.get(meant[-1], ())
        return " ".join(meant), count

    def as_heard(self, text: str) -> str:
        """With stand-ins for the words that the recognizer lacks. Where a word has several, they take turns."""
        self._turn += 1
        ways = (self._lacking.get(word, [word]) for word in text.split())
        return " ".join(each[self._turn % 7 % len(each)] for each in ways)

    def all_sayable(self, names: Iterable[str]) -> list[str]:
        return list(dict.fromkeys(filter(None, map(self.sayable, names))))

    def sayable(self, name: str) -> str | None:
        words = name.split() if name.islower() and "'" in name else list(spoken_words(name))
        if words and not self._can_hear(words[-1]) and words[-1].endswith("s"):
            words[-1] = words[-1][:-1] + "'s"  # "Lucy's" is known where "Lucys" is not
        return " ".join(words) if all(map(self._can_hear, words)) else None

    def _can_hear(self, word: str) -> bool:
        return word in self._lacking or self.knows(word)


def _unlisted_sounds(theme: Theme, knows: Callable[[str], bool], say_like: Mapping[str, str]) -> dict[str, Sounds]:
    """Of each word of a hero's name that is unknown or is said otherwise than it is written, and of its plural."""
    listed = dictionary().sounds_of(frozenset(word for hero in theme.heroes for word in spoken_words(hero.name)))
    said: dict[str, tuple[str, ...]] = {}
    plurals: dict[str, str] = {}
    for hero in theme.heroes:
        written, spoken = spoken_words(hero.name), said_as(hero, say_like.get(hero.name, ""))
        if len(written) == 1 < len(spoken):
            said[written[0]] = spoken
        else:
            pairs = zip(written, spoken, strict=True) if len(written) == len(spoken) else ()
            said |= {word: (way,) for word, way in pairs if not (word == way and listed[word] and knows(word))}
        if written and written[-1] in said and (plural := spoken_words(hero.plural))[-1:] != written[-1:]:
            plurals[plural[-1]] = written[-1]
    known = sounded_out({each for ways in said.values() for each in ways}) if said else {}
    sounds = {word: " ".join(map(known.__getitem__, ways)) for word, ways in said.items() if known.keys() >= set(ways)}
    return sounds | {plural: plural_sounds(sounds[word]) for plural, word in plurals.items() if word in sounds}
