"""What the page sends, against the real command."""

import json
from base64 import b64encode
from dataclasses import fields

from tests.views.parents.household import TWO_HULKS, names, theme_in_use
from voicegame.family.settings import Settings
from voicegame.views.parents.controls import CONTROLS
from voicegame.views.parents.forms import OUT_OF_DATE
from voicegame.views.parents.theme_form import MOST_FORM_BYTES

PHOTO = b"\xff\xd8\xff our dog"
PETS = [
    {"name": "Rex", "photo": b64encode(PHOTO).decode()},
    *({"name": n} for n in ["Cat", "Pig", "Cow", "Hen", "Fox"]),
]
POSTS = [
    *("settings", "themes/use", "themes/save", "themes/delete", "games/open", "games/delete"),
    *(f"players/{action}" for action in ("add", "change", "delete", "seat", "say")),
]


def test_every_setting_has_its_place_on_the_page():
    elsewhere = {"theme", "mic", "speaker", "roster", "lineup", "lessons"}
    assert {control.field for control in CONTROLS} == {field.name for field in fields(Settings)} - elsewhere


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
    assert "can't be saved" in game.post("themes/save", heroes=PETS, box=False)["problem"]
    assert theme_in_use(game.overview())["key"] == "spider-man"


def test_a_name_reaches_the_table_and_the_old_games_and_leaves_them_when_deleted(start, home):
    game = start("--players", "2", "--dice", TWO_HULKS)
    game.post("players/add", name="Siobhan")
    assert names(game.post("players/seat", seat=0, name="Siobhan")["seats"]) == ["Siobhan", False]
    game.type("roll", "score hulk", "new game", "yes", "roll")
    assert [names(each["players"]) for each in game.overview()["games"]] == [["Siobhan", "Blue"]] * 2
    assert "Siobhan" not in json.dumps(game.post("players/delete", name="Siobhan"))
    assert [path.name for path in home.glob("*.*") if path.is_file() and b"Siobhan" in path.read_bytes()] == []
