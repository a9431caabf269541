from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.text_forms import FORMS
from voicegame.commands.clashes import clashing_names
from voicegame.problem import Problem
from voicegame.rules.game import TEAM_TOKENS
from voicegame.themes.loading import load_theme
from voicegame.themes.looks import with_usual_looks
from voicegame.themes.picture import MOST_IMAGE_MEGABYTES
from voicegame.themes.theme import Hero, Theme, Villain
from voicegame.themes.theme_file import read_theme
from voicegame.themes.writing import theme_text

FIRST_FORMAT = (Path(__file__).parents[1] / "fixtures" / "theme-v1.txt").read_text("utf-8")
FAMILY = with_usual_looks(
    Theme(
        (
            Hero("Zoë", "Zoës", ("Zo", "Little Z")),
            Hero("Mommy", "Mommys"),
            Hero("Uncle James", "Uncle Jameses"),
            Hero("Rex", "Rexes", ("the dog",), "lion"),
            Hero("Fox", "Foxes"),
            Hero("Grandma", "Grandmas", ("Nana", "Granny")),
        ),
        (2, 3, 3, 6),
    )
)
SIX = "Cat\nDog\nPig\nCow\nHen\nDragon\n"
PNG = b"\x89PNG\r\n\x1a\n"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("themes").resolve()


def load(folder, content):
    path = folder / "ours.txt"
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return load_theme(path)


@pytest.mark.parametrize("form", FORMS)
def test_the_first_format_opens_however_it_was_saved(folder, form):
    assert load(folder, FORMS[form](FIRST_FORMAT)) == FAMILY


@pytest.mark.parametrize(
    "text",
    [
        SIX,
        SIX.lower(),
        "Cat, Dog, Pig, Cow, Hen, Dragon",
        "heroes: Cat, Dog, Pig, Cow, Hen\nwild: Dragon",
        "1. Cat\n2. Dog\n3) Pig\n- Cow\n\u2022\tHen\n* name: Dragon",
        "Dragon (wild)\nCat\nDog\nPig\nCow\nHen",
        "Dragon\nwild: yes\nCat\nwild: no\nDog\nPig\nCow\nHen",
        "names: Dragon, Cat, Dog, Pig, Cow, Hen\nwild: dragon",
        "\u201cCat\u201d\n'Dog'\nPig\nplural:\nCow # ours\nHen,\nDragon\nversion: 1.0\nteam tokens:",
    ],
)
def test_six_names_are_a_theme_however_they_are_listed(folder, text):
    assert load(folder, text) == with_usual_looks(
        Theme(tuple(Hero(name, name + "s") for name in SIX.split()), TEAM_TOKENS)
    )


def test_looks_take_the_place_of_the_drawings(folder):
    theme = load(folder, f"version: 2\n{SIX}picture: frog\nLooks: Red; long tail\nlook = wings")
    assert theme.wild.looks == ("red", "long tail", "wings")


@pytest.mark.parametrize("name", ["Dr. Strange", "Mr. T", "Mrs. Potts", "T. Rex", "St. Nick", "R2-D2", "Martin Jr."])
def test_a_name_may_have_full_stops(folder, name):
    theme = load(folder, SIX.replace("Cat", name))
    assert theme.heroes[0].name == name
    assert clashing_names(theme) == []


def test_a_word_processors_apostrophe_and_dash_are_the_plain_ones(folder):
    assert load(folder, SIX.replace("Dragon", "D\u2019Arcy\u2013Lee")).wild.id == "d'arcy-lee"


@pytest.mark.parametrize(("value", "tokens"), [("1 2 10", (1, 2, 10)), ("4;5", (4, 5)), ("None", ())])
def test_team_tokens(folder, value, tokens):
    assert load(folder, f"{SIX}team tokens: {value}").team_tokens == tokens


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "has no names"),
        ("Cat\nDog", "has only Cat, Dog. Write six"),
        ("Our pets\n" + SIX, 'line 7: "Dragon" is a seventh name, after Our pets, Cat'),
        ("Cat\n\nCAT", "line 3: the name is used twice"),
        ("Cat\n" + "x" * 31, "line 2: the name is longer than 30"),
        ("Cat\n-----", "line 2: the name has no letters"),
        ("Cat\nplural Cats", "line 2: a colon is missing"),
        ("Cat\nplurel: Cats", 'line 2: "plurel" .* Did you mean "plural"'),
        ("plural: Cats\n" + SIX, "line 1: it is not clear whose"),
        ("Cat, Dog\nplural: Cats", "line 2: it is not clear whose"),
        ("Cat\nplural: Cats\nplural: Dogs", "line 3: .* already, on line 2"),
        ("wild: Cat\nwild: Dog", "line 2: Cat is the wild already"),
        ("Cat\nnicknames: " + "a," * 9, "line 2: Cat has more than 8"),
        ("Cat\nlooks: " + "a," * 9, "line 2: Cat has more than 8 looks"),
        ("team tokens: 3, lots", 'line 1: "lots" .* from 1 to 10'),
        ("team tokens: 0", 'line 1: "0" .* from 1 to 10'),
        ("team tokens: " + "3 " * 21, "line 1: .* at most 20"),
        ("sound: roar\nversion: 4", "line 2: this theme is for a newer release"),
        ("version: soon", 'line 1: "soon" is not a version'),
        ("Cat\npicture: tabby", 'line 2: "tabby" is not a picture'),
        ("Cat\npicture: tabby.png", 'line 2: there is no picture "tabby.png"'),
    ],
)
def test_a_mistake_is_named_with_its_line(folder, text, message):
    with pytest.raises(Problem, match=rf"ours\.txt,? {message}"):
        load(folder, text)


@pytest.mark.parametrize("emoji", ["🐉", "❤️", "👍🏽", "👩‍👩‍👧", "🇳🇿", "1️⃣"])
def test_a_picture_may_be_an_emoji(folder, emoji):
    assert load(folder, f"{SIX}picture: {emoji}").wild.picture == emoji


def test_a_picture_may_be_a_drawing_or_a_file_in_any_letter_case(tmp_path):
    (tmp_path / "Our Dragon.PNG").write_bytes(PNG)
    assert load(tmp_path, SIX + "picture: Captain America").wild.picture == "captain-america"
    assert Path(load(tmp_path, SIX + "picture: our dragon.png").wild.picture).samefile(tmp_path / "Our Dragon.PNG")


def test_a_picture_must_be_a_modest_image_in_the_themes_folder(tmp_path):
    (inner := tmp_path / "theme").mkdir()
    (tmp_path / "outside.png").write_bytes(PNG)
    (inner / "notes.png").write_text("a shopping list")
    (inner / "huge.png").write_bytes(PNG + bytes(MOST_IMAGE_MEGABYTES * 1024 * 1024))
    for name, cause in [("../outside.png", "no picture"), ("notes.png", "not a PNG"), ("huge.png", "larger than")]:
        with pytest.raises(Problem, match=f"line 7: .*{cause}"):
            load(inner, f"{SIX}picture: {name}")


KEYS = st.sampled_from(["", "wild:", "plural:", "nicknames:", "looks:", "picture:", "team tokens:", "version:"])
LINES = st.builds("{}{}{}\n".format, KEYS, st.text(max_size=8), st.sampled_from(["", ".png"]))


@given(st.binary(max_size=40) | st.builds(str.encode, LINES), st.integers(0, len(FIRST_FORMAT)))
def test_a_damaged_file_gives_six_different_heroes_or_one_line(folder, damage, place):
    content = FIRST_FORMAT.encode()
    try:
        theme = load(folder, content[:place] + damage + content[place:])
    except Problem as problem:
        assert "ours.txt" in str(problem) and len(str(problem).splitlines()) == 1
    else:
        assert len({hero.id for hero in theme.heroes}) == 6


def test_the_example_in_the_manual_opens(tmp_path):
    manual = (Path(__file__).parents[2] / "docs" / "text-files.md").read_text("utf-8")
    (tmp_path / "rex.jpg").write_bytes(b"\xff\xd8\xff")
    theme = load(tmp_path, manual.split("```text")[1].split("```")[0])
    assert [hero.plural for hero in theme.heroes] == ["Mommies", "Daddies", "Rexes", "Teddies", "Cacti", "Grandmas"]


def test_a_villain_is_read_and_written(tmp_path):
    path = tmp_path / "ours.txt"
    path.write_text("Villain: sock monster\nvillain picture: 🧦\nA\nB\nC\nD\nE\nF\n", encoding="utf-8")
    theme = read_theme(path)
    assert theme.villain == Villain("Sock Monster", "🧦")
    path.write_text(theme_text(theme, tmp_path), encoding="utf-8")
    assert read_theme(path) == theme
    path.write_text("villain picture: sock.jpg\n", encoding="utf-8")
    with pytest.raises(Problem, match=r"line 1: .* is not an emoji"):
        read_theme(path)
