import pytest
from hypothesis import given
from hypothesis import strategies as st

from voicegame.commands.command import Clarity, Command, Verb
from voicegame.commands.notation import plain_form
from voicegame.commands.parser import Parser
from voicegame.themes.loading import default_theme

THEME = default_theme()
PARSER = Parser(THEME, ("Red", "Leo"), remembered=("Xiomara", "Mary Jane", "小明"))


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("my name is maya", "my name is maya"),
        ("Hi, um, my name's Zoë!", "my name is Zoë"),
        ("no call me kwabena", "my name is kwabena"),
        ("you can call me O'Neil please", "my name is O'Neil"),
        ("my name is Hulk", "my name is Hulk"),
        ("hello, my name is leo and i am four", "my name is leo"),
        ("my name is", "my name is"),
        ("call red Maya", "name player 1 Maya"),
        ("Leo's name is Leon", "name player 2 Leon"),
        ("xiomara", "add player xiomara"),
        ("i'm maya", "my name is maya"),
        ("maya sam and dad", "add player maya, sam, dad"),
        ("mary jane and the robot", "add player mary jane, robot"),
        ("i want to be purple", "colour purple"),
        ("leo wants to be pink", "colour 2 pink"),
        ("my shape is a moon", "shape moon"),
        ("less talking for leo", "less talking for player 2"),
        ("how many games has leo won", "wins 2"),
        ("go back to the old game", "old game"),
    ],
)
def test_what_is_said_about_players_is_understood(text, plain):
    command = PARSER.parse_spoken(text, None)
    assert plain_form(command, THEME) == plain
    assert PARSER.parse(plain) == command


@pytest.mark.parametrize(
    "text",
    ["call me later", "call me when dinner is ready", "my name is not red", "i'm hungry", "not fair", "forget it"],
)
def test_ordinary_talk_names_nobody(text):
    assert not getattr(PARSER.parse(text), "names", ())


def test_a_player_is_deleted_by_typing_only():
    assert PARSER.parse("delete player 小明") == Command(Verb.DELETE_PLAYER, names=("小明",))
    assert PARSER.parse_spoken("delete player Xiomara", None) is None


def test_an_unknown_word_is_a_name_only_when_one_is_asked_for():
    assert PARSER.parse("Kwabena") is None
    command = PARSER.parse("Kwabena and Ama", takes_name=True)
    assert (command.names, command.clarity) == (("Kwabena", "Ama"), Clarity.GUESSED)


NAMES = st.sampled_from(["Maya", "Sam, Jr.", "Tom and Jerry", "Маша", "🦄", "Agent 7", "Mr. T", "Anna Maria", "<b>"])


@given(st.lists(NAMES, min_size=1, max_size=4))
def test_any_names_come_through_the_plain_form(names):
    for command in (Command(Verb.PLAYERS, names=tuple(names)), Command(Verb.NAME, names=(names[0],))):
        assert PARSER.parse(plain_form(command, THEME)) == command
