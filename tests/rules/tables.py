"""Games set up by hand. Dice are written as letters: Hulk, Storm, Wolverine, Captain, Girl, and * for the wild."""

from dataclasses import replace

from voicegame.rules.dice import FACES, Chance
from voicegame.rules.game import Token
from voicegame.rules.moves import Score, Throw, new_game, play

HULK, STORM, WOLVERINE, CAPTAIN, GIRL, _ = FACES


def faces(letters):
    return tuple("HSWCG*".index(letter) for letter in letters.replace(" ", ""))


def table(dice="", rolls=1, coming="", players=2, tokens=(), **changes):
    """A game with `dice` on the table; a token is (player, hero, space)."""
    game = new_game(players, Chance(0, faces(coming)))
    tokens = tuple(Token(*token) for token in tokens)
    return replace(game, dice=faces(dice), rolls=rolls if dice else 0, tokens=tokens, **changes)


def keep(*positions):
    return Throw(frozenset(positions))


def after(game, *moves):
    events = []
    for move in moves:
        game, new = play(game, move)
        events += new
    return game, events


def turn(game, dice, target):
    """The player whose turn it is scores these dice."""
    return after(replace(game, dice=faces(dice), rolls=1), Score(target))
