import random
from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from voicegame.rules import house
from voicegame.rules.chance import Chance, play_by_chance
from voicegame.rules.events import Scored, Skipped, TeamScored
from voicegame.rules.game import TEAM_TOKENS, Game
from voicegame.rules.house_rules import HouseRules
from voicegame.rules.moves import Score, Throw
from voicegame.rules.scoring import legal_targets


def after_a_move(game, chooser, chance):
    targets = legal_targets(game) if game.rolls else ()
    return play_by_chance(game, Score(chooser.choice(targets)) if targets else Throw(), chance)


@given(st.integers(2, 4), st.integers(0, 3), st.booleans(), st.integers(0, 2**32))
def test_whatever_is_asked_for_the_game_ends_with_the_best_total_of_those_who_stayed(players, starter, equal, seed):
    chooser, chance = random.Random(seed), Chance(seed)
    game = Game(players, TEAM_TOKENS, HouseRules(equal), player=starter % players, starter=starter % players)
    for _ in range(1000):
        luck = chooser.random()
        if game.over:
            break
        if luck < 0.03 and len(game.turn_order) > 1:
            game, _ = house.leave(game, chooser.choice(game.turn_order))
        elif game.tied or luck > 0.12:
            game, _, chance = after_a_move(game, chooser, chance)
        elif luck < 0.06:
            game, _ = house.skip_turn(game)
        else:
            short = replace(game, rules=game.rules | {"short_game": True})
            game = chooser.choice([short, house.with_head_start(game, chooser.randrange(players), 3)])
        assert game.player in game.turn_order
    assert game.total(game.winner) == max(map(game.total, game.turn_order))


@given(st.integers(2, 4), st.integers(0, 3), st.integers(0, 12), st.integers(0, 2**32))
def test_a_last_round_gives_everybody_the_same_number_of_turns(players, starter, called_at, seed):
    chooser, chance, turns = random.Random(seed), Chance(seed), []
    game = Game(players, TEAM_TOKENS, player=starter % players, starter=starter % players)
    for move in range(1000):
        if game.over:
            break
        game = replace(game, last_round_called=move >= called_at)
        game, events, chance = after_a_move(game, chooser, chance)
        turns += [event.player for event in events if isinstance(event, Scored | TeamScored | Skipped)]
    assert turns == [*game.turn_order] * (len(turns) // players) and len(turns) <= called_at // 2 + players
