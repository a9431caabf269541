import pytest

from tests.rules.tables import CAPTAIN, GIRL, HULK, after, faces, table, turn
from voicegame.rules.dice import HEROES
from voicegame.rules.events import GameOver, TiebreakRolled, Tied
from voicegame.rules.game import TeamToken
from voicegame.rules.moves import Throw
from voicegame.rules.scoring import TEAM


def ones(player, heroes):
    return [(player, hero, 1) for hero in HEROES[:heroes]]


@pytest.mark.parametrize(("players", "tokens"), [(1, 5), (2, 5), (3, 5), (4, 4)])
def test_the_game_ends_at_once_with_a_players_last_token(players, tokens):
    assert not turn(table(players=players, tokens=ones(0, tokens - 2)), "GGGGG", GIRL)[0].over
    game, events = turn(table(players=players, tokens=ones(0, tokens - 1)), "GGGGG", GIRL)
    assert game.over and events[-1] == GameOver((tokens + 4, 0, 0, 0)[:players], 0)


def test_a_team_does_not_end_the_game():
    assert not turn(table(tokens=ones(0, 4)), "HSWCG", TEAM)[0].over


def test_the_highest_total_wins_with_its_team_tokens_whoever_went_out():
    game = table(tokens=[*ones(0, 4), (1, HULK, 2)], teams=(TeamToken(1, 4),))
    assert turn(game, "GHHHH", GIRL)[1][-1] == GameOver((5, 6), 1)


def test_with_equal_turns_the_round_is_played_out():
    game, _ = turn(table(players=3, tokens=ones(0, 4), equal_turns=True, pile=(3,)), "GHHHH", GIRL)
    game, _ = turn(game, "HSWCG", TEAM)
    assert (game.over, game.player) == (False, 2)
    assert turn(game, "CCCCH", CAPTAIN)[1][-1] == GameOver((5, 3, 4), 0)


def test_with_equal_turns_the_last_player_going_out_ends_it():
    assert turn(table(tokens=ones(1, 4), equal_turns=True, player=1), "GGGGG", GIRL)[0].winner == 1


def test_only_the_leaders_break_a_tie_and_those_still_tied_throw_again():
    teams = (TeamToken(0, 4), TeamToken(1, 3), TeamToken(2, 4))
    game = table(players=4, player=3, tokens=ones(3, 3), teams=teams)
    game, events = turn(game, "GHHHH", GIRL)
    assert events[-1] == Tied((0, 2, 3))
    game, events = after(game, *[Throw()] * 5, coming="*HHHH **HHH **SSS HHHHH *WWWW")
    assert events == [
        TiebreakRolled(0, faces("*HHHH")),
        TiebreakRolled(2, faces("**HHH")),
        TiebreakRolled(3, faces("**SSS")),
        Tied((2, 3)),
        TiebreakRolled(2, faces("HHHHH")),
        TiebreakRolled(3, faces("*WWWW")),
        GameOver((4, 3, 4, 4), 3),
    ]
