"""The table after a move: the game, and how its dice lie."""

from voicegame.rules.chance import play_by_chance
from voicegame.rules.dice import WILD, Dice
from voicegame.rules.events import Event, Rolled, TiebreakRolled
from voicegame.rules.game import Game
from voicegame.rules.scoring import Target
from voicegame.strategy.plans import dice_for
from voicegame.table.intent import Intent
from voicegame.table.match import Table


def after_move(before: Table, wish: Intent) -> tuple[Table, tuple[Event, ...]]:
    """Raises Forbidden."""
    game, events, chance = play_by_chance(before.game, wish.move, before.chance)
    event = events[0]
    dice = event.dice if isinstance(event, Rolled | TiebreakRolled) else before.last_dice
    if not (isinstance(event, Rolled) and game.rolls and event.kept):
        return Table(game, chance, last_dice=dice), events
    aims = wish.aims or _only_hero(game, tuple(dice[at] for at in event.kept))
    wilds = frozenset(at for at, face in enumerate(dice) if face == WILD)
    held = wilds.union(*(dice_for(dice, aim) for aim in aims)) if aims else wilds | event.kept
    return Table(game, chance, held, aims[0] if len(aims) == 1 else None, dice), events


def _only_hero(game: Game, kept: Dice) -> tuple[Target, ...]:
    heroes = set(kept) - {WILD}
    return tuple(heroes) if len(heroes) == 1 and heroes <= set(game.open_heroes(game.player)) else ()
