"""What a command means for the dice on the table."""

from dataclasses import dataclass

from voicegame.commands.command import Command, Pick, Verb
from voicegame.commands.picks import added
from voicegame.rules.dice import DICE, WILD, Dice, Face
from voicegame.rules.game import ROLLS, Game
from voicegame.rules.moves import Forbidden, Move, Reason, Score, Throw, require_legal, require_open, require_teams
from voicegame.rules.scoring import TEAM, Target, count, legal_targets
from voicegame.strategy.plans import dice_for
from voicegame.table.advice import best_choice
from voicegame.table.match import Table


@dataclass(frozen=True)
class Intent:
    move: Move
    aims: tuple[Target, ...] = ()  # whom the kept dice are for; new dice for them will be kept too


class Unclear(Exception):
    """The player must say which hero."""

    def __init__(self, scoring: bool, among: tuple[Face, ...] = (), wild: bool = False) -> None:
        self.scoring, self.among, self.wild = scoring, among, wild


def intent(table: Table, command: Command) -> Intent:
    """Raises Forbidden or Unclear. The move may still be one that the rules forbid."""
    game = table.game
    if game.over:
        raise Forbidden(Reason.GAME_OVER)
    if command.verb is Verb.ROLL_ALL or (command.verb is Verb.ROLL and not game.rolls):
        return Intent(Throw())
    if not game.rolls:
        raise Forbidden(Reason.NOT_ROLLED)
    picks = added(command.picks)
    match command.verb:
        case Verb.ROLL:
            return _roll_again(table)
        case Verb.ROLL_FREE:
            return Intent(Throw(table.set_aside))
        case Verb.REROLL:
            return _reroll(game, picks)
        case Verb.KEEP:
            return _keep(table, picks)
        case Verb.KEEP_TEAM:
            require_teams(game)
            return _going_for(game, dice_for(game.dice, TEAM), TEAM)
        case Verb.SCORE_TEAM:
            return Intent(Score(TEAM))
    return _score(table, picks)


def is_allowed(table: Table, command: Command) -> bool:
    try:
        require_legal(table.game, intent(table, command).move)
    except Forbidden:
        return False
    except Unclear:
        pass
    return True


def _roll_again(table: Table) -> Intent:
    if table.held is not None:
        return Intent(Throw(table.held), () if table.aim is None else (table.aim,))
    best = best_choice(table)
    if best.aim is None:
        return Intent(best.move)
    return Intent(Throw(dice_for(table.game.dice, best.aim)), (best.aim,))


def _reroll(game: Game, picks: tuple[Pick, ...]) -> Intent:
    if game.rolls == ROLLS:
        raise Forbidden(Reason.NO_ROLLS_LEFT)
    for pick in picks:
        _require_dice(game.dice.count(pick.face), pick)
    return Intent(Throw(frozenset(range(DICE)) - _positions(game.dice, picks)))


def _keep(table: Table, picks: tuple[Pick, ...]) -> Intent:
    game = table.game
    if game.rolls == ROLLS:
        return _score(table, picks)
    heroes = tuple(pick.face for pick in picks if pick.face != WILD)
    for pick in picks:
        if pick.face != WILD:
            require_open(game, pick.face)
        # "Keep three Storms" is fair for two Storms and a wild: the narrator called them three.
        _require_dice(game.dice.count(WILD) if pick.face == WILD else count(game.dice, pick.face), pick)
    if not heroes and not any(pick.count for pick in picks):
        raise Unclear(scoring=game.dice.count(WILD) == DICE, wild=bool(picks))
    with_wilds = picks if len(heroes) < len(picks) else (*picks, Pick(WILD))
    kept = _positions(game.dice, with_wilds)
    if len(kept) == DICE:
        return _score(table, picks)
    takes_all = kept == _positions(game.dice, tuple(Pick(face) for face in (*heroes, WILD)))
    return Intent(Throw(kept), heroes if takes_all else ())


def _going_for(game: Game, kept: frozenset[int], aim: Target) -> Intent:
    return Intent(Score(aim)) if game.rolls == ROLLS or len(kept) == DICE else Intent(Throw(kept), (aim,))


def _score(table: Table, picks: tuple[Pick, ...]) -> Intent:
    game = table.game
    heroes = tuple(pick.face for pick in picks if pick.face != WILD)
    if len(heroes) == 1:
        return Intent(Score(heroes[0]))
    if not picks and table.aim is not None and legal_targets(game) == (table.aim,):
        return Intent(Score(table.aim))
    if picks and not heroes:
        _require_dice(game.dice.count(WILD), Pick(WILD))
    raise Unclear(scoring=True, among=heroes, wild=bool(picks) and not heroes)


def _require_dice(showing: int, pick: Pick) -> None:
    if showing < (pick.count or 1):
        raise Forbidden(Reason.TOO_FEW_DICE if showing else Reason.NO_SUCH_DIE, pick.face)


def _positions(dice: Dice, picks: tuple[Pick, ...]) -> frozenset[int]:
    showing = {pick: [at for at, face in enumerate(dice) if face == pick.face] for pick in picks}
    return frozenset(at for pick, places in showing.items() for at in places[: pick.count])
