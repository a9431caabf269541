"""The family against the villain."""

import pytest

from rigs.advised import advised_game
from tests.dialogue.family import Family, cues_of
from voicegame.narration.cues import Say
from voicegame.rules.events import GameOver
from voicegame.rules.house_rules import HouseRules
from voicegame.rules.villain import path, steps_left
from voicegame.storage import players_format, save_format
from voicegame.themes.loading import load_theme

HEROES = ["hulk", "storm", "wolverine", "captain-america", "spider-girl"]


def told_scores(*counts):
    family = Family(1, real_dice=True)
    family.say("together on", *(f"score {count} {hero}" for count, hero in zip(counts, HEROES, strict=False)))
    return family


@pytest.mark.parametrize(("counts", "left"), [((4,), 3), ((5,), 3), ((3,), 2), ((1,), 1), ((2, 5), 2), ((5, 3), 2)])
def test_small_scores_let_the_villain_closer_and_a_five_sends_it_back(counts, left):
    family = told_scores(*counts)
    assert steps_left(family.game) == left
    assert f"is {['one step', 'two steps', 'three steps'][left - 1]} from" in family.say("where's the villain")


def test_losing_is_soft_and_can_be_undone():
    family = told_scores(2, 3)
    assert family.reply.events[-1] == GameOver((5,), None, False)
    assert "share" in family.text and "lose" not in family.text and "lost" not in family.text
    assert any(isinstance(cue, Say) and cue.squeaky for cue in cues_of(family.reply))
    family.say("undo")
    assert not family.over and family.conversation.settings.roster.results == ()


def test_a_win_is_everybodys_and_is_stored():
    family = told_scores(4, 4, 4, 3, 3)
    roster, match = family.conversation.settings.roster, family.conversation.match
    assert (family.game.won, roster.player("Red").wins, "together" in roster.player("Red").stickers) == (True, 1, True)
    assert players_format.loads(players_format.dumps(roster).encode()) == roster
    assert save_format.loads(save_format.dumps(match).encode()) == match
    assert "saved the cake" in family.say("who won last time")


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_a_game_together_is_won_only_when_the_round_is_played_out(players):
    for seed in range(8):
        game = advised_game(seed, players, HouseRules(together=True))
        turns = {len(game.tokens_of(player)) + len(game.teams_of(player)) for player in range(players)}
        assert game.winner is None and 0 <= steps_left(game) <= path(game)
        assert (steps_left(game) == 0) if not game.won else (len(turns) == 1 and game.somebody_is_out)


def test_after_the_first_roll_it_waits_for_the_next_game_and_a_script_never_inherits_it():
    family = Family(1, robot=True)
    assert "next game" in family.say("roll", "together on")
    assert not family.game.rules.together
    assert not Family(2, settings=family.conversation.settings).game.rules.together
    family.finish()
    family.say("yes")
    family.finish()
    assert family.game.won is not None


def test_the_theme_has_its_own_villain():
    assert "Cheeky Monkey is five steps" in Family(2, theme=load_theme("animals")).say("together on")


def test_it_is_offered_once_after_an_upset_ending_and_never_to_a_script():
    family, script = Family(), Family(2)
    family.say("two")
    for each in (family, script):
        each.finish()
    assert "one team" not in script.say("I'm sad")
    assert "one team" in family.say("I'm sad")
    assert "one team" not in family.say("no", "I'm sad")


def test_it_is_offered_after_a_close_ending_and_a_roll_passes_it_over():
    family = Family(real_dice=True, equal_turns=True)
    family.say("two", "last round", "score 4 hulk", "score 3 storm")
    assert "one team" in family.say("yes")
    asked = family.conversation
    assert "from the cake" in family.say("yes")
    family.conversation = asked
    family.say("score 4 hulk")
    assert family.game.tokens and not family.game.rules.together


def test_a_path_that_changes_its_length_is_told():
    family = Family(2, together=True)
    assert "nine steps from the cake" in family.say("join game Kim")
    assert "four steps from the cake" in family.say("short game")
    assert "nine steps from the cake" in family.say("undo")


def test_a_last_round_together_promises_no_count():
    assert Family(2, together=True).say("last round").startswith("Last round! One more turn for Red and Blue. ")
