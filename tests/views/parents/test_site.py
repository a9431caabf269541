"""What the page sends, against the real command."""

import json
from base64 import b64encode
from dataclasses import fields

import pytest

from rigs.running import open_game
from tests.storage.homes import files_with, opened, play
from tests.views.parents.household import TWO_HULKS, names, theme_in_use
from voicegame.family.settings import Settings
from voicegame.rules.house_rules import RULES
from voicegame.views.parents.controls import CONTROLS
from voicegame.views.parents.forms import OUT_OF_DATE
from voicegame.views.parents.theme_form import MOST_FORM_BYTES

PHOTO = b"\xff\xd8\xff our dog"
PETS = [
    {"name": "Rex", "photo": b64encode(PHOTO).decode()},
    *({"name": n} for n in ["Cat", "Pig", "Cow", "Hen", "Fox"]),
]
POSTS = [
    *("settings", "themes/use", "themes/save", "themes/delete", "games/open", "games/delete", "backup/restore"),
    *(f"players/{action}" for action in ("add", "change", "delete", "seat", "say")),
]


def test_every_setting_has_its_place_on_the_page():
    elsewhere = {
        "theme",
        "mic",
        "speaker",
        "roster",
        "lineup",
        "lessons",
        "rules",
        "next_robot",
        "next_starter",
        "bedtime",
        "games_to_bedtime",
    }
    assert {control.field for control in CONTROLS} == {field.name for field in fields(Settings)} - elsewhere | {*RULES}


def test_every_control_is_saved_before_the_page_is_answered(start):
    game = start("--players", "2")
    wanted = {control.field: control.levels[-1] if control.levels else True for control in CONTROLS}
    for field, value in wanted.items():
        game.post("settings", field=field, value=value)
    assert {control["field"]: control["value"] for control in start().overview()["controls"]} == wanted


def test_bad_forms_are_refused_and_change_nothing(start):
    game = start("--players", "2")
    before = game.overview()
    for path in POSTS:
        for body in (b"", b"\xff", b"[]", b"[" * 3000, b"{}", b'{"name": 1, "key": [], "id": {}, "heroes": [1]}'):
            status, answer = game.send(path, body)
            assert (status, json.loads(answer)["problem"][-1]) == (400, "."), (path, body)
    for field, value in (("speed", 8), ("speed", True), ("speed", "3"), ("short_game", 1), ("theme", "animals")):
        assert game.post("settings", field=field, value=value)["problem"] == OUT_OF_DATE
    assert "too much" in game.post("players/add", name="x" * 5000)["problem"]
    assert "too much" in game.post("themes/save", heroes="x" * MOST_FORM_BYTES)["problem"]
    for path, key in (("themes/delete", "../settings.txt"), ("themes/delete", "animals"), ("themes/use", "../x.txt")):
        assert "not there" in game.post(path, key=key)["problem"]
    assert game.overview() == before


def test_another_site_can_neither_post_nor_read(start):
    game = start()
    for path in POSTS:
        assert game.send(path, b'{"name": "Eve"}', Origin="http://elsewhere.example")[0] == 403
    assert game.send("overview", Host="elsewhere.example")[0] == 403
    assert game.overview()["players"] == []


def test_a_theme_takes_over_in_the_middle_of_a_game_and_is_there_after_a_restart(start):
    game = start("--players", "2", "--dice", TWO_HULKS)
    game.type("roll")
    rex = theme_in_use(game.post("themes/save", heroes=PETS, box=False))["heroes"][0]
    assert game.send(rex["image"].removeprefix("/parents/")) == (200, PHOTO)
    game.type("score rex")
    assert game.events("scored") == [{"event": "scored", "player": 1, "hero": "rex", "points": 2}]
    assert names(theme_in_use(start("--players", "1").overview())["heroes"]) == names(PETS)
    assert theme_in_use(start("--players", "1", "--theme", "animals").overview())["key"] == "animals"


def test_deleting_the_theme_in_use_brings_back_the_usual_one_and_leaves_no_photo(start, home):
    game = start()
    key = theme_in_use(game.post("themes/save", heroes=PETS, box=False))["key"]
    assert theme_in_use(game.post("themes/delete", key=key))["key"] == "spider-man"
    assert [path for path in (home / "themes").rglob("*") if path.is_file()] == []


def test_a_remembered_theme_that_has_gone_is_told_and_the_game_starts(start, home):
    start().post("themes/save", heroes=PETS, box=False)
    (home / "themes" / "Our theme.txt").unlink()
    game = start("--players", "1")
    assert any("Our theme.txt" in event["text"] for event in game.events("said"))
    assert theme_in_use(game.overview())["key"] == "spider-man"


def test_a_theme_that_cannot_be_written_is_told_and_not_used(start, home):
    game = start()
    (home / "themes").write_text("a file is in the way")
    assert "can't use the files" in game.post("themes/save", heroes=PETS, box=False)["problem"]
    assert theme_in_use(game.overview())["key"] == "spider-man"


def test_a_name_reaches_the_table_and_the_old_games_and_leaves_them_when_deleted(start, home):
    game = start("--players", "2", "--dice", TWO_HULKS)
    game.post("players/add", name="Siobhan")
    assert names(game.post("players/seat", seat=0, name="Siobhan")["seats"]) == ["Siobhan", False]
    game.type("roll", "score hulk", "new game", "yes", "roll")
    assert [names(each["players"]) for each in game.overview()["games"]] == [["Siobhan", "Blue"]] * 2
    assert "Siobhan" not in json.dumps(game.post("players/delete", name="Siobhan"))
    assert [path.name for path in home.glob("*.*") if path.is_file() and b"Siobhan" in path.read_bytes()] == []


def with_photo(photo):
    return [{"name": "Rex", "photo": b64encode(photo).decode()}, *PETS[1:]]


def change_theme(game, theme, heroes):
    return game.post("themes/save", key=theme["key"], seen=theme["fingerprint"], heroes=heroes, box=False)


def test_a_replaced_photo_stays_in_an_old_game_until_that_or_the_theme_is_deleted(start, home):
    game = start("--players", "2")
    theme = theme_in_use(game.post("themes/save", heroes=PETS, box=False))
    for photo in (PHOTO + b" again", PHOTO + b" once more"):
        game.type("roll", "new game", "yes")
        theme = theme_in_use(change_theme(game, theme, with_photo(photo)))
    second, first = game.overview()["games"]
    assert game.send(first["heroes"][0]["image"].removeprefix("/parents/")) == (200, PHOTO)
    game.post("games/delete", id=second["id"])
    assert (files_with(home, "dog again"), len(files_with(home, "our dog"))) == ([], 2)
    (home / "themes" / "shopping.txt").write_text("milk")
    [left] = game.post("themes/delete", key=theme["key"])["games"]
    assert (left["heroes"][0]["name"], files_with(home, "our dog"), files_with(home, '"Rex')) == ("Hulk", [], [])


def test_deleting_a_theme_that_is_not_in_use_leaves_the_game_alone(start):
    key = theme_in_use(start().post("themes/save", heroes=PETS, box=False))["key"]
    game = start("--players", "2", "--theme", "animals")
    game.type("roll")
    assert theme_in_use(game.post("themes/delete", key=key))["key"] == "animals"
    game.type("new game", "yes")
    assert theme_in_use(game.overview())["key"] == "animals"
    assert theme_in_use(start("--players", "2").overview())["key"] == "spider-man"


def test_a_theme_form_from_before_a_change_is_refused(start):
    game = start()
    theme = theme_in_use(game.post("themes/save", heroes=PETS, box=False))
    change_theme(game, theme, [{"name": "Buddy"}, *PETS[1:]])
    assert "was changed" in change_theme(game, theme, PETS)["problem"]
    assert names(theme_in_use(game.overview())["heroes"])[0] == "Buddy"


def test_a_second_copy_changes_no_file_and_says_so(start, home, tmp_path):
    first = start("--players", "1", "--names", "Maya")
    key = theme_in_use(first.post("themes/save", heroes=PETS, box=False))["key"]
    backup = first.send("backup/save", b"")[1]
    first.process.kill()
    first.process.wait()
    with open_game(tmp_path / "first.jsonl"):
        before = {path: path.read_bytes() for path in home.rglob("*.*")}
        game = start()
        answers = [
            game.post("themes/delete", key=key),
            game.post("themes/save", heroes=PETS, box=False),
            game.post("players/delete", name="Maya"),
            json.loads(game.send("backup/restore", backup)[1]),
        ]
        assert all("Another copy" in answer["problem"] for answer in answers)
        overview = game.post("settings", field="speed", value=1)
        assert "not being saved" in overview["warning"] and names(overview["players"]) == ["Maya"]
        assert {path: path.read_bytes() for path in home.rglob("*.*")} == before


def test_on_a_full_disk_the_very_first_answer_says_that_it_is_not_saved(start):
    resource = pytest.importorskip("resource")
    if not hasattr(resource, "prlimit"):
        pytest.skip("needs Linux")
    game = start("--players", "1", "--names", "Maya")
    resource.prlimit(game.process.pid, resource.RLIMIT_FSIZE, (100, resource.RLIM_INFINITY))
    assert "settings are not being saved" in game.post("settings", field="speed", value=1)["warning"]
    assert "game is not being saved" in game.post("players/add", name="Kit")["warning"]
    assert "Free some space" in game.post("players/delete", name="Maya")["problem"]
    resource.prlimit(game.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
    assert game.post("settings", field="speed", value=2)["warning"] == ""
    assert names(start().overview()["players"]) == ["Maya", "Kit"]


def test_older_games_are_listed_when_asked_for(start):
    play(opened(), *["Kim"] * 15)
    game = start()
    assert [(len(each["games"]), each["more_games"]) for each in (game.overview(), game.post("games/more"))] == [
        (11, True),
        (15, False),
    ]
