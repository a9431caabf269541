"""Games set up by hand. Dice are written as letters: Hulk, Storm, Wolverine, Captain, Girl, and * for the wild."""

from dataclasses import replace

from voicegame.rules.chance import Chance, play_by_chance
from voicegame.rules.dice import FACES
from voicegame.rules.game import TEAM_TOKENS, Game, Token
from voicegame.rules.house_rules import RULES, HouseRules
from voicegame.rules.moves import Score, Throw

HULK, STORM, WOLVERINE, CAPTAIN, GIRL, _ = FACES


def faces(letters):
    return tuple("HSWCG*".index(letter) for letter in letters.replace(" ", ""))


def table(dice="", rolls=1, players=2, tokens=(), **changes):
    """A game with `dice` on the table; a token is (player, hero, space)."""
    game = Game(players, TEAM_TOKENS, HouseRules(**{rule: changes.pop(rule) for rule in RULES if rule in changes}))
    tokens = tuple(Token(*token) for token in tokens)
    return replace(game, dice=faces(dice), rolls=rolls if dice else 0, tokens=tokens, **changes)


def keep(*positions):
    return Throw(frozenset(positions))


def after(game, *moves, coming=""):
    events, chance = [], Chance(0, faces(coming))
    for move in moves:
        game, new, chance = play_by_chance(game, move, chance)
        events += new
    return game, events


def turn(game, dice, target):
    """The player whose turn it is scores these dice."""
    return after(replace(game, dice=faces(dice), rolls=1), Score(target))


def play_out(game, players, seed):
    chance = Chance(seed)
    while not game.over:
        game, _, chance = play_by_chance(game, players[game.player](game), chance)
    return game
