import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.dialogue.family import Family, invited
from tests.dialogue.players.evenings import KNOWN, asked, everybody, later_evening
from voicegame.commands.moment import Expect
from voicegame.dialogue.states import Goodbye, OtherPlayersCheck, SamePlayers
from voicegame.themes.loading import theme_from_names


def test_a_later_evening_starts_with_who_is_playing():
    family = later_evening()
    assert "Who's playing? Is it Maya and Dad again?" in family.text
    assert family.conversation.expect is Expect.YES_NO
    assert family.conversation.moment.names == ("Maya", "Dad", "Zoë", "小明", "Shao Ming")


@pytest.mark.parametrize("spoken", [False, True])
@pytest.mark.parametrize(
    ("answers", "seated"),
    [
        (["yes"], "Maya Dad"),
        (["roll"], "Maya Dad"),
        (["zoe and maya"], "Zoë Maya"),
        (["shao ming", "dad", "yes"], "小明 Dad"),
        (["zoe", "no", "i'm maya", "roll"], "Zoë Maya"),
        (["maya", "dad", "zoe", "shao ming"], "Maya Dad Zoë 小明"),
        (["maya", "yes", "no"], "Maya"),
        (["maya", "the robot"], "Maya Robot"),
        (["maya zoe and the robot"], "Maya Zoë Robot"),
        (["zoe and me", "maya", "yes"], "Zoë Maya"),
        (["not dad", "zoe", "yes"], "Maya Zoë"),
        (["zoe", "three"], "Zoë Blue Green"),
        (["two"], "Maya Dad"),
        (["three"], "Maya Dad Green"),
        (["no", "four"], "Maya Dad Green Yellow"),
        (["no", "two"], "Red Blue"),
        (["no", "one", "yes"], "Red Robot"),
    ],
)
def test_every_way_of_answering_seats_the_right_people_and_forgets_nobody(answers, seated, spoken):
    family = later_evening()
    family.say(*answers, spoken=spoken)
    assert everybody(family) == tuple(seated.split())
    assert [player.name for player in family.conversation.settings.roster.named] == [each.name for each in KNOWN]


def test_a_new_family_can_answer_with_names():
    family = Family()
    assert family.say("maya and sam", spoken=True) == "Did you say Maya and Sam?"
    assert "Maya is red and Sam is blue." in family.say("yes")


def test_five_are_too_many():
    family = later_evening()
    assert "One to four" in family.say("players Maya, Dad, Zoë, Kim, Sam")
    assert (asked(family), family.conversation.settings.roster.players) == (SamePlayers, KNOWN)


def test_with_the_family_on_the_dice_a_name_is_still_a_player():
    family = later_evening(theme=theme_from_names("Maya,Dad,Rex,Teddy,Baby,Grandma"))
    family.say("dad and maya", spoken=True)
    assert everybody(family) == ("Dad", "Maya")


def test_other_players_ask_before_an_unfinished_game_is_left():
    family = Family(2)
    family.say("roll", "players Maya, Dad")
    assert asked(family) is OtherPlayersCheck
    family.say("no", "change players", "yes", "three")
    assert (family.game.players, family.game.rolls) == (3, 0)


def test_a_newcomer_hears_the_lessons_and_the_others_do_not_again():
    first = Family()
    goal = "Find matching heroes"
    assert goal in first.say("players Maya, Dad")
    assert goal not in Family(settings=first.conversation.settings).say("yes")
    assert goal in Family(settings=first.conversation.settings).say("players Maya, Kim")


LINES = st.sampled_from(
    [
        *("yes", "no", "one", "three", "roll", "undo", "new game", "pause", "resume", "repeat", "help", "mumble"),
        *("maya", "zoe and dad", "robot", "not maya", "my name is", "my name is Kim", "my name is 🦄", "call blue Sam"),
        *("players Dad, Robot", "change players", "delete player Maya", "delete player Red", "say it like Uni"),
        *("i want to be purple", "colour 2 red", "colour", "shape star", "more help", "less talking for me"),
        *("wins", "wins 4", "who won last time", "old game", "older game", "play with the robot", "starter 2"),
    ]
)


@given(st.lists(st.tuples(LINES, st.booleans()), max_size=25), st.booleans())
def test_whatever_is_said_about_players_the_table_stays_sound_and_invitations_work(lines, known):
    family = later_evening() if known else Family()
    for line, spoken in lines:
        if asked(family) is not Goodbye:
            family.say(line, spoken=spoken)
        assert all(family.input_for(words).command for words in invited(family.text)), family.text
        if match := family.conversation.match:
            for look in (match.lineup.name, match.lineup.colour, match.lineup.shape):
                assert len(set(map(look, range(match.lineup.players)))) == match.lineup.players
