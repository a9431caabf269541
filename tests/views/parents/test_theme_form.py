from base64 import b64encode

import pytest
from hypothesis import given
from hypothesis import strategies as st

from voicegame.rules.game import TEAM_TOKENS
from voicegame.storage.theme_shelf import ThemeShelf
from voicegame.themes.loading import SHIPPED, load_theme
from voicegame.themes.theme_file import read_theme
from voicegame.themes.writing import theme_text
from voicegame.views.parents.forms import Form, Mistake
from voicegame.views.parents.theme_form import MOST_PHOTO_BYTES, filled_in, made_theme

JPEG = b"\xff\xd8\xff"


def made(team_tokens="", **last):
    heroes = [{"name": name} for name in ("cat", "dog", "pig", "cow", "hen")] + [{"name": "dragon", **last}]
    return made_theme(Form({"heroes": heroes, "team_tokens": team_tokens}), ThemeShelf())


def test_six_names_are_enough():
    theme = made().theme
    assert [hero.plural for hero in theme.heroes] == ["Cats", "Dogs", "Pigs", "Cows", "Hens", "Dragons"]
    assert theme.team_tokens == TEAM_TOKENS


@pytest.mark.parametrize("name", SHIPPED)
def test_a_form_that_is_left_alone_gives_the_same_theme(name):
    assert made_theme(Form(filled_in(load_theme(name))), ThemeShelf()).theme == load_theme(name)


def test_a_photo_is_named_by_the_game_and_by_what_it_is():
    result = made(photo=b64encode(JPEG).decode())
    ((place, photo),) = result.photos.items()
    assert (place.parent.parent, place.suffix, photo) == (ThemeShelf().folder, ".jpg", JPEG)
    assert result.theme.wild.picture == str(place)


@pytest.mark.parametrize(
    ("filled", "field", "cause"),
    [
        ({"name": " "}, "name-5", "is empty"),
        ({"name": "CAT"}, "name-5", "used twice"),
        ({"name": "x" * 31}, "name-5", "longer than 30"),
        ({"name": "Rex\nversion: 9"}, "name-5", "can't be shown"),
        ({"name": "Rex (wild)"}, "name-5", "only the name"),
        ({"name": "Roll"}, "name-5", 'tell "Roll" from a command'),
        ({"nicknames": "Puff, Dog"}, "nicknames-5", 'tell "Dog" from'),
        ({"looks": "a," * 9}, "looks-5", "more than 8"),
        ({"picture": "../rex.png"}, "picture-5", "not an emoji"),
        ({"photo": b64encode(b"<svg></svg>").decode()}, "picture-5", "not a PNG"),
        ({"photo": "?"}, "picture-5", "not a PNG"),
        ({"photo": b64encode(JPEG + bytes(MOST_PHOTO_BYTES)).decode()}, "picture-5", "more than 1 MB"),
        ({"team_tokens": "3, 11"}, "team-tokens", "from 1 to 10"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_mistake_names_its_field(filled, field, cause):
    with pytest.raises(Mistake, match=cause) as caught:
        made(**filled)
    assert caught.value.field == field


AWKWARD = st.text(st.sampled_from([*"Rexé1 .,;:=#\"'\\[]()-*", "\u201c", "\u2019", "\u200d", "明", "🐉"]), max_size=8)
EMOJI = st.sampled_from(["", "🐉", "#️⃣", "👩‍👩‍👧", "lion"])


@given(AWKWARD, AWKWARD, AWKWARD, AWKWARD, EMOJI)
def test_whatever_the_form_accepts_comes_back_from_its_file(tmp_path_factory, name, plural, nicknames, looks, picture):
    try:
        theme = made(name=f"Z{name}", plural=plural, nicknames=nicknames, looks=looks, picture=picture).theme
    except Mistake:
        return
    path = tmp_path_factory.getbasetemp() / "made.txt"
    path.write_text(theme_text(theme, path.parent), "utf-8")
    assert read_theme(path) == theme
