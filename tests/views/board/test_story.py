"""The picture follows the story: no result, and no next move, before the telling has come to it."""

import pytest
from playwright.sync_api import expect

from rigs.chromium import button, middle, table, until
from tests.views.board.watching import asks_nothing_more, choices, drawings, hold_confetti_in_the_air, let_pass, shown
from voicegame.narration.cues import Step

pytestmark = pytest.mark.slow

STORM = 1
NO_ROLL_LEFT = (1, 1, 1, 1, 0) + (1,) * 10  # four Storms, and then five twice over


def is_step(kind):
    return lambda cue: isinstance(cue, Step) and cue.kind == kind


def headline(page):
    return page.get_by_role("heading", level=1)


def test_a_token_hops_to_its_space_and_only_then_is_it_the_next_player_s_turn(stage, page):
    stage.say("score storm")
    let_pass(stage, page)
    assert table(page)[STORM] == ["Storm", "free", "free", "Red", "free", "free"]
    token, cells = page.locator("tbody .token"), page.locator("tbody tr").nth(STORM).locator("th, td")
    for space in (1, 2, 3):
        until(lambda space=space: abs(middle(token)[0] - middle(cells.nth(space))[0]) < 2)
        assert (page.locator(".total").first.inner_text(), choices(page)) == ("0", [])
        expect(headline(page)).to_contain_text("Red")
        let_pass(stage, page, 330)
    let_pass(stage, page, 1000)
    expect(headline(page)).to_contain_text("Blue")
    assert (page.locator(".total").first.inner_text(), choices(page)) == ("3", ["Roll"])


def test_one_roll_too_many_does_not_throw_the_next_child_s_dice(new_stage, visit):
    stage = new_stage(dice=NO_ROLL_LEFT)
    stage.say("2", "roll", "roll all")
    page = visit(stage.url, frozen=True)
    spot = middle(button(page, "Roll"))
    page.mouse.click(*spot)
    stage.answer()  # the third roll, which scores by itself
    for _ in range(3):
        let_pass(stage, page, 600)
        page.mouse.click(*spot)
        page.keyboard.press("r")
    assert asks_nothing_more(stage, page)


def test_dice_in_the_air_are_not_thrown_again_and_give_nothing_away(stage, visit):
    stage.say("2", "roll")
    page = visit(stage.url, frozen=True, moving=True)
    stage.narrator.holding = True
    stage.say("keep storm")
    stage.narrate(until=is_step("land"))
    let_pass(stage, page, 900)
    tumbling = "cubes => cubes.map(cube => getComputedStyle(cube).animationName === 'tumble')"
    assert page.locator(".cube").evaluate_all(tumbling) == [False, False, True, True, False]
    assert choices(page) == ["Roll, 1 left"]
    page.keyboard.press("r")
    assert asks_nothing_more(stage, page)
    stage.narrate()
    let_pass(stage, page, 500)
    assert not any(page.locator(".cube").evaluate_all(tumbling))
    expect(button(page, "Score Storm")).to_be_visible()


def test_the_winner_and_the_answers_wait_for_the_narrator_s_count(stage, visit):
    stage.say("2")
    stage.play_to_the_end()
    stage.say("undo")
    page = visit(stage.url, frozen=True, moving=True)
    hold_confetti_in_the_air(page)
    stage.narrator.holding = True
    stage.play_to_the_end()
    stage.narrate(until=is_step("win"))
    let_pass(stage, page, 9000)
    for key in ("n", "Enter"):
        page.keyboard.press(key)
    assert asks_nothing_more(stage, page)
    assert choices(page) == [] and "crown" not in drawings(page.locator("main"))
    assert page.locator(".total").all_inner_texts() == [str(seat.total) for seat in stage.scene.seats]
    stage.narrate()
    let_pass(stage, page, 1200)
    expect(headline(page)).to_contain_text("wins!")
    assert choices(page) == ["Yes", "No", "Album"]
    assert "crown" in drawings(page.locator("#confetti"))


def test_without_sound_the_robot_s_turn_is_paced_for_the_eye(new_stage, visit):
    stage = new_stage(dice=(1, 1, 1, 1, 1, 0, 0, 2, 2, 3))
    stage.say("1", "yes", "roll")
    page = visit(stage.url, frozen=True)
    stage.say("score storm")
    assert stage.scene.player == 0  # the game itself has not waited
    robots_ms = 0
    while "Roll" not in choices(page):
        let_pass(stage, page, 500)
        robots_ms += 500 * ("Robot" in headline(page).inner_text())
    assert robots_ms >= 3000


def test_escape_skips_the_counting(stage, page):
    stage.say("score storm")
    let_pass(stage, page)
    page.keyboard.press("Escape")
    assert choices(page) == ["Roll"]


def test_a_telling_that_breaks_off_leaves_the_truth(stage, page):
    stage.narrator.holding = True
    stage.say("score storm")
    let_pass(stage, page, 12500)
    assert (page.locator(".total").first.inner_text(), choices(page)) == ("3", ["Roll"])
    space = page.get_by_role("cell", name="Red")
    until(lambda: abs(middle(space.locator(".token"))[0] - middle(space)[0]) < 2)


def test_with_reduced_motion_nothing_moves(stage, visit):
    stage.say("2")
    page = visit(stage.url, frozen=True)
    page.evaluate("() => { Element.prototype.animate = () => { throw new Error('moved'); }; }")
    stage.say("roll")
    let_pass(stage, page)
    assert page.evaluate("document.getAnimations().length") == 0
    stage.say("score storm")
    stage.board.step(Step("win", 0))
    shown(stage, page)
    assert page.evaluate("document.getAnimations().length") == 0
