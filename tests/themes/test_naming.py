import pytest
from hypothesis import given
from hypothesis import strategies as st

from voicegame.problem import Problem
from voicegame.themes.naming import LONGEST_NAME, capitalized, checked_name


def test_a_name_is_tidied():
    assert checked_name(" Zoe\u0308\u00a0 Ann\u200b\n", "the name") == "Zoë Ann"
    assert checked_name("x" * LONGEST_NAME, "the name") == "x" * 30


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" ", "is empty"),
        ("?!", "has no letters"),
        ("x" * 31, "is longer than 30"),
        ("a\x1b[2J", "has a character"),
        ("a\nb", "has a character"),
        ("a\u202eb", "has a character"),
        ("a\udc80", "has a character"),
    ],
    ids=ascii,
)
def test_a_name_that_cannot_be_shown_is_refused(text, cause):
    with pytest.raises(Problem, match=f"^a name in --names {cause}"):
        checked_name(text, "a name in --names")


@given(st.text())
def test_capitals_never_change_an_id(name):
    assert capitalized(name).lower() == name.lower()
