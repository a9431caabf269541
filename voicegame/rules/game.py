"""The state of a game. Players are numbered from 0."""

from dataclasses import dataclass

from voicegame.rules.dice import HEROES, Dice, Face
from voicegame.rules.house_rules import PRINTED_RULES, HouseRules

MAX_PLAYERS = 4
ROLLS = 3
SHORT_GAME_TOKENS = 3
SPACES = (1, 2, 3, 4, 5)
TEAM_TOKENS = (3, 3, 3, 4, 4, 4, 4, 5, 5, 5)


@dataclass(frozen=True)
class Token:
    player: int
    hero: Face
    space: int  # 0 is the hero's picture


@dataclass(frozen=True)
class TeamToken:
    player: int
    points: int


@dataclass(frozen=True)
class Latecomer:
    player: int
    spaces: int = 0  # for the turns that they missed


@dataclass(frozen=True)
class Game:
    players: int
    pile: tuple[int, ...]
    rules: HouseRules = PRINTED_RULES
    player: int = 0
    rolls: int = 0
    dice: Dice = ()
    tokens: tuple[Token, ...] = ()
    teams: tuple[TeamToken, ...] = ()
    tied: tuple[int, ...] = ()
    tiebreak_wilds: tuple[int, ...] = ()  # of the tied players who have thrown in this round
    winner: int | None = None
    won: bool | None = None  # by everybody, at the end of a game together, which has no winner
    # What the family has chosen for this game alone.
    starter: int = 0
    head_starts: tuple[int, ...] = ()  # spaces for each player, or none for anybody
    last_round_called: bool = False
    left: frozenset[int] = frozenset()
    latecomers: tuple[Latecomer, ...] = ()  # in the order of their coming

    @property
    def over(self) -> bool:
        return self.winner is not None or self.won is not None

    @property
    def somebody_is_out(self) -> bool:
        return not all(map(self.tokens_left, range(self.players)))

    @property
    def last_round(self) -> bool:
        return self.last_round_called or self.somebody_is_out

    @property
    def has_teams(self) -> bool:
        return self.players > 1 and bool(self.pile)

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(map(self.total, range(self.players)))

    @property
    def turn_order(self) -> tuple[int, ...]:
        """Those who are still playing, from the starter on."""
        return tuple(sorted(set(range(self.players)) - self.left, key=self._place))

    @property
    def later_this_round(self) -> tuple[int, ...]:
        return tuple(player for player in self.turn_order if self._place(player) > self._place(self.player))

    def _place(self, player: int) -> int:
        return (player - self.starter) % self.players

    def total(self, player: int) -> int:
        spaces = sum(token.space for token in self.tokens_of(player))
        return self.spaces_given(player) + spaces + sum(self.teams_of(player))

    def spaces_given(self, player: int) -> int:
        """Those that no dice have earned."""
        return self.head_start(player) + self.catch_up(player)

    def catch_up(self, player: int) -> int:
        return sum(late.spaces for late in self.latecomers if late.player == player)

    def head_start(self, player: int) -> int:
        return self.head_starts[player] if player < len(self.head_starts) else 0

    def tokens_of(self, player: int) -> tuple[Token, ...]:
        return tuple(token for token in self.tokens if token.player == player)

    def teams_of(self, player: int) -> tuple[int, ...]:
        return tuple(team.points for team in self.teams if team.player == player)

    def tokens_left(self, player: int) -> int:
        """How many more tokens this player must place to end the game."""
        tokens = SHORT_GAME_TOKENS if self.rules.short_game else 4 if self.players == MAX_PLAYERS else 5
        return max(tokens - len(self.tokens_of(player)), 0)

    def open_heroes(self, player: int) -> tuple[Face, ...]:
        scored = {token.hero for token in self.tokens_of(player)}
        return tuple(hero for hero in HEROES if hero not in scored)

    def free_spaces(self, hero: Face) -> tuple[int, ...]:
        taken = {token.space for token in self.tokens if token.hero == hero}
        return tuple(space for space in SPACES if space not in taken)

    def owner(self, hero: Face, space: int) -> int | None:
        return next((token.player for token in self.tokens if (token.hero, token.space) == (hero, space)), None)
