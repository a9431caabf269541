"""All that the dialogue remembers."""

from dataclasses import dataclass, field

from voicegame.dialogue.cues import Cue
from voicegame.dialogue.scene import Topic
from voicegame.dialogue.settings import Lineup, Settings
from voicegame.phrases.command import Command, Expect
from voicegame.rules.dice import Chance, Dice
from voicegame.rules.game import Game
from voicegame.rules.scoring import Target
from voicegame.themes.theme import Theme


@dataclass(frozen=True)
class Table:
    """A game, and how its dice lie."""

    game: Game
    held: frozenset[int] | None = None  # the positions that "roll" keeps; None leaves it to the narrator's advice
    aim: Target | None = None  # whom the held dice are for
    last_dice: Dice = ()  # stay in sight between turns


@dataclass(frozen=True)
class Match:
    """What a save holds."""

    theme: Theme
    lineup: Lineup
    table: Table
    history: tuple[Table, ...] = ()  # the table before each move of a person

    @property
    def unfinished(self) -> bool:
        return bool(self.history) and not self.table.game.over


@dataclass(frozen=True)
class Start:
    """How new games begin in this run."""

    theme: Theme
    chance: Chance
    lineup: Lineup | None = None  # with one, there is no set-up and no teaching
    names: tuple[str, ...] = ()
    pile: tuple[int, ...] | None = None
    equal_turns: bool = False


@dataclass(frozen=True)
class Offer:
    """A yes-or-no question that any other command drops."""

    topic: Topic
    command: Command | None = None  # what "yes" does
    misheard: bool = False  # the question is "Did you say...?"
    cut_in: bool = False  # it was asked in the middle of some news


@dataclass(frozen=True)
class Conversation:
    start: Start
    settings: Settings = field(default_factory=Settings)
    match: Match | None = None
    saved: Match | None = None  # on offer to be resumed
    stage: Topic | None = None  # a question before or after a game, which stands until it is answered
    offer: Offer | None = None
    name_scores: bool = False  # the game asked whom to score, so a name alone is a score
    paused: bool = False
    misses: int = 0
    silences: int = 0
    news: tuple[Cue, ...] = ()  # for "repeat"
    bests_before_end: tuple[tuple[str, int], ...] = ()  # undoing the last move takes a record back too
    explained: frozenset[str] = frozenset()  # told in full in this game, and briefly from then on

    @property
    def theme(self) -> Theme:
        return self.match.theme if self.match else self.start.theme

    @property
    def topic(self) -> Topic | None:
        return self.offer.topic if self.offer else self.stage

    @property
    def expect(self) -> Expect:
        if self.topic:
            return Expect.NUMBER if self.topic == "players" else Expect.YES_NO
        return Expect.CHOICE if self.match and self.match.table.game.rolls else Expect.ROLL

    @property
    def robots_turn(self) -> bool:
        return bool(self.match and not self.stage and self.match.lineup.is_robot(self.match.table.game.player))

    @property
    def robot_moves_next(self) -> bool:
        return self.robots_turn and not self.paused and not self.offer
