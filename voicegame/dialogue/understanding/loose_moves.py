"""Moves whose words leave something open: "score it", "keep Spider-Man", "two Hulks!", "roll a Hulk"."""

from dataclasses import replace

from voicegame.commands.command import Clarity, Command, Pick, Verb
from voicegame.dialogue.understanding.meaning import Meaning, perhaps
from voicegame.dialogue.understanding.obvious import going_for, points, ranked_heroes, scoring
from voicegame.dialogue.understanding.references import resolve, wish_for
from voicegame.dialogue.understanding.turn import Turn
from voicegame.rules.dice import DICE, WILD
from voicegame.rules.game import ROLLS
from voicegame.rules.scoring import TEAM, count
from voicegame.strategy.plain import PLENTY, ranked_scores


def with_looks_settled(turn: Turn, command: Command) -> Command:
    """Where two heroes are green, "the green one" is the one that was offered, or else the one with more dice."""
    offered = {pick.face for choice in turn.offered for pick in choice.picks}

    def settled(pick: Pick) -> Pick:
        face = max((pick.face, *pick.alike), key=lambda face: (face in offered, turn.game.dice.count(face)))
        return Pick(face, pick.count)

    return replace(command, picks=tuple(map(settled, command.picks)))


def spoken_move(turn: Turn, command: Command) -> Meaning:
    if any(command.means(choice) for choice in turn.offered):
        return Meaning(command)
    only_wilds = all(pick == Pick(WILD) for pick in command.picks)
    match command.verb:
        case Verb.SCORE if only_wilds:
            return _score_what(turn, command)
        case Verb.KEEP if not command.picks:
            return _score_what(turn, command) if turn.game.rolls == ROLLS else _keep_what(turn, command)
        case Verb.KEEP if only_wilds:
            return _keep_wilds(turn, command)
        case Verb.KEEP if command.clarity is not Clarity.CLEAR:
            return _names(turn, command)
        case Verb.REROLL if command.clarity is not Clarity.CLEAR:
            return _throw_or_wish(turn, command)
    return Meaning(command)


def _score_what(turn: Turn, command: Command) -> Meaning:
    """The best score, unless it has an equal: then the game asks which."""
    game, targets = turn.game, ranked_scores(turn.game, turn.table.aim)
    if not command.picks and command.number is None and (offered := turn.offered_score()):
        return Meaning(offered)
    if command.picks:
        targets = [target for target in targets if target != TEAM and WILD in game.dice]
    if command.number is not None:
        fitting = [
            each for each in targets if each != TEAM and command.number in (points(game, each), count(game.dice, each))
        ]
        if not fitting and targets:
            return perhaps(scoring(targets[0]))
        targets = fitting
    if not targets or (len(targets) > 1 and points(game, targets[0]) == points(game, targets[1])):
        return Meaning(replace(command, number=None))
    too_soon = game.rolls < ROLLS and points(game, targets[0]) < PLENTY
    return Meaning(scoring(targets[0]), sure=not (command.picks or too_soon))


def _keep_what(turn: Turn, command: Command) -> Meaning:
    heroes = ranked_heroes(turn.table)
    if not heroes or turn.advised().verb is Verb.SCORE_TEAM:
        return perhaps(turn.advised())
    return perhaps(going_for(turn.table, heroes[0]))


def _keep_wilds(turn: Turn, command: Command) -> Meaning:
    wilds = turn.game.dice.count(WILD)
    if command.clarity is not Clarity.CLEAR or wilds in (0, DICE) or turn.game.rolls == ROLLS:
        return Meaning(command)
    return Meaning(Command(Verb.KEEP, (Pick(WILD, wilds),)))


def _names(turn: Turn, command: Command) -> Meaning:
    dice, first = turn.game.dice, command.picks[0]
    if command.bare and first.count is not None and len(command.picks) == 1 and turn.game.rolls < ROLLS:
        told = Command(Verb.GOT, command.picks)
        return replace(resolve(turn, told), reference=told)
    if first.count is not None and first.count > count(dice, first.face) and not command.bare:  # "I want five Hulks"
        return wish_for(turn, command)
    if turn.game.rolls == ROLLS and len(command.picks) == 1 and not command.bare:
        command = scoring(first.face)
    # A hero whom few dice show is likelier a wish, and a row of names is the dice being read out.
    most = max(dice.count(hero) for hero in turn.game.open_heroes(turn.game.player))
    return Meaning(command, sure=len(command.picks) == 1 and dice.count(first.face) >= most)


def _throw_or_wish(turn: Turn, command: Command) -> Meaning:
    dice, heroes = turn.game.dice, ranked_heroes(turn.table)
    faces = {pick.face for pick in command.picks}
    wanted = WILD in faces or (bool(heroes) and heroes[0] in faces and count(dice, heroes[0]) > 1)
    if command.clarity is Clarity.GUESSED and (wanted or faces.isdisjoint(dice)):
        return wish_for(turn, command)
    return Meaning(command, sure=not wanted)
