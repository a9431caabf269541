"""Screen readers and low vision."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from rigs.chromium import button, die, focused, until

# Beyond axe's usual rules: 7:1 contrast, and WCAG 2.2's target size.
MORE_RULES = {rule: {"enabled": True} for rule in ("color-contrast-enhanced", "target-size")}
LONG_NAMES = tuple(letter * 30 for letter in "WXYZ")
FIVE_WILDS = (5,) * 5  # every choice at once


def violations(page):
    results = Axe().run(page, options={"rules": MORE_RULES}).response
    assert "color-contrast-enhanced" in [rule["id"] for rule in results["passes"]]
    return [(rule["id"], node["html"]) for rule in results["violations"] for node in rule["nodes"]]


def overflow(page):
    return page.locator("html").evaluate("e => [e.scrollWidth - e.clientWidth, e.scrollHeight - e.clientHeight]")


def moments(stage, page, players):
    """Set-up, mid-turn and the end, each when the page shows it."""
    yield
    stage.say(players, "roll", "hold die 1")
    expect(die(page, 1)).to_have_attribute("aria-pressed", "true")
    yield
    stage.play_to_the_end()
    stage.board.caption("The last word.")
    stage.board.waiting()
    expect(page.locator("#captions")).to_contain_text("The last word.")
    yield


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_at_set_up_in_mid_turn_at_the_end_or_in_a_dialog(stage, visit, scheme):
    page = visit(stage.url, color_scheme=scheme, reduced_motion="reduce")
    for _ in moments(stage, page, "2"):
        assert violations(page) == []
    for opener in ("More", "List the keys"):
        button(page, opener).click()
        assert violations(page) == []


@pytest.mark.parametrize("size", [(1366, 768), (1366, 630), (1024, 600), (1920, 950)])
def test_the_fullest_game_fits_a_laptop(new_stage, visit, size):
    stage = new_stage(names=LONG_NAMES, dice=FIVE_WILDS)
    page = visit(stage.url, viewport={"width": size[0], "height": size[1]})
    for _ in moments(stage, page, "4"):
        assert overflow(page) == [0, 0]


def test_zoom_to_400_percent_needs_no_sideways_scrolling(new_stage, visit):
    stage = new_stage(names=LONG_NAMES, dice=FIVE_WILDS)
    page = visit(stage.url, viewport={"width": 1280 // 4, "height": 1024 // 4})
    for _ in moments(stage, page, "4"):
        assert overflow(page)[0] == 0
    button(page, "More").click()
    assert page.get_by_role("dialog").evaluate("dialog => dialog.scrollWidth <= dialog.clientWidth")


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
    expect(live).to_have_text("Left to the screen reader.")


def test_turning_the_screen_reader_on_is_confirmed_to_the_screen_reader(stage, page):
    page.keyboard.press("F2")
    stage.answer()
    expect(page.locator("#live")).to_contain_text("screen reader", ignore_case=True)


def test_the_live_region_is_not_silenced_by_a_dialog(stage, page):
    stage.board.status("on", narrator_speaks=False)
    button(page, "More").click()
    stage.board.caption("Louder.")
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
    expect(page.locator("#live")).to_have_text("Second.")


@pytest.mark.parametrize("name", ["Die 2", "Roll", "Undo"])
def test_focus_stays_put_through_a_turn(stage, page, name):
    button(page, name).focus()
    page.evaluate("addEventListener('focusout', () => { window.moved = true; })")
    stage.say("keep storm", "score storm", "roll", "undo", "dice")
    expect(page.locator("#heard")).to_contain_text("dice")
    assert focused(page).startswith(name)
    assert not page.evaluate("window.moved")


def test_when_its_button_goes_the_focus_is_on_roll(stage, page):
    button(page, "Score Storm").focus()
    stage.say("score storm")
    until(lambda: focused(page) == "Roll")
