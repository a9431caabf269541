import pytest

from voicegame.commands.parser import Parser
from voicegame.synthesis.wording import speakable
from voicegame.themes.loading import theme_from_names


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("Henry VIII, say roll.", "Henry the eighth, say roll."),
        ("Two Louis XIVs!", "Two Louis the fourteenths!"),
        ("It's Elizabeth I's turn.", "It's Elizabeth the first's turn."),
        ("John XXIII and Sam iii", "John the twenty-third and Sam the third"),
        ("Keep Malcolm X, Maya V, Auntie Vi or Mr Xi.", "Keep Malcolm X, Maya V, Auntie Vi or Mr Xi."),
        ("Henry, I'll help. Henry I'll help. It is so.", "Henry, I'll help. Henry I'll help. It is so."),
    ],
)
def test_a_numeral_after_a_name_is_said_as_people_say_it(written, said):
    assert speakable(written) == said


def test_the_name_is_understood_as_it_is_said():
    parser = Parser(theme_from_names("Henry VIII,Anne,Jane,Kate,Tom,Rex"))
    assert parser.parse("keep Henry the eighth") == parser.parse("keep henry viii") is not None
