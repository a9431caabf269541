"""Playing with one or two switches."""

import pytest
from playwright.sync_api import expect

from rigs.chromium import button, focused, in_view, until
from tests.views.board.watching import answered, let_pass, shown

pytestmark = pytest.mark.slow

SCAN_MS = 1800


def choose(page, setting):
    for name in ("More", setting, "Close"):
        button(page, name).click()
        page.clock.run_for(500)


def move_to(stage, page, name, switches="One switch"):
    for _ in range(60):
        page.keyboard.press("Space") if switches == "Two switches" else let_pass(stage, page, SCAN_MS)
        if focused(page).strip().startswith(name):
            return
    pytest.fail(f"the focus never came to {name}")


@pytest.mark.parametrize("switches", ["One switch", "Two switches"])
def test_switches_play_a_turn(stage, page, switches):
    choose(page, switches)
    for name, line in (("Die 2", "hold die 2"), ("Roll", "roll"), ("Score Storm", "score storm"), ("Undo", "undo")):
        move_to(stage, page, name, switches)
        page.keyboard.press("Enter")
        assert answered(stage, page) == line


def test_switches_are_remembered_when_the_game_starts_on_another_port(page, new_stage):
    choose(page, "Two switches")
    page.goto(new_stage().url)
    until(lambda: focused(page) == "Moves")
    page.keyboard.press("Space")
    assert focused(page) == "1 player"


def test_when_zoomed_a_switch_reaches_the_board_the_totals_and_all_of_the_captions(stage, page):
    choose(page, "Two switches")
    page.set_viewport_size({"width": 320, "height": 256})
    shown(stage, page)
    stage.board.caption("A long story. " * 60)
    expect(page.locator("#captions")).to_contain_text("long story")
    for part in ("#board", "#players", "#captions"):
        until(lambda part=part: page.keyboard.press("Space") or page.locator(f"{part}:focus").count())
        assert in_view(page.locator(part))
    tops = []
    for _ in range(2):
        page.clock.run_for(500)
        page.keyboard.press("Enter")
        tops.append(page.locator("#captions").evaluate("captions => captions.scrollTop"))
    assert tops[0] == 0 < tops[1]


@pytest.mark.parametrize(("late", "key"), [("Two switches", "Space"), ("No switches", "Enter"), ("Fast scan", "Enter")])
def test_one_late_press_does_not_lock_a_one_switch_player_out(stage, page, late, key):
    choose(page, "One switch")
    button(page, "More").click()
    button(page, late).press(key)
    expect(page.get_by_role("dialog")).to_contain_text("Keep the new switch setting?")
    let_pass(stage, page, 15500)
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert sorted(cookie["value"] for cookie in page.context.cookies()) == ["one"]
    move_to(stage, page, "Undo")


def test_a_switch_setting_that_can_be_worked_is_kept(stage, page):
    choose(page, "One switch")
    button(page, "More").click()
    button(page, "Two switches").press("Enter")
    move_to(stage, page, "Keep it", "Two switches")
    page.keyboard.press("Enter")
    assert [cookie["value"] for cookie in page.context.cookies()] == ["two"]


def test_two_switches_leave_the_box_for_a_name_and_spell_one(stage, visit):
    page = visit(stage.url, frozen=True)
    choose(page, "Two switches")
    for name in ("Name", "A B", "B", "K L", "O", "A B", "B", "Rub out", "Done"):
        if not focused(page).startswith(name):
            move_to(stage, page, name, "Two switches")
        page.clock.run_for(500)
        page.keyboard.press("Enter")
    answered(stage, page)
    expect(button(page, "Bo$")).to_be_visible()


def test_one_switch_lets_a_whole_name_be_typed_and_gets_out_of_an_empty_box(stage, visit):
    page = visit(stage.url, frozen=True)
    choose(page, "One switch")
    button(page, "Name").click()
    page.keyboard.press("Space")
    move_to(stage, page, "Close")
    for part in ("Ruby", " Ann", "\n"):
        page.keyboard.type(part)
        let_pass(stage, page, 2 * SCAN_MS)
    answered(stage, page)
    expect(button(page, "Ruby Ann")).to_be_visible()
