"""Players' names: reading a list of them, and finding whom one means."""

from collections.abc import Sequence

from voicegame.family.lineup import ROBOT_NAME, Lineup
from voicegame.family.roster import Roster
from voicegame.language.words import words_of
from voicegame.problem import Problem
from voicegame.rules.game import MAX_PLAYERS
from voicegame.textfile import excerpt, items_with_and, tidy
from voicegame.themes.naming import capitalized, checked_name


def listed_names(given: str, where: str) -> tuple[str, ...]:
    """The players in "Maya, Dad" or "Maya and Dad". `where` begins the message of a Problem: "--names"."""
    if not all(part.strip() for part in given.split(",")):
        raise Problem(f"a name in {where} is empty. Write a name there.")
    names = tuple(checked_name(name, f"a name in {where}") for name in items_with_and(given) or [given])
    if len(names) > MAX_PLAYERS:
        raise Problem(f"{where} has {len(names)} names, but at most {MAX_PLAYERS} can play.")
    everybody = [*map(Lineup(MAX_PLAYERS, names=names).name, range(MAX_PLAYERS)), *([ROBOT_NAME] * (len(names) == 1))]
    if _repeated(everybody):
        raise Problem(f"{where} would give two players the same name, or another's colour. Add an initial to one.")
    return names


def written_name(roster: Roster, given: str) -> str:
    """The remembered player whom these words mean ("zoe" is Zoë, and so is her say-it-like spelling), or a new name."""
    if known := roster.find(tidy(given)):
        return known.name
    alike = (player.name for player in roster.named if words_of(given) in map(words_of, player.called))
    return next(alike, ROBOT_NAME if given.casefold() == ROBOT_NAME.casefold() else capitalized(tidy(given)))


def check_distinct(names: Sequence[str]) -> None:
    if name := _repeated(names):
        raise Problem(f"two players have the same name, {excerpt(name)}. Add an initial to one.")


def _repeated(names: Sequence[str]) -> str | None:
    keys = [tidy(name).casefold() for name in names]
    return next((name for name, key in zip(names, keys, strict=True) if key and keys.count(key) > 1), None)
