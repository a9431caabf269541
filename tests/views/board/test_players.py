"""Who plays, who starts, and the house rules, in pictures."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from rigs.chromium import button
from rigs.touch import Fingers
from tests.views.board.watching import answered, drawings, hold_confetti_in_the_air, shown
from voicegame.app.inbox import Adjusted
from voicegame.family.lineup import Lineup
from voicegame.family.player import Player
from voicegame.family.roster import Roster
from voicegame.family.settings import Settings
from voicegame.table.old_game import OldGame

pytestmark = pytest.mark.slow

FAMILY = Settings(
    roster=Roster(
        (Player("Maya", colour="pink", shape="moon"), Player("Dad", colour="blue", shape="star"), Player("Leo"))
    )
)


def tap(stage, page, *names):
    for name in names:
        page.clock.run_for(500)
        button(page, name).click()
        answered(stage, page)


def test_faces_are_tapped_on_and_off_and_play_with_their_own_colour_and_shape(new_stage, visit):
    stage = new_stage(settings=FAMILY)
    page = visit(stage.url, frozen=True)
    looks = [drawings(face)[0] for face in page.locator("#faces button").all()]
    assert looks[0] == "moon" and len(set(looks)) == 4
    tap(stage, page, "Leo", "Maya", "Leo", "Dad")
    expect(button(page, "Dad")).to_be_focused()
    expect(page.locator("#faces [aria-pressed=true]")).to_have_text(["Maya", "Dad"])
    tap(stage, page, "Yes")
    expect(page.locator(".seat").first).to_contain_text("Maya, pink moon")
    assert page.locator(".badge use").first.get_attribute("fill") == "#ff9ecb"


def test_a_name_can_be_typed_on_the_board_and_its_letters_are_not_moves(stage, visit):
    page = visit(stage.url, frozen=True)
    button(page, "Name").click()
    page.keyboard.type("Ruby Ann\n")
    answered(stage, page)
    expect(button(page, "Ruby Ann")).to_have_attribute("aria-pressed", "true")
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_an_old_game_is_one_tap_away_at_the_opening_question(new_stage, visit):
    first = new_stage()
    first.say("3", "roll", "score storm")
    old, stage = OldGame("old", 0, first.conversation.match), new_stage()
    stage.send(Adjusted(lambda reply: setattr(reply, "conversation", replace(reply.conversation, old_games=(old,)))))
    page = visit(stage.url, frozen=True)
    tap(stage, page, "Old game")
    expect(page.locator(".total")).to_have_text(["3", "0", "0"])


def test_the_medal_shows_and_chooses_who_starts_until_the_first_roll(stage, visit):
    stage.say("2")
    page = visit(stage.url, frozen=True)
    expect(button(page, "Red starts")).to_have_attribute("aria-pressed", "true")
    tap(stage, page, "Blue starts")
    expect(page.get_by_role("heading")).to_contain_text("Blue")
    tap(stage, page, "Roll")
    expect(page.locator(".starter")).to_have_count(0)


def test_a_head_start_a_last_round_and_a_player_who_left_each_have_a_picture(stage, visit):
    stage.say("3", "head start 2", "roll", "leave game 3", "last round")
    page = visit(stage.url, frozen=True)
    _, blue, green = page.locator(".seat").all()
    assert "head-start" in drawings(blue) and "door" in drawings(green)
    assert "flag" in drawings(page.get_by_role("heading"))
    expect(green).to_contain_text("has left")
    tap(stage, page, "Green comes back")
    expect(green).not_to_contain_text("has left")


def test_a_yahtzee_brings_confetti_of_its_hero(new_stage, visit):
    stage = new_stage(dice=(2,) * 5)
    stage.say("2")
    page = visit(stage.url, frozen=True, moving=True)
    hold_confetti_in_the_air(page)
    stage.say("roll")
    shown(stage, page)
    assert "wolverine" in drawings(page.locator("#confetti"))


def test_every_old_game_can_be_reached_by_taps(new_stage, visit):
    games = []
    for players in "234":
        (first := new_stage()).say(players, "roll", "score storm")
        games.append(OldGame(players, 0, first.conversation.match))
    stage = new_stage()
    stage.send(Adjusted(lambda reply: setattr(reply, "conversation", replace(reply.conversation, old_games=games))))
    page = visit(stage.url, has_touch=True)
    fingers = Fingers(page)
    fingers.tap(button(page, "Old game"))
    oldest = page.locator("#old-game-list button").last
    assert drawings(oldest) == ["heart", "square", "triangle", "star"]
    fingers.tap(oldest)
    answered(stage, page)
    expect(page.locator(".total")).to_have_text(["3", "0", "0", "0"])


@pytest.mark.parametrize("answer", ["Yes", "3 players"])
def test_an_answer_shows_the_tokens_that_the_players_then_get(new_stage, visit, answer):
    stage = new_stage(settings=replace(FAMILY, lineup=Lineup(2, names=("Maya", "Dad"))))
    stage.say(*["no"] * (answer != "Yes"))
    page = visit(stage.url, frozen=True)
    promised = drawings(button(page, answer))
    tap(stage, page, answer)
    given = drawings(page.locator(".badge"))
    assert given[:2] == ["moon", "star"] and promised[: len(given)] == given
