"""What the lines for a fact are written with."""

from enum import Enum
from functools import singledispatch

from voicegame.dialogue.facts.fact import Fact, Statement
from voicegame.language import english
from voicegame.language.messages import Occasion, has_message, message
from voicegame.narration.cues import Cue, Say, Sound
from voicegame.rules.dice import Dice, Face
from voicegame.rules.game import Game
from voicegame.table.match import Match


class Telling:
    """The cues for one statement. It reads how things stood, and changes nothing."""

    def __init__(self, statement: Statement) -> None:
        self.theme, self.settings, self.brief = statement.theme, statement.settings, statement.brief
        self.cues: list[Cue] = []
        self._match = statement.match

    @property
    def started(self) -> bool:
        return self._match is not None

    @property
    def match(self) -> Match:
        assert self._match
        return self._match

    @property
    def game(self) -> Game:
        return self.match.table.game

    def name(self, player: int) -> str:
        return self.match.lineup.name(player)

    def hero(self, face: Face) -> str:
        return self.theme.heroes[face].name

    def heroes(self, face: Face, count: int) -> str:
        return english.heroes(self.theme.heroes[face], count)

    def dice(self, faces: Dice | list[Face]) -> str:
        return english.dice(self.theme.heroes, faces)

    def add(self, *cues: Cue) -> None:
        self.cues += cues

    def sound(self, name: str, lead: float | None = None) -> None:
        self.add(Sound(name, lead))

    def text(self, key: str, turn: int | None = None, /, **values: str) -> str:
        """`turn` picks among this game's wordings, where the course of the game should not."""
        wild, occasion = self.theme.wild, self._occasion(turn) if self.started else None
        if self._is_you(values.get("name")) and has_message(f"{key}-you"):
            key = f"{key}-you"
        cast = {"wild": wild.name, "wilds": wild.plural, "villain": self.theme.villain.name}
        return message(key, cast | values, self.brief, occasion)

    def say(self, key: str, turn: int | None = None, /, **values: str) -> None:
        if text := self.text(key, turn, **values):
            self.add(Say(text))

    def say_back(self, key: str, turn: int | None = None, /, **values: str) -> None:
        if text := self.text(key, turn, **values):
            self.add(Say(text, says_back=True))

    def _is_you(self, name: str | None) -> bool:
        return self.started and self.match.lineup.people == 1 and name == self.name(0)

    def _occasion(self, turn: int | None) -> Occasion:
        game, people = self.game, range(self.match.lineup.people)
        finished = max(self.settings.roster.player(self.name(person)).games for person in people)
        turns = len(game.tokens) + len(game.teams)
        # Counting the rounds too keeps a player from getting the same wording in every round.
        rounds = turns // game.players if game.players > 1 else 0
        return Occasion(finished, turns + rounds if turn is None else turn)


@singledispatch
def tell(fact: Fact, telling: Telling) -> None:
    """The modules in lines/ register one function for each kind of fact."""
    raise NotImplementedError(type(fact))


def key_of(member: Enum) -> str:
    return member.name.lower().replace("_", "-")
