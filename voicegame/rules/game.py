"""The state of a game. Players are numbered from 0."""

from dataclasses import dataclass

from voicegame.rules.dice import HEROES, Dice, Face

MAX_PLAYERS = 4
ROLLS = 3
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
class Game:
    players: int
    pile: tuple[int, ...]
    equal_turns: bool = False
    player: int = 0
    rolls: int = 0
    dice: Dice = ()
    tokens: tuple[Token, ...] = ()
    teams: tuple[TeamToken, ...] = ()
    tied: tuple[int, ...] = ()
    tiebreak_wilds: tuple[int, ...] = ()  # of the tied players who have thrown in this round
    winner: int | None = None

    @property
    def over(self) -> bool:
        return self.winner is not None

    @property
    def has_teams(self) -> bool:
        return self.players > 1 and bool(self.pile)

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(map(self.total, range(self.players)))

    def total(self, player: int) -> int:
        return sum(token.space for token in self.tokens_of(player)) + sum(self.teams_of(player))

    def tokens_of(self, player: int) -> tuple[Token, ...]:
        return tuple(token for token in self.tokens if token.player == player)

    def teams_of(self, player: int) -> tuple[int, ...]:
        return tuple(team.points for team in self.teams if team.player == player)

    def tokens_left(self, player: int) -> int:
        """How many more tokens this player must place to end the game."""
        return (4 if self.players == MAX_PLAYERS else 5) - len(self.tokens_of(player))

    def open_heroes(self, player: int) -> tuple[Face, ...]:
        scored = {token.hero for token in self.tokens_of(player)}
        return tuple(hero for hero in HEROES if hero not in scored)

    def free_spaces(self, hero: Face) -> tuple[int, ...]:
        taken = {token.space for token in self.tokens if token.hero == hero}
        return tuple(space for space in SPACES if space not in taken)

    def owner(self, hero: Face, space: int) -> int | None:
        return next((token.player for token in self.tokens if (token.hero, token.space) == (hero, space)), None)
