from tests.dialogue.family import Family, words_of
from voicegame.commands.moment import Expect
from voicegame.dialogue.reply import Resumed
from voicegame.dialogue.states import ResumeOffer
from voicegame.family.lineup import Lineup
from voicegame.family.player import Player
from voicegame.family.roster import Roster
from voicegame.family.settings import Settings

FIRST_PLAYER_WINS = "".join(hero * 5 + hero * 4 + "H" for hero in "SWCG") + "HHHHH"


def play_first_player_wins(family):
    for hero in ("storm", "wolverine", "captain-america", "spider-girl"):
        family.say("roll", f"score {hero}", "roll", f"score {hero}")
    return family.say("roll", "score hulk")


def test_the_game_hands_out_colours_and_the_youngest_starts():
    family = Family()
    assert family.conversation.expect is Expect.NUMBER
    assert "The youngest is Red, and goes first. Next is Blue, then Green." in family.say("three")
    assert family.game.players == 3


def test_one_person_is_offered_the_robot():
    family = Family()
    assert "robot" in family.say("one")
    family.say("clever robot")
    assert family.conversation.match.lineup == Lineup(1, robot=True)
    assert family.conversation.settings.clever_robot


def test_the_last_players_are_remembered_with_their_names():
    first = Family(names=("Maya", "Dad"))
    assert "Maya is red and Dad is blue" in first.say("two")
    second = Family(settings=first.conversation.settings)
    assert "Maya and Dad" in second.text
    assert "Maya" in second.say("yes")


def test_other_players_take_three_questions_at_most():
    family = Family(settings=Settings(lineup=Lineup(2)))
    family.say("no", "one", "no")
    assert family.conversation.match.lineup == Lineup(1)


def test_too_many_players_are_refused():
    family = Family()
    assert "One to four" in family.say("5")
    assert family.conversation.expect is Expect.NUMBER


def test_a_rule_is_taught_once_and_only_after_a_set_up():
    first = Family(dice="HH*SW" * 2)
    assert "Spider-Man is wild" in first.say("two", "roll")
    assert "wild" not in first.say("score hulk", "roll")
    assert "wild" not in Family(dice="HH*SW", settings=first.conversation.settings).say("yes", "roll")
    assert "Pick a hero" not in Family(2, dice="HH*SW").say("roll")


def test_a_saved_game_is_offered_first_and_recapped():
    first = Family(2, "HHHSS" + "WWC*G")
    first.say("roll", "score hulk", "roll")
    second = Family(saved=first.conversation.match, settings=first.conversation.settings)
    assert second.conversation.state.stage == ResumeOffer(first.conversation.match)
    recap = second.say("yes")
    assert second.reply.events == [Resumed(first.game.tokens)]
    assert "Red has three spaces" in recap
    assert "Blue rolled two Wolverines, a Captain America, a Spider-Girl, and Spider-Man. Two rolls left." in recap


def test_quitting_and_starting_over_ask_first():
    family = Family(2)
    family.say("roll", "new game", "no", "quit", "no")
    assert family.game.rolls == 1
    family.say("new game", "yes")
    assert (family.game.rolls, family.reply.begins) == (0, True)
    family.say("quit")
    assert not family.conversation.quits
    family.say("yes")
    assert family.conversation.quits


def test_the_end_is_foretold_and_the_loser_gets_a_kind_word():
    family = Family(2, FIRST_PLAYER_WINS)
    ending = play_first_player_wins(family)
    assert "You got a Yahtzee! Blue has sixteen spaces. You found four Storms!" in ending
    assert any("Red has one token left!" in words_of(each) for each in family.replies)


def test_equal_turns_are_offered_once_when_the_ending_cost_a_turn():
    family = Family(2, FIRST_PLAYER_WINS * 2)
    play_first_player_wins(family)
    assert "equal turns" in family.say("yes")
    family.say("no")
    play_first_player_wins(family)
    assert "equal turns" not in family.say("yes")
    assert not family.over


def test_equal_turns_can_be_asked_for_in_mid_game():
    family = Family(2, FIRST_PLAYER_WINS)
    family.say("equal turns")
    play_first_player_wins(family)
    assert (family.over, family.game.player) == (False, 1)


def test_the_next_game_has_other_dice():
    family = Family(1)
    family.say("roll")
    first_roll = family.game.dice
    family.finish()
    family.say("yes", "roll")
    assert family.game.dice != first_roll


def test_the_best_solo_total_is_remembered():
    before = Roster((Player("Red", best_solo=1), Player("Maya", best_solo=25)))
    family = Family(1, settings=Settings(roster=before))
    assert "your best ever" in family.finish()
    assert [player.best_solo for player in family.conversation.settings.roster.players] == [family.game.total(0), 25]
    family.say("undo")
    assert family.conversation.settings.roster == before


def test_settings_move_a_step_and_stop_at_their_limit():
    family = Family(1)
    family.say("faster", "quieter", "effects louder", "less talking", "screen reader on")
    wanted = Settings(4, 4, 6, less_talking=True, screen_reader=True, lineup=Lineup(1))
    assert family.conversation.settings == wanted
    assert "slowest" in family.say(*["slower"] * 4)
    assert family.conversation.settings.speed == 1
