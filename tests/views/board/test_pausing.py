"""Paused means paused."""

import pytest
from playwright.sync_api import expect

from rigs.chromium import button, die, focused
from tests.views.board.watching import answered, choices, shown

pytestmark = pytest.mark.slow


@pytest.fixture
def paused(stage, page):
    button(page, "Pause").click()
    answered(stage, page)
    expect(page.get_by_role("heading")).to_have_text("Paused")
    return page


def test_a_paused_game_has_one_big_button_to_carry_on(stage, paused):
    assert choices(paused) == ["Carry on"]
    button(paused, "Carry on").click()
    assert stage.answer() == "resume"


@pytest.mark.parametrize("line", ["quit", "new game"])
def test_a_question_in_a_pause_shows_its_answers_and_no_goes_back_to_the_pause(stage, paused, line):
    stage.say(line)
    shown(stage, paused)
    assert (choices(paused), focused(paused)) == (["Yes", "No"], "No")
    button(paused, "No").click()
    answered(stage, paused)
    assert choices(paused) == ["Carry on"]


@pytest.mark.parametrize("move", ["r", "Shift+Digit2", "u", "a die"])
def test_any_move_ends_the_pause(stage, paused, move):
    die(paused, 1).click() if move == "a die" else paused.keyboard.press(move)
    answered(stage, paused)
    expect(paused.get_by_role("heading")).to_contain_text("turn")
    assert not stage.conversation.paused


def test_a_paused_game_does_not_invite_speech(stage, paused):
    expect(paused.locator("#ear")).to_have_text("Paused")
    stage.say("resume")
    expect(paused.locator("#ear")).to_have_text("Listening")
