"""Plain advice, over random boards."""

import random
from dataclasses import replace

import pytest

from tests.rules.tables import HULK, STORM, keep, table
from voicegame.commands.command import Verb
from voicegame.rules.chance import Chance
from voicegame.rules.dice import FACES, HEROES, WILD
from voicegame.rules.game import Token
from voicegame.rules.moves import Score, require_legal
from voicegame.rules.scoring import TEAM, paying_targets, slide, worth
from voicegame.table.advice import best_choice, offered_choices, solvers_choice, wild_joins
from voicegame.table.intent import intent
from voicegame.table.match import Table


@pytest.fixture
def tables(runs):
    return [random_table(random.Random(seed)) for seed in range(runs(1500, 50_000))]


def random_table(chance):
    game = table(players=chance.randint(1, 4), equal_turns=chance.random() < 0.3)
    for player in range(game.players):
        for hero in chance.sample(HEROES, chance.randrange(game.tokens_left(player))):
            token = Token(player, hero, slide(game.free_spaces(hero), chance.randint(2, 5)))
            game = replace(game, tokens=(*game.tokens, token))
    dice = tuple(chance.choices(FACES, chance.choice([[1] * 6, [1, 1, 1, 1, 1, 4], [6, 1, 1, 1, 1, 1]]), k=5))
    game = replace(game, dice=dice, rolls=chance.randint(1, 3))
    aim = chance.choice(game.open_heroes(0))
    held = frozenset(at for at, face in enumerate(dice) if face in (aim, WILD))
    return Table(game, Chance(0), held, aim) if game.rolls > 1 and held else Table(game, Chance(0))


def most(game):
    return max(worth(game, hero) for hero in game.open_heroes(game.player))


def test_a_choice_is_legal_and_does_what_it_stands_for(tables):
    for at, each in enumerate(tables):
        choices = offered_choices(each)
        assert len({choice.move for choice in choices}) == len(choices)
        for choice in (*choices, *([solvers_choice(each)] if at % 10 == 0 else [])):
            require_legal(each.game, choice.move)
            move = intent(each, choice.command).move
            assert move == choice.move or kept(each, move) == kept(each, choice.move)
            if choice.command.verb is Verb.KEEP:
                assert {pick.face for pick in choice.command.picks} <= set(each.game.dice)


def kept(each, move):
    return sorted(each.game.dice[at] for at in move.kept)


def test_four_or_five_are_never_given_up(tables):
    for each in (each for each in tables if most(each.game) >= 4):
        move = best_choice(each).move
        if isinstance(move, Score):
            assert move.target == TEAM or worth(each.game, move.target) == most(each.game)
        else:
            assert most(replace(each.game, dice=tuple(kept(each, move)))) == most(each.game)


def test_a_team_is_offered_unless_a_hero_is_worth_four(tables):
    for each in (each for each in tables if TEAM in paying_targets(each.game) and most(each.game) < 4):
        assert Score(TEAM) in [choice.move for choice in offered_choices(each)]


def test_one_hero_is_never_offered_both_to_score_and_to_keep(tables):
    for each in tables:
        commands = [choice.command for choice in offered_choices(each)]
        named = [command.picks for command in commands if command.verb in (Verb.KEEP, Verb.SCORE)]
        assert len(set(named)) == len(named)


def on(dice, **board):
    return Table(table(dice, **board), Chance(0))


def test_the_hero_with_most_dice_is_kept_unless_the_row_is_nearly_full():
    assert best_choice(on("HHHSS")).move == keep(0, 1, 2)
    assert best_choice(on("HHHSS", players=3, tokens=[(1, HULK, 5), (2, HULK, 4)])).move == keep(3, 4)


def test_four_that_would_end_the_game_in_a_loss_are_rolled_on():
    mine = [(0, hero, 1) for hero in HEROES[1:]]
    assert best_choice(on("HHHHS", tokens=[*mine, (1, STORM, 5), (1, 2, 3)])).move == keep(0, 1, 2, 3)
    assert best_choice(on("HHHHS", tokens=[*mine, (1, STORM, 5)])).move == Score(HULK)


@pytest.mark.parametrize(("dice", "heroes"), [("SSHW*", (1,)), ("***HC", (0, 3)), ("HSWC*", ()), ("SSHWC", ())])
def test_the_wild_joins_every_hero_for_whom_it_does_most(dice, heroes):
    assert wild_joins(on(dice)) == heroes
