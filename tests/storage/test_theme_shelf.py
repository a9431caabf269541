from dataclasses import replace

import pytest

from voicegame.problem import Problem
from voicegame.storage.theme_shelf import MOST_THEMES, ThemeShelf
from voicegame.themes.loading import SHIPPED, load_theme, theme_from_names

PETS = theme_from_names("cat,dog,pig,cow,hen,dragon")
PHOTO = b"\x89PNG\r\n\x1a\n"


@pytest.fixture
def shelf():
    return ThemeShelf()


def save_with_photo(shelf, key, photo=PHOTO):
    place = shelf.place_for(photo, ".png")
    theme = replace(PETS, heroes=(replace(PETS.heroes[0], picture=str(place), looks=()), *PETS.heroes[1:]))
    shelf.save(key, theme, {place: photo})
    return theme, place


def test_a_new_home_has_the_shipped_themes(shelf):
    assert [(each.key, each.theme) for each in shelf.themes()] == [(name, load_theme(name)) for name in SHIPPED]


def test_a_saved_theme_opens_with_its_photo(shelf):
    theme, place = save_with_photo(shelf, shelf.free_key("Ours"))
    assert ThemeShelf().open("Ours.txt") == ThemeShelf().open("Ours") == theme
    assert place.read_bytes() == PHOTO
    assert shelf.free_key("Ours") == "Ours 2.txt"


def test_a_photo_goes_with_the_last_theme_that_has_it(shelf):
    _, place = save_with_photo(shelf, "a.txt")
    save_with_photo(shelf, "b.txt")
    (by_hand := place.with_name("rex.png")).write_bytes(PHOTO)
    shelf.delete("a.txt")
    assert place.exists()
    save_with_photo(shelf, "b.txt", PHOTO + b"another")
    assert not place.exists()
    shelf.delete("b.txt")
    assert list(place.parent.iterdir()) == [by_hand]


def test_a_theme_with_a_mistake_is_listed_with_its_cause_and_keeps_its_photos(shelf):
    _, place = save_with_photo(shelf, "a.txt")
    with (shelf.folder / "a.txt").open("a") as file:
        file.write("plurel: Dragons\n")
    shelf.save("b.txt", PETS, {})
    broken = shelf.themes()[len(SHIPPED)]
    assert broken.theme is None and 'Did you mean "plural"' in broken.trouble
    assert place.exists()


def test_the_shelf_has_a_limit(shelf):
    for _ in range(MOST_THEMES):
        shelf.save(shelf.free_key("Ours"), PETS, {})
    with pytest.raises(Problem, match="Delete one first"):
        shelf.free_key("Ours")
