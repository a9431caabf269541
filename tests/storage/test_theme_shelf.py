from dataclasses import replace

import pytest

from voicegame.storage.theme_shelf import ThemeShelf
from voicegame.themes.loading import SHIPPED, theme_from_names

PETS = theme_from_names("cat,dog,pig,cow,hen,dragon")
PHOTO = b"\x89PNG\r\n\x1a\n"


@pytest.fixture
def shelf():
    return ThemeShelf()


def save_with_photo(shelf, key, photo=PHOTO):
    place = shelf.place_for(photo, ".png")
    theme = replace(PETS, heroes=(replace(PETS.heroes[0], picture=str(place), looks=()), *PETS.heroes[1:]))
    shelf.save(key, theme, {place: photo})
    shelf.remove_unused_photos(in_a_game=lambda _: False)
    return theme, place


def test_a_new_home_has_the_shipped_themes(shelf):
    wilds = [(each.key, each.theme.wild.name) for each in shelf.themes()]
    assert wilds == [("spider-man", "Spider-Man"), ("animals", "Unicorn")]


def test_a_saved_theme_opens_with_its_photo(shelf):
    theme, place = save_with_photo(shelf, shelf.free_key("Ours"))
    assert ThemeShelf().open("Ours.txt") == ThemeShelf().open("Ours") == theme
    assert place.read_bytes() == PHOTO
    assert shelf.free_key("Ours") == "Ours 2.txt"


def test_a_photo_goes_with_the_last_theme_that_has_it(shelf):
    _, place = save_with_photo(shelf, "a.txt")
    save_with_photo(shelf, "b.txt")
    (by_hand := place.with_name("rex.png")).write_bytes(PHOTO)
    (shelf.folder / "shopping.txt").write_text("milk")
    shelf.delete("a.txt")
    shelf.remove_unused_photos(in_a_game=lambda _: False)
    assert place.exists()
    save_with_photo(shelf, "b.txt", PHOTO + b"another")
    assert not place.exists()
    shelf.delete("b.txt")
    shelf.remove_unused_photos(in_a_game=lambda _: False)
    assert list(place.parent.iterdir()) == [by_hand]


def test_a_theme_with_a_mistake_is_listed_with_its_cause_and_keeps_its_photos(shelf):
    _, place = save_with_photo(shelf, "a.txt")
    with (shelf.folder / "a.txt").open("a") as file:
        file.write("plurel: Dragons\n")
    shelf.remove_unused_photos(in_a_game=lambda _: False)
    broken = shelf.themes()[len(SHIPPED)]
    assert broken.theme is None and 'Did you mean "plural"' in broken.trouble
    assert place.exists()


def test_no_theme_in_the_folder_is_hidden(shelf):
    for _ in range(25):
        shelf.save(shelf.free_key("Ours"), PETS, {})
    assert sum(each.own for each in shelf.themes()) == 25
