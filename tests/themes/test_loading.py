import pytest

from voicegame.commands.clashes import clashing_names
from voicegame.problem import Problem
from voicegame.rules.dice import FACES
from voicegame.rules.game import TEAM_TOKENS
from voicegame.themes.loading import SHIPPED, default_theme, load_theme, theme_from_names
from voicegame.themes.picture import DRAWING_NAMES, IMAGE_SUFFIXES
from voicegame.views.board.pictures import DRAWINGS, IMAGE_TYPES


def test_the_shipped_themes():
    heroes = ["hulk", "storm", "wolverine", "captain-america", "spider-girl", "spider-man"]
    assert default_theme().ids(FACES) == heroes
    assert load_theme("Spider Man") == default_theme()
    assert load_theme("ANIMALS").ids(FACES) == ["lion", "frog", "elephant", "penguin", "rabbit", "unicorn"]


@pytest.mark.parametrize("name", SHIPPED)
def test_a_shipped_theme_has_its_own_drawings_and_no_clash(name):
    theme = load_theme(name)
    assert [hero.picture for hero in theme.heroes] == theme.ids(FACES)
    assert theme.team_tokens == TEAM_TOKENS
    assert clashing_names(theme) == []


def test_the_board_can_show_every_picture_that_a_theme_may_name():
    assert set(DRAWING_NAMES) == set(DRAWINGS)
    assert set(IMAGE_SUFFIXES) == set(IMAGE_TYPES)


def test_a_file_is_found_without_its_hidden_ending_and_under_a_shipped_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "animals.txt").write_text("Cat\nDog\nPig\nCow\nHen\nDragon")
    assert load_theme("./animals").wild.name == load_theme("animals.txt").wild.name == "Dragon"
    assert load_theme("animals").wild.name == "Unicorn"


@pytest.mark.parametrize("name", ["dinosaurs", "", "~nobody-at-all/theme", "x" * 5000])
def test_an_unknown_theme_gets_the_list(name):
    with pytest.raises(Problem, match=r"no theme .* spider-man or animals"):
        load_theme(name)


def test_six_names_get_ids_and_capitals():
    theme = theme_from_names("mommy, winnie  the pooh,McQueen,ZOË,mary-jane,ßeta")
    assert [hero.name for hero in theme.heroes] == ["Mommy", "Winnie the Pooh", "McQueen", "ZOË", "Mary-Jane", "ßeta"]
    assert theme.ids(FACES) == ["mommy", "winnie-the-pooh", "mcqueen", "zoë", "mary-jane", "ßeta"]


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        ("a,b,c", "six names .* got 3"),
        ("a,b,,d,e,f", "got 5"),
        ("a,b,c,d,e,f,g", "got 7"),
        ("a b,c,d,e,f,A-B", "twice"),
    ],
)
def test_other_than_six_different_names_are_refused(names, cause):
    with pytest.raises(Problem, match=cause):
        theme_from_names(names)
