"""What a move would throw away. Loose words are asked about before they cost a child anything good."""

from voicegame.commands.command import Command
from voicegame.dialogue.facts.understanding import WouldLose, WouldScoreLess
from voicegame.dialogue.understanding.obvious import points, ranked_heroes
from voicegame.rules.game import Game
from voicegame.rules.moves import Forbidden, Score, require_legal
from voicegame.rules.scoring import TEAM, count, paying_targets, worth
from voicegame.strategy.plain import PLENTY, ranked_scores
from voicegame.table.intent import Unclear, intent
from voicegame.table.match import Table

MUCH_LESS = 2  # spaces, or dice


def loss(table: Table, command: Command, clear: bool) -> WouldLose | WouldScoreLess | None:
    """Words that were `clear` about wanting a move may give up three alike, but not four."""
    game = table.game
    try:
        move = intent(table, command).move
        require_legal(game, move)
    except (Forbidden, Unclear):
        return None
    if isinstance(move, Score):
        best = ranked_scores(table.game, table.aim)[0]
        less = move.target != TEAM and points(game, best) - points(game, move.target) >= MUCH_LESS
        return WouldScoreLess(move.target, best) if less else None
    kept = tuple(game.dice[at] for at in move.kept)
    most_kept = max(count(kept, hero) for hero in game.open_heroes(game.player))
    for hero in ranked_heroes(table):
        have = count(game.dice, hero)
        dropped = have - most_kept >= MUCH_LESS or (have >= PLENTY and count(kept, hero) < have and most_kept < have)
        if dropped and have >= (PLENTY if clear else PLENTY - 1) and worth(game, hero):
            return WouldLose(hero)
    return WouldLose(TEAM) if _gives_up_team(game, most_kept) else None


def _gives_up_team(game: Game, most_kept: int) -> bool:
    return TEAM in paying_targets(game) and most_kept < PLENTY
