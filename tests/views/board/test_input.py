"""From taps, keys and switches to commands."""

import pytest
from playwright.sync_api import expect

from rigs.chromium import button, die, focused, middle
from tests.views.board.stage import HUSH
from tests.views.board.watching import answered, asks_nothing_more, shown

pytestmark = pytest.mark.slow

KEYS = {
    "d": "dice",
    "C": "card",
    "s": "scores",
    "t": "turn",
    "h": "hint",
    "a": "repeat",
    "y": "yes",
    "n": "no",
    "F7": "quieter",
    "F8": "louder",
    "Shift+F7": "effects quieter",
    "Shift+F8": "effects louder",
    "F2": "screen reader on",
    "Shift+Digit6": "score team",
    "Shift+Digit2": "score storm",
    "u": "undo",
    "p": "pause",
}


def choose(page, setting):
    button(page, "More").click()
    page.clock.run_for(500)
    button(page, setting).click()
    page.clock.run_for(500)
    button(page, "Close").click()


def test_each_key_sends_its_command(stage, page):
    for key, line in KEYS.items():
        page.keyboard.press(key)
        assert answered(stage, page) == line


def test_every_button_under_more_sends_a_command_that_the_game_knows(stage, page):
    lines = []
    for control in page.locator("#settings :is([data-tap], [data-setting], #rules button)").all():
        control.evaluate("button => button.click()")
        lines.append(answered(stage, page))  # an unknown line would fail here
    assert len(set(lines)) == len(lines) > 15
    expect(page.locator("[data-setting=less_talking]")).to_have_attribute("aria-pressed", "true")


def test_quick_keys_wait_their_turn_so_that_roll_keeps_what_was_just_held(stage, page):
    for key in "12r":
        page.keyboard.press(key)
    assert [stage.answer() for _ in range(3)] == ["hold die 1", "hold die 2", "roll"]


def test_roll_with_no_die_held_throws_all_five(stage, page):
    button(page, "Roll").click()
    assert stage.answer() == "roll all"


def test_voice_keys_and_touch_mix_in_one_turn(stage, visit):
    stage.say("2")
    page = visit(stage.url, has_touch=True)
    stage.say("roll")
    shown(stage, page)
    die(page, 1).tap()
    stage.answer()
    page.keyboard.press("2")
    stage.answer()
    stage.say("hold die 5", "roll")
    shown(stage, page)
    button(page, "Score Storm, 5 spaces").tap()
    stage.answer()
    assert stage.scene.seats[0].total == 5


def test_a_tap_on_the_lit_space_scores_it(stage, page):
    page.locator("tbody tr").nth(1).get_by_role("cell").nth(2).click()
    assert stage.answer() == "score storm"


def test_a_double_tap_is_one_move_though_another_button_has_come_under_the_finger(stage, visit):
    page = visit(stage.url, frozen=True)
    spot = middle(button(page, "2 players"))
    page.mouse.click(*spot)
    assert answered(stage, page) == "2"
    stage.say("roll")
    shown(stage, page)
    assert page.evaluate("([x, y]) => document.elementFromPoint(x, y).closest('button').dataset.kind", spot) == "score"
    page.clock.run_for(300)
    page.mouse.click(*spot)
    assert asks_nothing_more(stage, page)


def test_a_double_tap_is_one_move_and_a_later_tap_another(stage, page):
    for wait, line in ((0, "hold die 1"), (300, None), (300, "free die 1")):
        page.clock.run_for(wait)
        die(page, 1).click()
        assert answered(stage, page) == line if line else asks_nothing_more(stage, page)


def test_a_key_that_bounces_or_is_held_down_is_one_move(stage, page):
    page.keyboard.press("r")
    answered(stage, page)
    page.keyboard.down("r")
    page.clock.run_for(1000)
    page.keyboard.down("r")  # a repeat
    assert asks_nothing_more(stage, page)


def test_pressing_again_while_the_game_is_slow_is_one_move(stage, page):
    page.keyboard.press("r")
    page.clock.run_for(1000)
    page.keyboard.press("r")
    answered(stage, page)
    assert asks_nothing_more(stage, page)


def test_f1_lists_the_keys_and_letters_do_nothing_behind_it(stage, page):
    page.keyboard.press("F1")
    expect(page.get_by_role("dialog", name="Keys")).to_contain_text("Hush the narrator")
    page.keyboard.press("r")
    page.keyboard.press("Escape")
    assert stage.asked() is HUSH
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert focused(page) == "Moves"


def test_letter_keys_can_be_turned_off(stage, page):
    choose(page, "Letter keys off")
    page.keyboard.press("r")
    assert asks_nothing_more(stage, page)


@pytest.mark.parametrize(
    ("key", "code", "shift", "line"),
    [
        ("1", "Digit1", True, "hold die 1"),  # French: a digit takes Shift
        ("\N{LATIN SMALL LETTER E WITH ACUTE}", "Digit2", False, "hold die 2"),
        ("3", "Numpad3", False, "hold die 3"),
        ('"', "Digit2", True, "score storm"),  # British and German
        ("\N{CYRILLIC SMALL LETTER KA}", "KeyR", False, "roll all"),
    ],
)
def test_keys_work_on_other_keyboards(stage, page, key, code, shift, line):
    page.locator("#choices").dispatch_event("keydown", {"key": key, "code": code, "shiftKey": shift})
    assert stage.answer() == line
