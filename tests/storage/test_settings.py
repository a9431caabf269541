from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.text_forms import FORMS
from voicegame.family.lineup import Lineup
from voicegame.family.settings import SPEEDS, VOLUMES, Settings
from voicegame.rules.house_rules import RULES, HouseRules
from voicegame.storage.settings import MOST_NOTICES, SettingsFile
from voicegame.textfile import tidy

FIRST_FORMAT = (Path(__file__).parents[1] / "fixtures" / "settings-v1.txt").read_text("utf-8")
IN_FIRST_FORMAT = Settings(
    speed=2,
    voice_volume=6,
    effects_volume=4,
    less_talking=True,
    rules=HouseRules(equal_turns=True),
    clever_robot=True,
    mic="USB Audio: Headset (hw:1,0)",
    lineup=Lineup(2, names=("Zoë", "Sam, Jr.")),
    lessons=frozenset({"slide", "wild"}),
)
one_home_for_all_examples = settings(suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow])


def opened(content=None, players=()):
    notices = []
    file = SettingsFile(notices.append)
    if content is not None:
        file.path.parent.mkdir(exist_ok=True)
        file.path.write_bytes(content.encode() if isinstance(content, str) else content)
    return file, file.load(players), notices


def test_a_first_start_has_the_usual_settings_and_writes_nothing(home):
    assert opened()[1:] == (Settings(), [])
    assert not home.exists()


@pytest.mark.parametrize("form", FORMS)
def test_the_first_format_opens_and_can_be_changed_however_it_was_saved(form):
    file, loaded, notices = opened(FORMS[form](FIRST_FORMAT))
    assert (loaded, file.solo_bests) == (IN_FIRST_FORMAT, (("Zoë", 19), ("Red", 21)))
    assert notices == []
    file.save(replace(loaded, speed=7))
    assert opened()[1:] == (replace(loaded, speed=7), notices)


def test_a_list_in_quotes_is_a_list_unless_a_player_has_that_very_name():
    assert opened('names: "Maya, Daddy"')[1:] == (Settings(lineup=Lineup(2, names=("Maya", "Daddy"))), [])
    assert opened("people: 2\nnames: \u201cMaya, Daddy\u201d")[1].lineup == Lineup(2, names=("Maya", "Daddy"))
    assert opened('people: 2\nnames: "Sam, Jr."', ["Sam, Jr."])[1].lineup == Lineup(2, names=("Sam, Jr.",))
    assert '2 names, but "people" is 1' in opened('people: 1\nnames: "Maya, Daddy"')[2][0]


def test_a_file_that_cannot_be_read_for_a_while_is_left_as_it_is(monkeypatch):
    def denied(*_):
        raise PermissionError(13, "Permission denied")

    opened(FIRST_FORMAT)
    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", denied)
        file, loaded, _ = opened()
        with pytest.raises(OSError, match="can't be read"):
            file.save(replace(loaded, speed=7))
    file.save(replace(loaded, speed=7))
    assert opened()[1] == replace(IN_FIRST_FORMAT, speed=7)


@pytest.mark.parametrize(
    ("value", "names"),
    [
        ("Maya and Dad", ("Maya", "Dad")),
        ("Maya & Dad", ("Maya", "Dad")),
        ("Andy, Sandra, AND Roland", ("Andy", "Sandra", "Roland")),
        ('"Tom and Jerry" and Dad', ("Tom and Jerry", "Dad")),
        ('"", Dad', ("", "Dad")),
    ],
)
def test_names_are_listed_as_people_write_them(value, names):
    file, loaded, notices = opened(f"names: {value}")
    assert (loaded.lineup, notices) == (Lineup(len(names), names=names), [])
    opened("")[0].save(loaded)
    assert file.load() == loaded


def test_a_few_lines_in_a_parents_words_are_enough():
    _, loaded, notices = opened("Less Talking = ON\nequal-turns: \u2018True\u2019\nName: Maya; Dad")
    assert (loaded, notices) == (
        Settings(less_talking=True, rules=HouseRules(equal_turns=True), lineup=Lineup(2, names=("Maya", "Dad"))),
        [],
    )


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("speed: 11", "from 1 to 7"),
        ("speed: 2.5", "whole number"),
        ("speed 4", "no colon"),
        ("sped: 4", 'Did you mean "speed"'),
        ("robot: maybe", "yes or no"),
        ("names: a, b, c, d, e", "at most 4"),
        ("names: " + "x" * 31, "longer than 30"),
        ("names: Maya, maya", 'the same name, "Maya"'),
        ("best solo: 19", "a name and a total"),
        ("version: one", "not a version"),
        ("voice volume: 1", "set again on line 3"),
    ],
)
def test_a_bad_line_is_explained_and_kept_and_the_others_count(row, cause):
    file, loaded, [notice] = opened(f"# ours\n{row}\nvoice volume: 2\n")
    assert notice.startswith(f"{file.path}, line 2: ") and cause in notice
    assert loaded == Settings(voice_volume=2)
    file.save(replace(loaded, less_talking=True))
    assert file.path.read_text("utf-8").startswith(f"# ours\n{row}\nvoice volume: 2\n")


def test_a_fifth_player_is_explained():
    _, loaded, [notice] = opened("people: 4\nrobot: yes")
    assert loaded.lineup == Lineup(4) and "line 2: four people" in notice


def test_a_change_keeps_comments_and_turns_a_bad_line_for_it_into_one():
    file, loaded, _ = opened("speed: fast\nVOICE VOLUME = 2  # baby asleep\n")
    file.save(replace(loaded, speed=4, voice_volume=3))
    assert file.path.read_text("utf-8").startswith("# speed: fast\nvoice volume: 3  # baby asleep\n")
    assert opened()[1:] == (Settings(speed=4, voice_volume=3), [])


def test_an_edit_made_during_the_game_survives_its_saves():
    file, loaded, _ = opened(FIRST_FORMAT)
    file.path.write_text(FIRST_FORMAT.replace("speed: 2", "speed: 6"), "utf-8")
    for volume in (1, 2):
        file.save(replace(loaded, voice_volume=volume))
    assert opened()[1] == replace(loaded, speed=6, voice_volume=2)


def test_a_file_from_a_newer_release_is_left_alone():
    text = "speed: 6\npitch: high\nversion: 2\n"
    file, loaded, notices = opened(text)
    with pytest.raises(OSError, match="newer release"):
        file.save(Settings(speed=1))
    assert (loaded, file.path.read_text(), len(notices)) == (Settings(), text, 1)
    assert "newer release" in notices[0]


def test_a_file_that_is_not_text_is_set_aside_before_saving(home):
    file, loaded, notices = opened(b"{\\rtf1 speed: 6}")
    assert loaded == Settings() and "rich text" in notices[0]
    file.save(Settings(speed=1))
    assert (home / "settings-unreadable.txt").read_bytes() == b"{\\rtf1 speed: 6}"
    assert "settings-unreadable.txt" in notices[1]
    assert opened()[1:] == (Settings(speed=1), [])


def test_a_wrong_file_does_not_fill_the_screen():
    notices = opened("milk\n" * 100)[2]
    assert len(notices) == MOST_NOTICES + 1 and "100 such lines" in notices[-1]


def test_a_change_that_could_not_be_saved_raises_and_goes_in_with_the_next(home):
    home.write_text("a file where the folder should be")
    file, loaded, _ = opened()
    with pytest.raises(OSError):
        file.save(replace(loaded, speed=1))
    home.unlink()
    opened(FIRST_FORMAT)
    file.save(replace(loaded, speed=1))
    assert opened()[1].speed == 1


LETTERS = st.characters(categories=["L", "M", "N", "P", "S", "Zs"]) | st.sampled_from(" \"'\\#,:\u201c\u2019")
NAMES = st.builds("{}a{}".format, st.text(LETTERS, max_size=4), st.text(LETTERS, max_size=4))
ANY_SETTINGS = st.builds(
    Settings,
    speed=st.sampled_from(SPEEDS),
    effects_volume=st.sampled_from(VOLUMES),
    screen_reader=st.booleans(),
    mic=st.none() | st.text(),
    speaker=st.none() | NAMES,
    lineup=st.none()
    | st.builds(
        Lineup,
        st.integers(1, 3),
        st.booleans(),
        st.lists(NAMES, max_size=3, unique_by=lambda name: tidy(name).casefold()).map(tuple),
    ).map(lambda lineup: replace(lineup, names=lineup.names[: lineup.people])),
    lessons=st.frozensets(st.sampled_from(["wild", "last-roll", "team"])),
    theme=st.none() | NAMES,
    rules=st.builds(HouseRules, **dict.fromkeys(RULES, st.booleans())),
)


@one_home_for_all_examples
@given(ANY_SETTINGS, ANY_SETTINGS)
def test_any_settings_come_back_as_they_were_saved(first, second):
    file, _, _ = opened("")
    for saved in (first, second):
        file.save(saved)
        assert opened(players=saved.lineup.names if saved.lineup else ())[1:] == (saved, [])


@one_home_for_all_examples
@given(st.binary(max_size=20) | st.text(max_size=20).map(str.encode), st.integers(100, len(FIRST_FORMAT)))
def test_a_damaged_file_never_stops_loading_or_saving(damage, place):
    content = FIRST_FORMAT.encode()
    file, loaded, notices = opened(content[:place] + damage + content[place:])
    assert all(notice.isprintable() for notice in notices)
    changed = replace(loaded, screen_reader=not loaded.screen_reader)
    file.save(changed)
    assert opened()[1] == changed
