"""All that the parents' page may ask of the running game."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from voicegame.family.lineup import Lineup
from voicegame.family.player import Player
from voicegame.family.settings import Settings
from voicegame.rules.house_rules import HouseRules
from voicegame.table.match import Match
from voicegame.table.old_game import OldGame
from voicegame.themes.theme import Theme


@dataclass(frozen=True)
class Household:
    settings: Settings
    next_rules: HouseRules
    theme: Theme  # the one in use
    lineup: Lineup | None  # who is at the table
    match: Match | None  # the unfinished game that is being played, or is on offer
    old_games: tuple[OldGame, ...]
    more_games: bool  # there are older ones than those
    unsaved: str  # why something is not being saved, if it isn't


class Desk(Protocol):
    """Each call waits until the game has done it, and raises Problem if it can't."""

    def look(self) -> Household: ...

    def change_settings(self, change: Callable[[Settings], Settings]) -> None: ...

    def change_player(self, name: str, change: Callable[[Player], Player]) -> None: ...

    def delete_player(self, name: str) -> None: ...

    def forget_voice(self, name: str) -> None: ...

    def practise(self, name: str) -> None:
        """Begins "Say it after me!"."""

    def seat_player(self, seat: int, name: str) -> None: ...

    def check_names(self, theme: Theme) -> None:
        """Raises Problem for a hero whose name the game could not hear."""

    def use_theme(self, key: str | None, theme: Theme) -> None: ...

    def save_theme(self, key: str, theme: Theme, photos: Mapping[Path, bytes]) -> None:
        """Puts it on the shelf, and in use."""

    def delete_theme(self, key: str) -> None: ...

    def list_more_games(self) -> None: ...

    def backup(self) -> bytes: ...

    def restore(self, backup: bytes) -> None: ...

    def go_back_to(self, game_id: str) -> None: ...

    def delete_game(self, game_id: str) -> None: ...

    def say(self, name: str) -> None: ...
