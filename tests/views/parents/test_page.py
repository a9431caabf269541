"""The page in real Chromium, against the real command."""

import pytest
from playwright.sync_api import expect

from rigs.chromium import button, focused, until
from tests.views.parents.household import TWO_HULKS, names, theme_in_use
from tests.views.parents.photos import photo_file

pytestmark = pytest.mark.slow

MARKUP = "<IMG src=x onerror=alert(1)>"


def type_and_enter(page, text):
    page.keyboard.type(text)
    page.keyboard.press("Enter")


def test_a_player_is_added_changed_and_deleted_by_keys_alone(start, open_part):
    game = start()
    page = open_part(game, "players")
    page.get_by_label("Add a player").focus()
    type_and_enter(page, "маша")
    expect(page.locator("#player-list")).to_contain_text("The voice can\u2019t say this name")
    for key in ("Tab", "Tab", "Enter", "Tab"):
        page.keyboard.press(key)
    page.keyboard.type("Masha")
    for key in ("ArrowRight", "ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowRight"):
        page.keyboard.press("Tab")
        page.keyboard.press(key)
    page.keyboard.press("Enter")
    expect(page.locator("#player-list")).to_contain_text("Said like \u201cMasha\u201d. Head start of 1. More help.")
    until(lambda: focused(page) == "Change Маша")
    (player,) = game.overview()["players"]
    assert (player["colour"], player["shape"], player["less_talking"]) == ("blue", "moon", True)

    page.keyboard.press("Enter")
    button(page, "Delete this player").press("Enter")
    assert focused(page) == "Keep"
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("#player-list")).to_contain_text("Nobody yet")
    until(lambda: focused(page) == "Players")


def test_a_mistake_is_shown_at_its_field_and_names_stay_text(start, open_part):
    game = start("--players", "2", "--names", MARKUP)
    game.type("roll")
    page = open_part(game, "players")
    expect(page.get_by_role("heading", level=3).first).to_contain_text(MARKUP)
    field = page.get_by_label("Add a player")
    field.focus()
    type_and_enter(page, MARKUP)
    expect(field).to_have_accessible_description(
        f'There is a player called "{MARKUP}" already. Add an initial to one of them.'
    )
    expect(field).to_be_focused()
    expect(page.locator("#game-list")).to_contain_text(MARKUP)
    assert page.locator("img").count() == 0


def test_a_setting_shows_its_level_and_follows_what_is_said_in_the_game(start, open_part):
    game = start("--players", "2")
    page = open_part(game, "settings")
    speed = page.get_by_role("slider", name="Speed of the voice")
    speed.press("ArrowRight")
    speed.press("ArrowRight")
    expect(page.locator("#news")).to_have_text("Speed of the voice: 5 of 7. Saved.")
    game.type("slower", "less talking")
    expect(page.locator("#speed-level")).to_have_text("4 of 7")
    expect(page.get_by_role("switch", name="Less talking")).to_be_checked()
    expect(speed).to_be_focused()


def test_a_photo_is_checked_and_made_small_and_outlasts_a_change_of_the_theme(start, open_part, home):
    game = start()
    page = open_part(game, "theme")
    button(page, "Make your own").click()
    for face, name in enumerate(["Rex", "Cat", "Pig", "Cow", "Hen", "Roll"]):
        page.locator(f"#name-{face}").fill(name)
    button(page, "Picture of face 1").click()
    for content, cause in ((b"a shopping list", "be opened as a PNG"), (bytes(21 * 2**20), "larger than 20 MB")):
        page.get_by_label("A photo", exact=True).set_input_files(
            {"name": "a.png", "mimeType": "image/png", "buffer": content}
        )
        expect(page.locator("#mistake")).to_contain_text(cause)
    page.get_by_label("A photo", exact=True).set_input_files(photo_file(page, remark=b"taken at home"))
    button(page, "Use this photo").click()
    button(page, "Save and use").click()
    expect(page.locator("#name-5")).to_be_focused()
    expect(page.locator("#mistake")).to_contain_text('can\'t tell "Roll" from a command')
    page.locator("#name-5").fill("Fox")
    button(page, "Save and use").click()
    button(page, "Change Our theme").click()
    (photo,) = (home / "themes" / "photos").iterdir()
    assert photo.stat().st_size < 50_000 and b"taken at home" not in photo.read_bytes()

    page.locator("#name-0").fill("Buddy")
    button(page, "Save and use").click()
    expect(page.locator("#theme-list .chosen")).to_contain_text("Buddy, Cat")
    assert list(photo.parent.iterdir()) == [photo]


def test_the_box_is_matched_with_two_fields(start, open_part):
    game = start("--players", "2", "--real-dice")
    page = open_part(game, "rules")
    button(page, "Match our box").click()
    expect(page.get_by_role("dialog").get_by_role("textbox")).to_have_count(2)
    page.get_by_role("textbox", name="The sixth face", exact=True).fill("Iron Man")
    page.get_by_role("textbox", name="Team tokens").fill("7, 7")
    page.keyboard.press("Enter")
    expect(page.locator("#news")).to_contain_text("saved")
    theme = theme_in_use(game.overview())
    assert names(theme["heroes"]) == ["Hulk", "Storm", "Wolverine", "Captain America", "Iron Man", "Spider-Man"]
    assert (theme["title"], theme["form"]["heroes"][4]["nicknames"]) == ("Our box", "")
    game.type("score team", "score 3 iron-man")
    assert [event["points"] for event in game.events("team", "scored")] == [7, 3]


def test_an_old_game_is_pictured_and_gone_back_to_and_the_present_one_is_kept(start, open_part):
    game = start("--players", "2", "--dice", TWO_HULKS)
    game.type("roll", "score hulk", "new game", "yes", "roll")
    page = open_part(game, "games")
    expect(page.get_by_role("img", name="Red has 2 for Hulk.")).to_be_visible()
    button(page, "Go back to this game").click()
    page.wait_for_url(game.url)
    assert game.events("resumed") == [{"event": "resumed", "tokens": [[1, "hulk", 2]], "teams": []}]
    assert [len(each["tokens"]) for each in game.overview()["games"]] == [1, 0]

    page.go_back()
    button(page, "Delete").click()
    page.get_by_role("alertdialog").get_by_role("button", name="Delete").click()
    expect(page.locator("#game-list > li")).to_have_count(1)


def test_the_page_says_when_the_game_has_gone_and_comes_back_with_it(start, open_part):
    game = start()
    page = open_part(game, "settings")
    game.process.kill()
    expect(page.locator("#trouble")).to_contain_text("Start it again")
    page.get_by_role("switch", name="Clever robot").click()
    expect(page.locator("#mistake")).to_be_visible()
    start()
    expect(page.locator("#trouble")).to_be_empty()
    expect(page.get_by_role("switch", name="Clever robot")).not_to_be_checked()


def test_a_form_that_was_open_before_a_change_does_not_undo_it(start, open_part):
    game = start("--players", "2", "--names", "Maya")
    page = open_part(game, "players")
    button(page, "Change Maya").click()
    game.type("colour pink", "more help")
    page.get_by_label("Say it like").fill("My a")
    page.keyboard.press("Enter")
    expect(page.locator("#news")).to_contain_text("saved")
    maya = game.overview()["players"][0]
    assert (maya["say_like"], maya["colour"], maya["help"]) == ("My a", "pink", "more")


def test_a_backup_is_saved_and_restored(start, open_part, tmp_path):
    game = start("--players", "2", "--names", "Maya", "--dice", TWO_HULKS)
    game.type("roll", "score hulk")
    page = open_part(game, "backup")
    with page.expect_download() as download:
        button(page, "Save a backup").click()
    download.value.save_as(backup := tmp_path / download.value.suggested_filename)
    game.type("undo", "undo", "delete player Maya", "yes")

    page.get_by_label("Restore a backup").set_input_files({"name": "a.zip", "mimeType": "text/plain", "buffer": b"no"})
    page.get_by_role("alertdialog").get_by_role("button", name="Restore").click()
    expect(page.locator("#mistake")).to_contain_text("not a backup")
    page.keyboard.press("Escape")
    page.get_by_label("Restore a backup").set_input_files(backup)
    page.get_by_role("alertdialog").get_by_role("button", name="Restore").click()
    expect(page.locator("#news")).to_have_text("The backup is restored.")
    game.type("yes")
    assert game.events("resumed") == [{"event": "resumed", "tokens": [[1, "hulk", 2]], "teams": []}]
    assert names(game.overview()["players"]) == ["Maya"]
