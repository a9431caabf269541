"""The words that the recognizer listens for, apart from the wordings' own: names, sound-alikes and everyday talk."""

from functools import cache
from importlib import resources

from voicegame.commands.names import spoken_names
from voicegame.commands.wordings import wordings
from voicegame.language.sound_alikes import sound_alikes
from voicegame.language.words import NUMBER_WORDS, spoken_words
from voicegame.recognition.recognizers.vosk import VoskModel
from voicegame.themes.theme import Theme

NUMBERS = NUMBER_WORDS[1:6]
# What small children say to the game. More sound-alikes than these would crowd out the names.
_CHIEF_WORDS = (
    "roll",
    "keep",
    "score",
    "again",
    "the",
    "them",
    "please",
    "yes",
    "help",
    "play",
    "throw",
    "shake",
    "rid",
)


@cache
def everyday_words() -> frozenset[str]:
    return frozenset(
        resources.files("voicegame.language").joinpath("everyday_words.txt").read_text(encoding="utf-8").split()
    )


class Vocabulary:
    def __init__(self, model: VoskModel, theme: Theme) -> None:
        self._model = model
        self.names = list(dict.fromkeys(said for name, _ in spoken_names(theme) if (said := self._sayable(name))))
        self.first_names = [name for hero in theme.heroes if (name := self._sayable(hero.name))]
        self.plurals = [name for hero in theme.heroes if (name := self._sayable(hero.plural))]
        chief = {word for name in self.names for word in name.split()} | {*NUMBERS, *_CHIEF_WORDS}
        known = wordings()
        others = {word for each in known.commands if each.usual for word in each.words}
        others |= {word for words in (*known.before, *known.before_hero, *known.corrections) for word in words}
        others |= {word for words in known.negations for word in words}
        stand_ins = sound_alikes(sorted(chief), others | chief, model.knows)
        own = known.words()
        self.stand_ins = {stand_in: word for stand_in, word in stand_ins.items() if stand_in not in own}
        self.stand_ins |= {"they": "the", "thee": "the"}  # as it is said before a pause

    def meant(self, text: str) -> tuple[str, int]:
        """The text with each sound-alike put back to the word that it stands for, and how many there were."""
        words, meant, count = text.split(), [], 0
        while words:
            length = 2 if " ".join(words[:2]) in self.stand_ins else 1
            heard, words = " ".join(words[:length]), words[length:]
            meant.append(self.stand_ins.get(heard, heard))
            count += heard in self.stand_ins
        return " ".join(meant), count

    def _sayable(self, name: str) -> str | None:
        words = list(spoken_words(name))
        if words and not self._model.knows(words[-1]) and words[-1].endswith("s"):
            words[-1] = words[-1][:-1] + "'s"  # "Lucy's" is known where "Lucys" is not
        return " ".join(words) if all(map(self._model.knows, words)) else None
