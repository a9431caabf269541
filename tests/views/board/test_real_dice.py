"""Telling the family's own dice by taps and keys."""

import re

import pytest
from playwright.sync_api import expect

from rigs.chromium import button, middle, table
from rigs.running import only, open_game, read_log
from rigs.touch import Fingers
from tests.views.board.sitting import Sitting
from tests.views.board.watching import answered, asks_nothing_more, choices, let_pass, shown
from voicegame.family.settings import Settings
from voicegame.rules.house_rules import HouseRules
from voicegame.themes.loading import default_theme

pytestmark = pytest.mark.slow

NAMES = [hero.name for hero in default_theme().heroes]
BLANK = "not told yet"


@pytest.fixture
def stage(new_stage):
    stage = new_stage(settings=Settings(rules=HouseRules(real_dice=True)))
    stage.say("2")
    return stage


@pytest.fixture
def page(stage, visit):
    return visit(stage.url, frozen=True)


def tray(page):
    return [
        re.split("[:,] ", name)[1] for name in page.locator(".die").evaluate_all("all => all.map(die => die.ariaLabel)")
    ]


def test_a_wrong_die_is_taken_back_by_a_tap_on_it_or_on_back_and_costs_no_roll(stage, page):
    for name in ("I rolled Hulk", "I rolled Storm", "I rolled Wolverine", "Die 2", "I rolled Hulk", "Back"):
        page.clock.run_for(500)
        button(page, name).click()
        answered(stage, page)
    assert tray(page) == ["Hulk", "Wolverine", BLANK, BLANK, BLANK]
    assert stage.scene.rolls_left == 3


def test_quick_keys_tell_a_roll_and_after_a_keep_only_the_new_dice(stage, page):
    for keys in (["1", "1", "3", "Backspace", "1", "2", "6"], ["1", "2", "3", "5", "r"]):
        for key in keys:
            page.keyboard.press(key)
        for _ in keys:
            stage.answer()
        shown(stage, page)
    assert tray(page) == ["Hulk", "Hulk", "Hulk", BLANK, "Spider-Man"]
    page.keyboard.press("1")
    answered(stage, page)
    expect(button(page, "Score Hulk, 5 spaces")).to_be_visible()


def test_quick_taps_on_one_picture_are_so_many_dice_and_one_too_many_is_nothing(stage, page):
    box = button(page, "I rolled Storm").bounding_box()
    for tap in range(6):
        page.mouse.click(box["x"] + 20, box["y"] + 20)
        if tap < 5:
            stage.answer()
        let_pass(stage, page, 300)
    assert asks_nothing_more(stage, page)
    assert tray(page) == ["Storm"] * 5


def test_how_many_of_a_hero_is_answered_by_dots(stage, page):
    stage.say("score hulk")
    shown(stage, page)
    assert choices(page) == list("012345")
    button(page, "3").click()
    stage.answer()
    assert stage.scene.seats[0].total == 3


def test_a_whole_game_by_taps_with_a_restart_in_the_middle_of_a_call(visit, tmp_path):
    log = tmp_path / "log.jsonl"
    with open_game(log, "--board") as game:
        sitting = Sitting(game, log, visit(only(read_log(log), "board")[0]["url"], frozen=True))
        for name in ("Own dice", "1 player", "No", *["I rolled Hulk"] * 3):
            sitting.click(name)
    expect(sitting.page.get_by_role("alertdialog")).to_contain_text("Your game is saved")
    with open_game(log, "--board"):
        sitting.wait_for("Yes")
        sitting.click("Yes")
        assert tray(sitting.page) == ["Hulk"] * 3 + [BLANK] * 2
        for name in ("I rolled Storm", "I rolled Spider-Man", "Score Hulk"):
            sitting.click(name)
        for hero in NAMES[1:5]:
            for name in (*[f"I rolled {hero}"] * 5, f"Score {hero}"):
                sitting.click(name)
        assert sitting.events("game_over")[0]["totals"] == [24]
        assert [row.index("Red") for row in table(sitting.page)] == [4, 5, 5, 5, 5]
        expect(sitting.page.locator("#ending")).to_contain_text("24")


def touch(stage, page, *names):
    fingers = Fingers(page)
    for name in names:
        page.clock.run_for(500)
        fingers.tap(button(page, name))
        answered(stage, page)


def test_a_wrong_last_die_is_mended_by_back_and_a_tap_on_the_cup_by_undo(stage, visit):
    stage.say("I rolled three hulks and a storm")
    page = visit(stage.url, frozen=True, has_touch=True)
    touch(stage, page, "I rolled Wolverine", "Back")
    assert (tray(page), stage.scene.rolls_left) == (["Hulk"] * 3 + ["Storm", BLANK], 3)
    touch(stage, page, "I rolled Hulk", "Die 1", "Die 2", "Die 3", "Roll", "Undo")
    assert (tray(page), stage.scene.rolls_left) == (["Hulk"] * 3 + ["Storm", "Hulk"], 2)
    touch(stage, page, "Roll", "I rolled Storm", "I rolled Wolverine", "Back")
    assert (tray(page), stage.scene.rolls_left) == (["Hulk"] * 3 + ["Storm", BLANK], 2)


def test_back_once_too_often_does_not_turn_real_dice_off(stage, visit):
    stage.say("I rolled a hulk")
    page = visit(stage.url, frozen=True, has_touch=True)
    spot = middle(button(page, "Back"))
    touch(stage, page, "Back")
    page.clock.run_for(500)
    Fingers(page).slide(spot)
    assert asks_nothing_more(stage, page)
