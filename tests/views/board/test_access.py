"""Screen readers and low vision."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from rigs.chromium import button, die, focused
from tests.views.board.watching import let_pass, shown
from voicegame.family.player import Player
from voicegame.family.roster import Roster
from voicegame.family.settings import Settings

pytestmark = pytest.mark.slow

# Beyond axe's usual rules: 7:1 contrast, and WCAG 2.2's target size.
MORE_RULES = {rule: {"enabled": True} for rule in ("color-contrast-enhanced", "target-size")}


def violations(page):
    results = Axe().run(page, options={"rules": MORE_RULES}).response
    assert "color-contrast-enhanced" in [rule["id"] for rule in results["passes"]]
    return [(rule["id"], node["html"]) for rule in results["violations"] for node in rule["nodes"]]


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_at_any_stage_or_in_any_dialog(new_stage, visit, scheme):
    stage = new_stage(settings=Settings(roster=Roster((Player("Maya", colour="purple", shape="moon"),))))
    page = visit(stage.url, color_scheme=scheme)
    stage.board.trouble(True, "This game is not being saved.")
    for lines in (("I'm Maya",), ("2", "real dice on"), ("real dice off", "roll", "hold die 3"), ("pause", "quit")):
        stage.say(*lines)
        shown(stage, page)
        assert violations(page) == []
    stage.say("no", "resume", "last round")
    stage.play_to_the_end()
    shown(stage, page)
    assert violations(page) == []
    for dialog in ("settings", "keys", "door", "naming", "old-games", "trial"):
        page.evaluate("id => import('/js/tools.js').then(tools => tools.openDialog(id))", dialog)
        assert violations(page) == []
    stage.board.close()
    expect(page.get_by_role("alertdialog")).to_be_visible()
    assert violations(page) == []


def test_forced_colours_keep_the_pictures_and_mark_the_turn(stage, visit):
    stage.say("2", "roll")
    page = visit(stage.url, forced_colors="active", color_scheme="dark")
    expect(page.locator("body")).to_have_css("background-color", "rgb(0, 0, 0)")
    expect(page.locator(".cube .picture").first).to_have_css("background-color", "rgb(255, 255, 255)")
    expect(page.locator(".seat").first).to_have_css("outline-style", "solid")
    expect(page.locator(".seat").last).to_have_css("outline-style", "none")


def test_the_board_is_a_table_with_headers_and_the_dice_have_names(stage, page):
    expect(page.get_by_role("table", name="The board").get_by_role("columnheader")).to_have_text(["Hero", *"12345"])
    expect(page.get_by_role("rowheader")).to_have_text([hero.name for hero in stage.conversation.theme.heroes[:5]])
    expect(die(page, 4)).to_have_accessible_name("Die 4: Wolverine")


def test_the_one_live_region_speaks_only_when_the_narrator_does_not(stage, page):
    live = page.locator("[aria-live], [role=status], [role=alert], [role=log], output")
    expect(live).to_have_count(1)
    stage.board.caption("Said aloud.")
    stage.board.status("on", narrator_speaks=False)
    stage.board.caption("Left to the screen reader.")
    expect(page.locator("#captions")).to_contain_text("Left to")
    page.clock.run_for(200)
    expect(live).to_have_text("Left to the screen reader.")


def test_turning_the_screen_reader_on_is_confirmed_to_the_screen_reader(stage, page):
    page.keyboard.press("F2")
    stage.answer()
    let_pass(stage, page, 200)
    expect(page.locator("#live")).to_contain_text("screen reader", ignore_case=True)


def test_the_live_region_is_not_silenced_by_a_dialog(stage, page):
    stage.board.status("on", narrator_speaks=False)
    button(page, "More").click()
    stage.board.caption("Louder.")
    expect(page.locator("#captions")).to_contain_text("Louder.")
    page.clock.run_for(200)
    expect(page.get_by_role("dialog").locator("[aria-live]")).to_have_text("Louder.")
    page.keyboard.press("Escape")
    expect(page.locator("main > [aria-live]")).to_have_count(1)


def test_comma_and_period_step_through_what_was_said_in_one_voice(stage, page):
    for text in ("First.", "Second."):
        stage.board.waiting()
        stage.board.caption(text)
    expect(page.locator("#captions")).to_have_text("Second.")
    page.keyboard.press(",")
    assert stage.asked() == ("First.",)
    expect(page.locator("#captions")).to_have_text("First.")
    stage.board.status("off", narrator_speaks=False)
    expect(page.locator("#ear")).to_have_text("Not listening")
    page.keyboard.press(".")
    page.clock.run_for(200)
    expect(page.locator("#live")).to_have_text("Second.")


@pytest.mark.parametrize("name", ["Die 2", "Roll", "Undo"])
def test_focus_stays_put_through_a_turn(stage, page, name):
    button(page, name).focus()
    page.evaluate("addEventListener('focusout', () => { window.moved = true; })")
    stage.say("keep storm", "hold die 3", "hint", "dice")
    shown(stage, page)
    assert focused(page).startswith(name)
    assert not page.evaluate("window.moved")


def test_when_its_button_goes_the_focus_is_on_roll(stage, page):
    button(page, "Score Storm").focus()
    stage.say("score storm")
    let_pass(stage, page)
    assert focused(page) == "Moves"
    shown(stage, page)
    assert focused(page) == "Roll"


@pytest.mark.parametrize("name", ["Die 2", "Roll"])
def test_after_the_last_roll_the_focus_leaves_what_is_dead_for_the_best_score(stage, page, name):
    button(page, name).focus()
    stage.say("roll all", "hold die 5", "roll")
    shown(stage, page)
    assert focused(page).startswith("Score") and focused(page).endswith("recommended")


def test_with_nothing_left_to_undo_the_focus_leaves_undo(stage, page):
    button(page, "Undo").focus()
    stage.say("undo")
    shown(stage, page)
    assert focused(page) == "Roll"


def test_every_control_has_a_tabindex_or_safari_would_pass_over_it(page):
    assert page.locator("button").count() > 50
    expect(page.locator(":is(button, input):not([tabindex='0'])")).to_have_count(0)


def test_more_shows_the_level_of_the_speed_and_the_volumes(stage, page):
    stage.say("faster", "effects quieter")
    button(page, "More").click()
    for name, level in (("Faster", "4 of 7"), ("Louder", "5 of 7"), ("Effects louder", "4 of 7")):
        expect(button(page, name)).to_have_accessible_description(level)
