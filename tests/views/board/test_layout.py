"""What is in view, from a phone or 400% zoom up to a large screen."""

import pytest
from playwright.sync_api import expect

from rigs.chromium import button, focused, in_view
from tests.views.board.watching import answered, let_pass, shown
from voicegame.family.player import Player
from voicegame.family.roster import Roster
from voicegame.family.settings import Settings

pytestmark = pytest.mark.slow

LONG_NAMES = tuple(letter * 30 for letter in "WXYZ")
FIVE_WILDS = (5,) * 5  # every choice at once
ZOOMED = {200: (640, 360), 400: (320, 180)}  # of a window of 1280 by 720


def visit_at(visit, stage, size):
    return visit(stage.url, frozen=True, viewport={"width": size[0], "height": size[1]})


def overflow(page):
    return page.locator("html").evaluate("e => [e.scrollWidth - e.clientWidth, e.scrollHeight - e.clientHeight]")


def fullest_moments(stage, page):
    yield
    for lines in (("4",), ("roll", "hold die 1"), ("quit",)):
        stage.say(*lines)
        shown(stage, page)
        yield
    stage.say("no", "last round")
    stage.play_to_the_end()
    shown(stage, page)
    yield


def test_dice_board_totals_and_turn_are_seen_together_on_a_tablet_or_a_laptop(new_stage, visit):
    stage = new_stage(names=LONG_NAMES, dice=FIVE_WILDS)
    page = visit(stage.url, frozen=True)
    stage.board.trouble(True, "This game is not being saved, because the disk is full. Free some space.")
    for _ in fullest_moments(stage, page):
        for width, height in ((768, 1024), (962, 601), (1024, 600), (1366, 630), (1920, 950)):
            page.set_viewport_size({"width": width, "height": height})
            assert overflow(page) == [0, 0], (width, height)
            table = ".stand" if stage.scene.phase == "over" else ".cube, .total, #rows tr"
            assert in_view(page.locator(f"{table}, #headline, #choices button, #undo")), (width, height)
            assert page.locator(table).first.bounding_box()["width"] >= 36


def test_zoom_to_400_percent_needs_no_sideways_scrolling(new_stage, visit):
    stage = new_stage(names=LONG_NAMES, dice=FIVE_WILDS)
    page = visit_at(visit, stage, ZOOMED[400])
    for _ in fullest_moments(stage, page):
        assert overflow(page)[0] == 0
    button(page, "More").click()
    assert page.get_by_role("dialog").evaluate("dialog => dialog.scrollWidth <= dialog.clientWidth")


@pytest.mark.parametrize("zoom", ZOOMED)
def test_when_zoomed_the_focus_is_always_in_view_and_never_on_a_dead_button(stage, visit, zoom):
    page = visit_at(visit, stage, ZOOMED[zoom])

    def check():
        assert in_view(page.locator(":focus")) and page.locator(":focus").is_enabled(), (
            focused(page),
            page.locator(":focus").bounding_box(),
            page.locator("#prompt").inner_text(),
        )

    check()
    for key in ("2", "r", "1", "ArrowLeft", "r", "r", "Shift+Digit2", "u", "p", "p", "F2", "Shift+Digit2"):
        page.keyboard.press(key)
        if not key.startswith("Arrow"):
            stage.answer()
            let_pass(stage, page, 700)
        check()
        shown(stage, page)
        check()


@pytest.mark.parametrize("zoom", ZOOMED)
def test_when_zoomed_a_question_comes_into_view_with_its_answers(stage, visit, zoom):
    stage.say("2", "roll")
    page = visit_at(visit, stage, ZOOMED[zoom])
    for name in ("More", "Quit"):
        button(page, name).click()
        page.clock.run_for(500)
    answered(stage, page)
    expect(button(page, "No")).to_be_focused()
    assert in_view(page.locator("#headline, #choices button"))


def test_in_a_small_window_the_view_follows_the_play(stage, visit):
    stage.say("4")
    page = visit_at(visit, stage, (360, 420))
    button(page, "More").scroll_into_view_if_needed()
    stage.say("roll")
    let_pass(stage, page)
    assert in_view(page.locator("#headline, #dice, #choices"))
    stage.say("score spider-girl")
    let_pass(stage, page, 100)
    assert in_view(page.locator("#rows tr").last)
    let_pass(stage, page, 3000)
    assert in_view(page.locator("#headline, #dice, #choices"))


CUT_OFF = """all => all.filter(name => {
    const text = document.createRange(), card = name.closest(".seat, .block, button").getBoundingClientRect();
    text.selectNodeContents(name);
    const { left, right, bottom } = text.getBoundingClientRect();
    return right > left && (left < card.left || right > card.right || bottom > card.bottom);
}).map(name => name.textContent)"""
SMALLEST = "all => Math.min(...all.map(each => each.getBoundingClientRect().width))"


def test_no_name_is_cut_off_and_a_phone_shows_the_totals_the_tools_and_pictures_large_enough(new_stage, visit):
    names = ("Annabella-Rose", "Annabella-Mae", "Wolfeschlegelsteinhausenberger", "Dad")
    roster = Roster(tuple(map(Player, names)))
    stage = new_stage(names=names, dice=FIVE_WILDS, settings=Settings(roster=roster))
    page = visit(stage.url, frozen=True)
    for _ in fullest_moments(stage, page):
        for width, height in ((962, 601), (360, 640), (740, 360)):
            page.set_viewport_size({"width": width, "height": height})
            names = page.locator(".stand .name" if stage.scene.phase == "over" else ".name")
            assert names.count() >= 4 and names.evaluate_all(CUT_OFF) == [], (width, height)
            assert in_view(page.locator(".total, #undo, #choices button")) or stage.scene.phase == "over"
            assert page.locator("#choices .pictures .picture").evaluate_all(SMALLEST) >= 22, (width, height)


def test_at_400_percent_what_the_narrator_asks_stays_in_view(stage, visit):
    stage.say("2")
    page = visit_at(visit, stage, ZOOMED[400])
    stage.say("roll")
    let_pass(stage, page, 1500)
    question = page.locator("#question")
    assert "Storm" in question.inner_text() and question.inner_text() in page.locator("#captions").inner_text()
    assert in_view(page.locator("#question, #choices button"))
    button(page, "More").scroll_into_view_if_needed()
    assert in_view(question)
