"""The words that the recognizer listens for, apart from the wordings' own: names and sound-alikes."""

from collections.abc import Iterable

from voicegame.commands.names import spoken_looks, spoken_names
from voicegame.commands.wordings import wordings
from voicegame.language.listening_for import CHIEF_WORDS, STAND_INS
from voicegame.language.sound_alikes import sound_alikes
from voicegame.language.words import NUMBER_WORDS, spoken_words
from voicegame.recognition.recognizers.vosk import VoskModel
from voicegame.themes.theme import Theme

NUMBERS = NUMBER_WORDS[1:6]


class Vocabulary:
    def __init__(self, model: VoskModel, theme: Theme) -> None:
        self._model = model
        self.names = self.all_sayable(name for name, _ in spoken_names(theme))
        self.first_names = [name for hero in theme.heroes if (name := self.sayable(hero.name))]
        self.plurals = [name for hero in theme.heroes if (name := self.sayable(hero.plural))]
        self.looks = self.all_sayable(spoken_looks(theme))
        chief = {word for name in self.names for word in name.split()} | {*NUMBERS, *CHIEF_WORDS}
        known = wordings()
        others = {word for each in known.commands if each.usual for word in each.words}
        others |= {word for words in (*known.before, *known.before_hero, *known.corrections) for word in words}
        others |= {word for words in known.negations for word in words}
        stand_ins = sound_alikes(sorted(chief), others | chief, model.knows)
        own = known.words()
        self.stand_ins = {stand_in: word for stand_in, word in stand_ins.items() if stand_in not in own}
        self.stand_ins |= STAND_INS
        self._lacking = {word: stand_in for stand_in, word in STAND_INS.items() if not model.knows(word)}

    def meant(self, text: str) -> tuple[str, int]:
        """The text with each sound-alike put back to the word that it stands for, and how many there were."""
        words, meant, count = text.split(), [], 0
        while words:
            length = 2 if " ".join(words[:2]) in self.stand_ins else 1
            heard, words = " ".join(words[:length]), words[length:]
            meant.append(self.stand_ins.get(heard, heard))
            count += heard in self.stand_ins
        return " ".join(meant), count

    def as_heard(self, text: str) -> str:
        """With stand-ins for the words that the recognizer lacks."""
        return " ".join(self._lacking.get(word, word) for word in text.split())

    def all_sayable(self, names: Iterable[str]) -> list[str]:
        return list(dict.fromkeys(filter(None, map(self.sayable, names))))

    def sayable(self, name: str) -> str | None:
        words = name.split() if name.islower() and "'" in name else list(spoken_words(name))
        if words and not self._model.knows(words[-1]) and words[-1].endswith("s"):
            words[-1] = words[-1][:-1] + "'s"  # "Lucy's" is known where "Lucys" is not
        return " ".join(words) if all(map(self._model.knows, words)) else None
