"""A game by players who take the narrator's advice, with nothing told."""

from voicegame.rules.chance import Chance
from voicegame.rules.game import TEAM_TOKENS, Game
from voicegame.rules.house_rules import HouseRules
from voicegame.table.advice import ROLL, best_choice
from voicegame.table.intent import intent
from voicegame.table.match import Table
from voicegame.table.moving import after_move


def advised_game(seed: int, players: int, rules: HouseRules) -> Game:
    chance = Chance(seed)
    table = Table(Game(players, chance.shuffled(TEAM_TOKENS), rules), chance)
    while not table.game.over:
        table = after_move(table, intent(table, best_choice(table).command if table.game.rolls else ROLL))[0]
    return table.game
