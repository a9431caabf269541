"""The real command and real Chromium, from "how many players?" to "play again?"."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from rigs.chromium import PATIENCE, button, die, focused, table, until
from rigs.running import only, open_game, read_log
from tests.views.board.sitting import Sitting

pytestmark = pytest.mark.slow

MOST_TURNS = 40


@pytest.fixture
def sit_down(visit, tmp_path):
    with ExitStack() as stack:

        def sit_down(*options):
            log = tmp_path / "log.jsonl"
            game = stack.enter_context(open_game(log, "--board", *options))
            return Sitting(game, log, visit(only(read_log(log), "board")[0]["url"], frozen=True))

        yield sit_down


def test_a_whole_game_by_clicks_alone(sit_down):
    sitting = sit_down("--seed", "1", "--dice", "storm,storm,hulk,hulk,wolverine,storm,hulk,hulk")
    for name in ("2 players", "Roll", "Die 1", "Die 2", "Die 3", "Die 3", "Roll"):
        sitting.click(name)
    assert sitting.events("rolled")[-1]["dice"] == ["storm", "storm", "storm", "hulk", "hulk"]
    sitting.click("Undo")
    expect(die(sitting.page, 5)).to_have_accessible_name("Die 5: Wolverine")
    for _ in range(MOST_TURNS):
        if sitting.offers("Yes"):
            break
        sitting.click("Score" if sitting.offers("Score") else "Roll")
    sitting.check_result(["Red", "Blue"])

    sitting.click("Yes")  # play again
    sitting.click("Yes")  # with equal turns
    assert {cell for row in table(sitting.page) for cell in row[1:]} == {"free"}


def test_a_game_together_by_clicks_alone(sit_down):
    sitting = sit_down("--seed", "1")
    for name in ("2 players", "Together"):
        sitting.click(name)
    for _ in range(MOST_TURNS):
        if sitting.offers("Yes"):
            break
        sitting.click("Score" if sitting.offers("Score") else "Roll")
    (over,) = sitting.events("game_over")
    assert over["winner"] is None
    expect(sitting.page.locator("#headline")).to_contain_text("saved the cake" if over["won"] else "Cake for everybody")
    expect(sitting.page.locator(".party .figure")).to_have_count(4)


def test_a_whole_game_against_the_robot_by_keys_alone(sit_down):
    sitting = sit_down("--seed", "2", "--dice", "storm,storm,hulk,hulk,wolverine,storm,hulk,hulk")
    for key in ("1", "y", "r", "1", "2", "r"):
        sitting.press(key)
    assert sitting.events("rolled")[-1]["dice"] == ["storm", "storm", "storm", "hulk", "hulk"]
    sitting.press("Shift+Digit2")
    for _ in range(MOST_TURNS):
        if sitting.offers("Yes"):
            break
        while sitting.offers("Score") and not focused(sitting.page).startswith("Score"):
            sitting.page.keyboard.press("ArrowRight")
        sitting.press("Enter" if sitting.offers("Score") else "r")
    sitting.check_result(["Red", "Robot"])
    expect(sitting.page.locator("#live")).to_contain_text("play again")

    sitting.press("n")
    button(sitting.page, "Quit").press("Enter")
    assert sitting.game.wait(PATIENCE) == 0
    expect(sitting.page.get_by_role("alertdialog")).to_contain_text("The game has stopped")


def test_typing_shows_on_the_page_and_goes_on_when_the_page_is_closed(sit_down):
    sitting = sit_down("--players", "1", "--heroes", "Mum,Dad,Rex,Nana,Baby,Tom", "--dice", "rex,rex,rex,dad,mum")

    def type_line(line):
        sitting.game.stdin.write(f"{line}\n".encode())
        sitting.game.stdin.flush()

    type_line("roll")
    sitting.wait_for("Score Rex, 3 spaces")
    sitting.page.close()
    type_line("score rex")
    assert until(lambda: sitting.events("scored"))[0]["points"] == 3
