from dataclasses import replace

import pytest

from voicegame.language.looks import LOOKS_OF_DRAWINGS
from voicegame.themes.loading import SHIPPED, load_theme, theme_from_names
from voicegame.themes.looks import with_usual_looks
from voicegame.themes.picture import DRAWING_NAMES


@pytest.mark.parametrize("name", SHIPPED)
def test_each_look_in_a_shipped_theme_picks_out_one_hero(name):
    heroes = load_theme(name).heroes
    looks = [look for hero in heroes for look in hero.looks]
    assert all(hero.looks for hero in heroes)
    assert len(looks) == len(set(looks))


@pytest.mark.parametrize("name", SHIPPED)
def test_heroes_that_were_saved_without_looks_get_them_back(name):
    theme = load_theme(name)
    bare = replace(theme, heroes=tuple(replace(hero, looks=()) for hero in theme.heroes))
    assert with_usual_looks(bare) == theme


def test_every_drawing_is_described():
    assert set(DRAWING_NAMES) <= set(LOOKS_OF_DRAWINGS)


def test_a_hero_with_no_picture_looks_like_the_one_that_the_board_picks():
    mommy, wolverine, *_ = theme_from_names("mommy,wolverine,c,d,e,f").heroes
    assert mommy.looks == ("green",)
    assert "claws" in wolverine.looks
