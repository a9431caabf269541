"""What a child who looks at the dice most likely has in mind. The solver may know better, but that is no guide."""

from voicegame.commands.command import Command, Pick, Verb
from voicegame.rules.dice import DICE
from voicegame.rules.game import ROLLS, Game
from voicegame.rules.scoring import TEAM, Target, count, paying_targets, worth
from voicegame.table.advice import ROLL
from voicegame.table.match import Table

_TEAM_WORTH = 4  # a team token is hidden until it is taken


def points(game: Game, target: Target) -> int:
    return _TEAM_WORTH if target == TEAM else worth(game, target)


def ranked_heroes(table: Table) -> list[Target]:
    """The heroes on the dice whom the player still needs, the most numerous first."""
    game = table.game
    shown = [hero for hero in game.open_heroes(game.player) if hero in game.dice]
    return sorted(shown, key=lambda hero: (-count(game.dice, hero), hero != table.aim, -worth(game, hero)))


def complete(game: Game) -> Target | None:
    """The team, or the hero, that all five dice make."""
    whole = [target for target in paying_targets(game) if target != TEAM and count(game.dice, target) == DICE]
    if whole:
        return whole[0] if len(whole) == 1 else None
    return TEAM if TEAM in paying_targets(game) else None


def scoring(target: Target) -> Command:
    return Command(Verb.SCORE_TEAM) if target == TEAM else Command(Verb.SCORE, (Pick(target),))


def going_for(table: Table, hero: Target) -> Command:
    """Rolling on for this hero, or scoring it when there is nothing left to roll."""
    game = table.game
    if game.rolls == ROLLS or count(game.dice, hero) == DICE:
        return scoring(hero)
    return ROLL if table.held and hero == table.aim else Command(Verb.KEEP, (Pick(hero),))
