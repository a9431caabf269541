import pytest

from tests.rules.tables import CAPTAIN, GIRL, HULK, STORM, WOLVERINE, after, faces, keep, table, turn
from voicegame.rules.dice import HEROES, WILD
from voicegame.rules.events import Rolled, Scored, TeamScored
from voicegame.rules.moves import Forbidden, Reason, Score, Throw, play
from voicegame.rules.scoring import TEAM, legal_targets


def test_printed_example_dice_kept_earlier_may_be_thrown_again():
    game, events = after(table(), Throw(), keep(0, 1), keep(2, 3, 4), Score(WOLVERINE), coming="CCHSW WWW WH")
    assert [event.dice for event in events[:3]] == [faces("CCHSW"), faces("CCWWW"), faces("WHWWW")]
    assert events[3:] == [Scored(0, WOLVERINE, 4, 4)]
    assert (game.totals, game.player, game.rolls) == ((4, 0), 1, 0)


@pytest.mark.parametrize(("hero", "points"), [(STORM, 4), (HULK, 2)])
def test_printed_example_the_wild_counts_for_either_hero(hero, points):
    assert turn(table(), "SSS*H", hero)[1] == [Scored(0, hero, points, points)]


def test_printed_example_five_wilds_are_five_of_any_open_hero():
    game = table("*****", tokens=[(0, HULK, 2)])
    assert legal_targets(game) == (STORM, WOLVERINE, CAPTAIN, GIRL, TEAM)
    assert [after(game, Score(hero))[1][0].points for hero in HEROES[1:]] == [5, 5, 5, 5]


def test_printed_example_a_token_slides_off_a_taken_space():
    game, events = turn(table(tokens=[(1, CAPTAIN, 5)]), "CCCCC", CAPTAIN)
    assert events == [Scored(0, CAPTAIN, 5, 4)]
    assert (game.owner(CAPTAIN, 4), game.owner(CAPTAIN, 5), game.owner(CAPTAIN, 3)) == (0, 1, None)


def test_a_token_slides_past_every_taken_space_of_its_own_row_and_never_right():
    game = table(players=4, tokens=[(1, HULK, 4), (2, HULK, 3), (3, STORM, 2)])
    assert turn(game, "HHHHS", HULK)[1] == [Scored(0, HULK, 4, 2)]


@pytest.mark.parametrize("dice", ["HSWCG", "HSW*G", "H****", "*****"])
def test_a_team_draws_the_top_team_token_and_spends_no_scoring_token(dice):
    game, events = turn(table(pile=(5, 3)), dice, TEAM)
    assert events == [TeamScored(0, 5)]
    assert (game.pile, game.totals, game.tokens_left(0), game.player) == ((3,), (5, 0), 5, 1)


@pytest.mark.parametrize(
    ("game", "move", "reason"),
    [
        (table(), Score(HULK), Reason.NOT_ROLLED),
        (table(), keep(0), Reason.NOT_ROLLED),
        (table(tied=(0, 1)), Score(HULK), Reason.NOT_ROLLED),
        (table("HHSSW", rolls=3), Throw(), Reason.NO_ROLLS_LEFT),
        (table("HHSSW"), keep(0, 1, 2, 3, 4), Reason.NOTHING_TO_THROW),
        (table("HHSSW", tokens=[(0, HULK, 1)]), Score(HULK), Reason.ALREADY_SCORED),
        (table("HHSSW", rolls=3), Score(GIRL), Reason.NO_SUCH_DIE),
        (table("HHHHH", rolls=2, tokens=[(0, HULK, 1)]), Score(GIRL), Reason.NO_SUCH_DIE),
        (table("HSSSS", rolls=3, tokens=[(1, HULK, 1)]), Score(HULK), Reason.NO_FREE_SPACE),
        (table("HH***"), Score(TEAM), Reason.NOT_A_TEAM),
        (table("HSWCG", players=1), Score(TEAM), Reason.NO_TEAMS_ALONE),
        (table("HSWCG", pile=()), Score(TEAM), Reason.NO_TEAM_TOKENS),
        (table(winner=0), Throw(), Reason.GAME_OVER),
    ],
)
def test_a_forbidden_move_has_its_reason(game, move, reason):
    with pytest.raises(Forbidden) as refusal:
        play(game, move)
    assert refusal.value.reason is reason


def test_the_wild_has_no_row():
    with pytest.raises(Forbidden):
        play(table("*****"), Score(WILD))


def test_when_nothing_fits_any_open_hero_takes_a_zero_and_a_picture_holds_many():
    game = table("HHHHS", rolls=3, players=3, tokens=[(0, HULK, 3), (1, STORM, 1), (2, GIRL, 0)])
    assert legal_targets(game) == (STORM, WOLVERINE, CAPTAIN, GIRL)
    game, events = after(game, Score(GIRL))
    assert events == [Scored(0, GIRL, 0, 0)]
    assert (game.total(0), game.tokens_left(0), game.free_spaces(GIRL)) == (3, 3, (1, 2, 3, 4, 5))


def test_a_team_that_fits_rules_out_a_zero():
    tokens = [(0, hero, 2) for hero in HEROES[:4]] + [(1, GIRL, 1)]
    assert legal_targets(table("HSWCG", rolls=3, tokens=tokens)) == (TEAM,)


def test_the_only_possible_score_is_made_unasked_after_the_third_roll_and_not_before():
    _, events = after(table("HHHHS", rolls=2), keep(0, 1, 2, 3), coming="H")
    assert events == [Rolled(0, 3, faces("HHHHH"), frozenset(range(4))), Scored(0, HULK, 5, 5)]
    assert after(table("HHHHS", rolls=1), keep(0, 1, 2, 3), coming="H")[0].tokens == ()
