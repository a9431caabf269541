"""All that the dialogue remembers."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from voicegame.commands.command import Command
from voicegame.commands.moment import Expect, Moment
from voicegame.dialogue.facts.fact import Statement, Subject
from voicegame.dialogue.learning.tries import Tries
from voicegame.dialogue.states import (
    Aside,
    AsksNumber,
    ChildCounts,
    Gathering,
    Goodbye,
    HowManyPlayers,
    IsThatEverybody,
    IsYourName,
    NewGameCheck,
    Paused,
    PlayAgain,
    Playing,
    PracticeOffer,
    QuitCheck,
    Resting,
    ResumeOffer,
    SayAfterMe,
    Stage,
    State,
    WhatName,
    WhoIsMeant,
    YesOrNo,
)
from voicegame.dialogue.transitions import opening
from voicegame.family.lineup import Lineup
from voicegame.family.player import Player
from voicegame.family.settings import Settings
from voicegame.family.wishes import Wish
from voicegame.rules.chance import Chance
from voicegame.rules.dice import DICE, HEROES, Face
from voicegame.rules.game import ROLLS, Game
from voicegame.rules.house_rules import RULES, HouseRules
from voicegame.rules.scoring import count, five_of_a_kind, legal_targets
from voicegame.table.match import Match, Table
from voicegame.table.old_game import OldGame
from voicegame.table.ruling import takes_rule
from voicegame.themes.theme import Theme


@dataclass(frozen=True)
class Start:
    """How new games begin in this run."""

    theme: Theme
    chance: Chance
    lineup: Lineup | None = None  # with one, there is no set-up and no teaching
    names: tuple[str, ...] = ()
    pile: tuple[int, ...] | None = None
    rules: Mapping[str, bool] = field(default_factory=dict)  # by name; in this run they go before the settings


@dataclass(frozen=True)
class Trouble:
    """What has gone wrong since a command was last obeyed."""

    misses: int = 0
    silences: int = 0
    doubts: int = 0  # times that the game has asked "Did you say...?"


@dataclass(frozen=True)
class LastMove:
    """How a person's move came about."""

    before: Table
    said: Command  # the words that set it off, which may have been "yes"
    made: Command
    offered: tuple[Command, ...]


@dataclass(frozen=True)
class Conversation:
    start: Start
    settings: Settings = field(default_factory=Settings)
    state: State = field(default_factory=opening)
    match: Match | None = None
    offered: tuple[Command, ...] = ()  # the choices in the last question, in the order spoken
    news: tuple[Statement, ...] = ()  # for "repeat"
    trouble: Trouble = field(default_factory=Trouble)
    old_games: tuple[OldGame, ...] = ()  # the unfinished ones that are not shown, newest first
    older_games: frozenset[str] = frozenset()  # the ids of those older than the one last gone back to
    rules_said: tuple[tuple[Wish, ...], ...] = ()  # for undo, while no game is shown
    clock: float = 0.0  # in seconds since 1970, as the loop last told it
    watched: bool = False  # somebody has the board open
    explained: frozenset[Subject] = frozenset()  # told in full in this game, and briefly from then on
    moved: LastMove | None = None  # it may have been undone since: see `last_move`
    yeses: tuple[int, ...] = ()  # a player's number for each "yes" since they last said anything else
    tries: Tries = field(default_factory=Tries)
    can_learn: bool = False  # the listener gives imprints

    @property
    def last_move(self) -> LastMove | None:
        """The move that "undo" would take back, if it was made in this run."""
        history = self.match.history if self.match else ()
        return self.moved if self.moved and history and history[-1].table == self.moved.before else None

    @property
    def quits(self) -> bool:
        return isinstance(self.state.stage, Goodbye)

    @property
    def theme(self) -> Theme:
        return self.match.theme if self.match else self.start.theme

    @property
    def shown_match(self) -> Match | None:
        """The game in play, or the one on offer."""
        return self.state.stage.saved if isinstance(self.state.stage, ResumeOffer) else self.match

    @property
    def next_rules(self) -> HouseRules:
        """Those of a new game."""
        passed_over = {name: False for name, rule in RULES.items() if self.start.lineup and not rule.in_scripts}
        return self.settings.rules | passed_over | self.start.rules

    @property
    def rules(self) -> HouseRules:
        """Where each switch stands: as in the game that is shown, unless a change would wait for the next."""
        if not (match := self.shown_match):
            return self.next_rules
        table, rules = match.table, match.table.game.rules
        return self.next_rules | {rule: rules[rule] for rule in RULES if takes_rule(table, rule, not rules[rule])}

    @property
    def playing(self) -> bool:
        return isinstance(self.state.stage, Playing)

    @property
    def paused(self) -> bool:
        return self.state.paused

    @property
    def expect(self) -> Expect:
        if isinstance(self.state.awaited, YesOrNo):
            return Expect.YES_NO
        if isinstance(self.state.awaited, AsksNumber):
            return Expect.NUMBER
        if self.awaits_call:
            return Expect.DICE
        return Expect.CHOICE if self.match and self.match.table.game.rolls else Expect.ROLL

    @property
    def awaits_call(self) -> bool:
        if not (self.match and (cup := self.match.table.cup)) or not self.playing or self.robots_turn:
            return False
        return cup.filled or bool(cup.called) or not self.match.table.game.rolls

    @property
    def robots_turn(self) -> bool:
        return bool(self.match and self.playing and self.match.lineup.is_robot(self.match.table.game.player))

    @property
    def robot_moves_next(self) -> bool:
        return self.robots_turn and not self.state.asides

    @property
    def _takes_name(self) -> bool:
        """A family that has never given a name is asked only how many they are."""
        if isinstance(self.state.top, HowManyPlayers):
            return bool(self.settings.roster.named)
        return isinstance(self.state.top, WhatName | IsYourName | IsThatEverybody | WhoIsMeant)

    @property
    def speakers_seat(self) -> int:
        """The game can't tell voices apart, so it takes whoever is to play, or the person before the robot."""
        return min(self.match.table.game.player, self.match.lineup.people - 1) if self.match else 0

    @property
    def speaker(self) -> Player | None:
        """Whose voice is expected."""
        if isinstance(practice := self.state.top, SayAfterMe | PracticeOffer):
            return self.settings.roster.player(practice.name)
        if not self.match:
            return None
        return self.settings.roster.player(self.match.lineup.name(self.speakers_seat))

    @property
    def moment(self) -> Moment:
        moment = replace(self._moment, examples=speaker.learned.examples if (speaker := self.speaker) else ())
        if isinstance(practice := self.state.top, SayAfterMe):  # whatever is on the table has no bearing
            people = {key: getattr(moment, key) for key in ("seats", "names", "colours", "examples")}
            return Moment(practice.expect, player=practice.name, **people)
        return moment

    @property
    def _moment(self) -> Moment:
        game = self.match.table.game if self.match else None
        lineup = self.shown_match.lineup if self.shown_match else None
        return Moment(
            expect=Expect.ROLL if isinstance(self.state.top, Paused) else self.expect,  # a pause suspends a question
            paused=self.paused,
            player=self.match.lineup.name(self.match.table.game.player) if self.match else "",
            on_hold=self.state.on_hold,
            begun=self.match is not None and self.match.begun,
            invited=self.offered[0] if len(self.offered) == 1 else None,
            last_move=self.last_move.said if self.last_move else None,
            likely_heroes=frozenset(_likely_heroes(game) if game and game.rolls and not self.awaits_call else HEROES),
            last_roll=game is not None and game.rolls == ROLLS,
            five_alike=game is not None and five_of_a_kind(game.dice) is not None,
            colours=tuple(map(lineup.colour, range(lineup.players))) if lineup else (),
            takes_name=self._takes_name,
            names=tuple(name for player in self.settings.roster.named for name in player.called),
            takes_number=isinstance(self.state.stage, Gathering),
            robots_turn=self.robots_turn and self.expect is not Expect.NUMBER,
            counting=_numbers_to_count(self.state.awaited),
            resting=isinstance(self.state.top, Resting),
            real_dice=self.match is not None and self.match.real_dice,
            dice_wanted=self.match.table.dice_wanted if self.match else DICE,
            grave=isinstance(self.state.top, QuitCheck | NewGameCheck | PlayAgain | ResumeOffer),
            seats=lineup.everybody if lineup else (),
        )


def _numbers_to_count(asked: Stage | Aside) -> tuple[int, ...]:
    return tuple(range(max(asked.start, 1), asked.start + DICE + 2)) if isinstance(asked, ChildCounts) else ()


def _likely_heroes(game: Game) -> list[Face]:
    return [hero for hero in game.open_heroes(game.player) if count(game.dice, hero) or hero in legal_targets(game)]
