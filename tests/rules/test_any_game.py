import random
from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from voicegame.rules.chance import Chance
from voicegame.rules.dice import DICE, FACES, WILD
from voicegame.rules.events import Rolled, Scored, TeamScored
from voicegame.rules.game import TEAM_TOKENS, Game
from voicegame.rules.house_rules import HouseRules
from voicegame.rules.moves import Forbidden, Score, Throw, play
from voicegame.rules.scoring import TEAM

SEEDS = st.integers(0, 2**32)


def random_game(players, equal_turns, seed):
    """Tries moves blindly, legal or not. Gives each (game before, move, events) and the final game."""
    game, steps, chooser = Game(players, TEAM_TOKENS, HouseRules(equal_turns)), [], random.Random(seed)
    for _ in range(10_000):
        kept = frozenset(chooser.sample(range(DICE), chooser.randint(0, DICE)))
        move = chooser.choice([Throw(), Throw(kept), Score(chooser.choice([*FACES, TEAM]))])
        try:
            following, events = play(
                game, move, tuple(chooser.choices(FACES, k=DICE - len(getattr(move, "kept", range(DICE)))))
            )
        except Forbidden:
            continue
        steps.append((game, move, events))
        if (game := following).over:
            return steps, game
    raise AssertionError("the game never ended")


GAMES = st.builds(random_game, st.integers(1, 4), st.booleans(), SEEDS)


@given(GAMES)
def test_any_game_ends_with_a_lawful_board(played):
    _, game = played
    spaces = [(token.hero, token.space) for token in game.tokens if token.space]
    assert len(set(spaces)) == len(spaces)
    assert len({(token.player, token.hero) for token in game.tokens}) == len(game.tokens)
    assert max(Counter(token.player for token in game.tokens).values()) == (4 if game.players == 4 else 5)
    assert sorted([*game.pile, *(team.points for team in game.teams)]) == list(TEAM_TOKENS)
    assert game.totals[game.winner] == max(game.totals)


@given(GAMES)
def test_the_events_tell_the_turns_and_the_totals(played):
    steps, game = played
    scores = [event for _, _, events in steps for event in events if isinstance(event, Scored | TeamScored)]
    assert [score.player for score in scores] == [turn % game.players for turn in range(len(scores))]
    assert game.totals == tuple(sum(s.points for s in scores if s.player == player) for player in range(game.players))
    assert not game.rules.equal_turns or len(scores) % game.players == 0


@given(GAMES)
def test_kept_dice_stay_and_a_token_takes_the_best_free_space_within_its_count(played):
    for before, _, events in played[0]:
        dice = before.dice
        for event in events:
            if isinstance(event, Rolled):
                assert all(event.dice[at] == dice[at] for at in event.kept) and event.roll == before.rolls + 1 <= 3
                dice = event.dice
            elif isinstance(event, Scored):
                reached = sum(face in (event.hero, WILD) for face in dice)
                free = [space for space in range(1, reached + 1) if before.owner(event.hero, space) is None]
                assert (event.reached, event.points) == (reached, max(free, default=0))


@given(SEEDS, st.integers(0, 10))
def test_the_dice_to_come_do_not_depend_on_how_they_are_drawn(seed, first):
    chance = Chance(seed, loaded=(5, 0, 3))
    early, later = chance.throw(first)
    assert early + later.throw(10 - first)[0] == chance.throw(10)[0]
    assert chance.throw(3)[0] == (5, 0, 3)


def test_the_dice_are_fair_and_the_pile_is_shuffled():
    counts = Counter(Chance(1).throw(12_000)[0])
    assert sum((counts[face] - 2000) ** 2 / 2000 for face in FACES) < 20.5  # chi-squared, 5 degrees, p = 0.001
    assert {Chance(seed).shuffled(TEAM_TOKENS)[0] for seed in range(30)} == {3, 4, 5}
