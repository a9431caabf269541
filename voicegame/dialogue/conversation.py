"""All that the dialogue remembers."""

from dataclasses import dataclass, field

from voicegame.commands.command import Command
from voicegame.commands.moment import Expect
from voicegame.family.settings import Lineup, Settings
from voicegame.narration.cues import Cue
from voicegame.rules.dice import Chance
from voicegame.table.match import Match
from voicegame.themes.theme import Theme
from voicegame.views.board.scene import Topic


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
