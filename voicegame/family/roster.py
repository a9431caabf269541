"""Everybody whom the game remembers, and their latest games."""

from dataclasses import dataclass, replace

from voicegame.family.player import Player
from voicegame.family.results import Result


@dataclass(frozen=True)
class Roster:
    players: tuple[Player, ...] = ()  # in the order in which they came
    results: tuple[Result, ...] = ()  # oldest first

    @property
    def named(self) -> tuple[Player, ...]:
        return tuple(player for player in self.players if player.named)

    def find(self, name: str) -> Player | None:
        return next((player for player in self.players if player.name.casefold() == name.casefold()), None)

    def player(self, name: str) -> Player:
        """The one of that name, or a newcomer."""
        return self.find(name) or Player(name)

    def with_player(self, player: Player) -> "Roster":
        """Takes the place of the one of the same name, or is added."""
        known = self.find(player.name)
        players = [player if each is known else each for each in self.players] if known else [*self.players, player]
        return replace(self, players=tuple(players))
