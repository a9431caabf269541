"""The answer to one input, as it is put together."""

from dataclasses import dataclass, replace
from typing import Any

from voicegame.commands.command import Command
from voicegame.dialogue.conversation import Conversation
from voicegame.language.messages import message
from voicegame.narration.cues import Cue, Say, Sound
from voicegame.rules.dice import Face
from voicegame.rules.events import Event
from voicegame.rules.game import Game, Token
from voicegame.table.match import Match
from voicegame.themes.theme import Theme


@dataclass(frozen=True)
class Resumed:
    tokens: tuple[Token, ...]


class Reply:
    def __init__(self, talk: Conversation) -> None:
        self.talk = talk
        self.cues: list[Cue] = []
        self.events: list[Event | Resumed] = []
        self.heard: Command | None = None  # what was obeyed, or refused
        self.ignored = False  # it was not for the game, and the narrator goes on
        self.asked = False  # the cues already end in a question
        self.begins = False  # a new game
        self.quits = False

    @property
    def match(self) -> Match:
        assert self.talk.match
        return self.talk.match

    @property
    def game(self) -> Game:
        return self.match.table.game

    @property
    def theme(self) -> Theme:
        return self.talk.theme

    @property
    def brief(self) -> bool:
        return self.talk.settings.less_talking

    def name(self, player: int) -> str:
        return self.match.lineup.name(player)

    def hero(self, face: Face) -> str:
        return self.theme.heroes[face].name

    def change(self, **fields: Any) -> None:
        self.talk = replace(self.talk, **fields)

    def remember(self, **settings: Any) -> None:
        self.change(settings=replace(self.talk.settings, **settings))

    def add(self, *cues: Cue) -> None:
        self.cues += cues

    def sound(self, name: str, lead: float | None = None) -> None:
        self.add(Sound(name, lead))

    def text(self, key: str, **values: str) -> str:
        variety = len(self.game.tokens) + len(self.game.teams) + self.game.chance.seed if self.talk.match else 0
        wild = self.theme.wild
        return message(key, {"wild": wild.name, "wilds": wild.plural, **values}, self.brief, variety)

    def say(self, key: str, **values: str) -> None:
        if text := self.text(key, **values):
            self.add(Say(text))

    def teach(self, lesson: str, **values: str) -> bool:
        """Explain a rule, if these players have never been told it."""
        if self.talk.start.lineup or self.brief or lesson in self.talk.settings.lessons:
            return False
        self.remember(lessons=self.talk.settings.lessons | {lesson})
        self.say(f"lesson.{lesson}", **values)
        return True

    def first_time(self, subject: str) -> bool:
        """Whether to use the long form, which is heard once a game."""
        new = subject not in self.talk.explained
        self.change(explained=self.talk.explained | {subject})
        return new and not self.brief
