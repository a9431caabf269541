"""The villain, the album, counting and bedtime, by taps and by keys."""

from playwright.sync_api import expect

from rigs.chromium import middle
from tests.views.board.test_players import tap
from tests.views.board.watching import choices, let_pass
from voicegame.family.settings import Settings
from voicegame.rules.house_rules import HouseRules


def test_the_villain_moves_along_stones_that_can_be_counted(new_stage, visit):
    stage = new_stage()
    stage.say("2")
    page = visit(stage.url, frozen=True)
    tap(stage, page, "Together")
    expect(page.locator("#chase")).to_have_text("12345")
    stage.say("roll", "score storm")
    let_pass(stage, page, 5000)
    expect(page.get_by_role("img", name="Mister Wobble is 4 steps from the cake")).to_have_text("1234")


def test_the_album_opens_at_a_key_and_leaves_the_keys_working(new_stage, visit):
    stage = new_stage(dice=(1,) * 5)
    stage.say("2", "roll", "score storm", "roll", "undo")
    page = visit(stage.url, frozen=True)
    page.keyboard.press("b")
    assert stage.answer() == "album"
    let_pass(stage, page, 1000)
    expect(page.locator("#album")).to_be_visible()
    expect(page.locator("#album li:not(.wanted)")).to_have_text(["Storm Yahtzee"])
    page.keyboard.press("r")
    assert stage.answer() == "roll"
    let_pass(stage, page, 1000)
    expect(page.locator("#album")).to_be_hidden()


def test_the_token_follows_the_childs_count(new_stage, visit):
    stage = new_stage(settings=Settings(rules=HouseRules(counting_together=True)))
    stage.say("2", "roll")
    page = visit(stage.url, frozen=True)
    stage.say("score storm")
    let_pass(stage, page, 2000)
    token, cells = page.locator("tbody .token"), page.locator("tbody tr").nth(1).locator("th, td")
    assert choices(page) == list("12345")
    for space, total in ((1, "0"), (2, "0"), (3, "3")):
        tap(stage, page, str(space))
        let_pass(stage, page, 2000)
        assert round(middle(token)[0] - middle(cells.nth(space))[0]) == 0
        assert page.locator(".total").first.inner_text() == total


def test_bedtime_is_set_by_a_tap(new_stage, visit):
    stage = new_stage()
    stage.say("1", "no")
    page = visit(stage.url, frozen=True)
    page.get_by_role("button", name="More", exact=True).click()
    page.get_by_role("button", name="Last game").click()
    assert stage.answer() == "more games 0"
    assert stage.scene.last_game
