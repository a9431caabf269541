"""The table after a move: the game, and how its dice lie."""

from collections.abc import Sequence
from dataclasses import replace

from voicegame.rules.chance import play_by_chance
from voicegame.rules.dice import DICE, WILD, Dice
from voicegame.rules.events import Event, Rolled, Scored, TiebreakRolled
from voicegame.rules.game import Game
from voicegame.rules.scoring import Target
from voicegame.strategy.plans import dice_for
from voicegame.table.intent import Intent
from voicegame.table.match import Cup, Table


def after_move(before: Table, wish: Intent) -> tuple[Table, tuple[Event, ...]]:
    """The game throws. Raises Forbidden."""
    game, events, chance = play_by_chance(before.game, wish.move, before.chance)
    return replace(laid_out(before, game, events, wish.aims), chance=chance), events


def laid_out(before: Table, game: Game, events: Sequence[Event], aims: tuple[Target, ...] = ()) -> Table:
    event = events[0] if events else None
    dice = event.dice if isinstance(event, Rolled | TiebreakRolled) else before.last_dice
    yahtzees = tuple(each.player for each in events if isinstance(each, Scored) and each.reached == DICE)
    cup = before.cup and Cup(quick=before.cup.quick)
    table = Table(
        game, before.chance, last_dice=dice, yahtzees=before.yahtzees + yahtzees, stickers=before.stickers, cup=cup
    )
    if not (isinstance(event, Rolled) and game.rolls and event.kept):
        return table
    aims = aims or _only_hero(game, tuple(dice[at] for at in event.kept))
    wilds = frozenset(at for at, face in enumerate(dice) if face == WILD)
    held = wilds.union(*(dice_for(dice, aim) for aim in aims)) if aims else wilds | event.kept
    return replace(table, held=held, aim=aims[0] if len(aims) == 1 else None, joining=held - event.kept)


def _only_hero(game: Game, kept: Dice) -> tuple[Target, ...]:
    heroes = set(kept) - {WILD}
    return tuple(heroes) if len(heroes) == 1 and heroes <= set(game.open_heroes(game.player)) else ()
