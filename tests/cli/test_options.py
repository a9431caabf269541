import pytest

from voicegame.cli.main import OneLineParser
from voicegame.cli.options import add_theme_options, chosen_theme
from voicegame.problem import Problem


def theme_for(*arguments):
    parser = OneLineParser()
    add_theme_options(parser)
    return chosen_theme(parser.parse_args(arguments))


def test_the_theme_comes_from_one_option_or_is_the_default():
    assert theme_for().wild.id == "spider-man"
    assert theme_for("--theme", "animals").wild.id == "unicorn"
    assert theme_for("--heroes", "mommy,daddy,rex,teddy,baby,grandma").wild.id == "grandma"
    with pytest.raises(Problem, match="not allowed with"):
        theme_for("--theme", "animals", "--heroes", "a,b,c,d,e,f")


@pytest.mark.parametrize("name", ["Roll", "Yes", "Team", "Three", "Zoë", "Rexes"])
def test_a_name_that_sounds_like_a_command_or_another_name_is_refused(name):
    with pytest.raises(Problem, match=f'--heroes: .*"{name}"'):
        theme_for("--heroes", f"zoe,daddy,rex,teddy,{name},grandma")


def test_a_nickname_of_two_heroes_is_refused(tmp_path):
    path = tmp_path / "pets.txt"
    path.write_text("Cat\nnickname: Fluffy\nDog\nnickname: Fluffy\nPig\nCow\nHen\nDragon")
    with pytest.raises(Problem, match=r'pets\.txt: .*"Fluffy"'):
        theme_for("--theme", str(path))
