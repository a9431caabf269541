"""Presses as small children make them, with real touch events."""

import pytest
from playwright.sync_api import expect

from rigs.chromium import button, die, middle
from rigs.touch import Fingers
from tests.views.board.watching import answered, asks_nothing_more, drawings, shown

pytestmark = pytest.mark.slow

MOST_TAPS = 150


@pytest.fixture
def page(stage, visit):
    stage.say("2", "roll")
    return visit(stage.url, frozen=True, has_touch=True)


@pytest.fixture
def fingers(page):
    return Fingers(page)


def holds_once(stage, page):
    """Die 1 is held, and then freed again behind the page's back."""
    once = answered(stage, page) == "hold die 1" and asks_nothing_more(stage, page)
    stage.say("free die 1")
    shown(stage, page)
    page.clock.run_for(500)
    return once


def test_a_finger_may_slide_or_just_miss_but_not_wander_off(stage, page, fingers):
    for right, down in ((0, 0), (24, 0), (0, -24), (-60, 30)):
        fingers.slide(middle(die(page, 1)), right, down)
        assert holds_once(stage, page), (right, down)
    fingers.slide(middle(button(page, "Roll")), right=400)
    assert asks_nothing_more(stage, page)
    box = button(page, "Roll").bounding_box()
    fingers.slide((box["x"] - 10, box["y"] + box["height"] / 2), right=24)
    assert stage.answer() == "roll all"


def test_a_tap_counts_while_a_hand_rests_on_the_screen_and_lifting_the_hand_does_nothing(stage, page, fingers):
    for resting_on in (page.locator("#headline"), button(page, "Undo")):
        x, y = middle(resting_on)
        for wobble in (0, 10, 20):
            fingers.put(1, x + wobble, y)
        page.clock.run_for(1000)
        fingers.tap(die(page, 1))
        assert holds_once(stage, page)
        fingers.lift(1)
        assert asks_nothing_more(stage, page)


def test_two_fingers_on_one_button_are_one_press(stage, page, fingers):
    x, y = middle(die(page, 1))
    fingers.put(0, x, y - 50)
    fingers.put(1, x, y + 50)
    fingers.lift(0)
    assert answered(stage, page) == "hold die 1"
    fingers.lift(1)
    assert asks_nothing_more(stage, page)


def test_any_mouse_button_presses(stage, page):
    for which in ("left", "right", "middle"):
        die(page, 1).click(button=which)
        assert holds_once(stage, page), which


def test_scrolling_a_zoomed_page_from_a_button_presses_nothing(stage, page, fingers):
    page.set_viewport_size({"width": 320, "height": 256})
    x, y = middle(button(page, "Roll"))
    for step in range(8):
        fingers.put(0, x, y - 15 * step)
    fingers.lift(0)
    assert page.evaluate("scrollY") > 40 and asks_nothing_more(stage, page)


def test_a_child_who_taps_only_the_next_thing_finishes_a_game(stage, visit):
    page = visit(stage.url, frozen=True, has_touch=True, viewport={"width": 360, "height": 640})
    fingers, next_thing = Fingers(page), page.locator("[data-next]")
    for _ in range(MOST_TAPS):
        if stage.scene.phase == "over":
            break
        if stage.scene.phase != "setup":
            assert next_thing.count() == 1 and "hand" in drawings(next_thing)
        fingers.tap(next_thing.first)
        answered(stage, page)
        page.clock.run_for(450)
    expect(page.locator(".stand.first")).to_be_visible()
