import pytest

from voicegame.family.names import listed_names
from voicegame.problem import Problem


@pytest.mark.parametrize("given", ["Maya,Dad", "Maya and Dad", "Maya, and Dad", "Maya & Dad", "Maya; Dad"])
def test_names_are_listed_as_people_write_them(given):
    assert listed_names(given, "--names") == ("Maya", "Dad")


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ("Maya and maya", "the same name"),
        ("Blue", "another's colour"),
        ("Maya,,Dad", "is empty"),
        ("&", "no letters"),
        ("a, b, c, d and e", "at most 4"),
    ],
)
def test_a_list_that_cannot_be_is_refused(given, cause):
    with pytest.raises(Problem, match=cause):
        listed_names(given, "--names")
