"""The stickers of a player's album. A hero's goes by the face, so it is whoever has that face in the theme."""

from dataclasses import replace

from voicegame.family.roster import Roster
from voicegame.rules.dice import HEROES

GAME, TEAM, TOGETHER, BEST = "game", "team", "together", "best"
YAHTZEES = tuple(f"yahtzee-{hero}" for hero in HEROES)
SOME_YAHTZEE = "yahtzee"  # from records that don't say whose
TO_COLLECT = (GAME, *YAHTZEES, TEAM, TOGETHER, BEST)
STICKERS = (*TO_COLLECT, SOME_YAHTZEE)


def with_sticker(roster: Roster, name: str, sticker: str, has: bool = True) -> Roster:
    player = roster.player(name)
    return roster.with_player(
        replace(player, stickers=player.stickers | {sticker} if has else player.stickers - {sticker})
    )


def filled_from_records(roster: Roster) -> Roster:
    """For players who were remembered before there were albums."""
    improved = {each.name for result in roster.results for each in result.standings if each.new_best}
    for player in roster.players:
        for sticker, earned in ((GAME, player.games), (SOME_YAHTZEE, player.yahtzees), (BEST, player.name in improved)):
            roster = with_sticker(roster, player.name, sticker) if earned else roster
    return roster
