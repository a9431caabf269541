"""The real command and real Chromium, from "how many players?" to "play again?"."""

import time
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from rigs.chromium import PATIENCE, button, die, table, until
from rigs.running import only, open_game, read_log
from voicegame.themes.loading import default_theme

HEROES = default_theme().heroes[:5]
LONGER_THAN_A_DOUBLE_TAP = 0.45
MOST_TURNS = 40


class Sitting:
    def __init__(self, game, log, page):
        self.game, self.log, self.page = game, log, page

    def events(self, *kinds):
        return only(read_log(self.log), *kinds)

    def do(self, action, *arguments):
        """Returns when the page has changed, and it is a person's move again."""
        parts = self.page.get_by_role("application"), self.page.get_by_role("heading")
        before = [part.aria_snapshot() for part in parts]
        time.sleep(LONGER_THAN_A_DOUBLE_TAP)
        action(*arguments)
        until(lambda: [part.aria_snapshot() for part in parts] != before)
        expect(self.page.locator("#choices [aria-disabled=false]").first).to_be_visible()

    def click(self, name):
        self.do(button(self.page, name).first.click)

    def press(self, key):
        self.do(self.page.keyboard.press, key)

    def offers(self, name):
        return button(self.page, name).count() > 0

    def check_result(self, names):
        """The page agrees with the log."""
        board = {hero.id: [hero.name, *["free"] * 5] for hero in HEROES}
        for score in self.events("scored"):
            row, name = board[score["hero"]], names[score["player"] - 1]
            row[score["points"]] = name if score["points"] else f"{row[0]}, {name} scored 0"
        assert table(self.page) == list(board.values())
        (result,) = self.events("game_over")
        expect(self.page.locator(".total")).to_have_text([str(total) for total in result["totals"]])
        expect(self.page.get_by_role("heading")).to_contain_text(f"{names[result['winner'] - 1]} wins!")


@pytest.fixture
def sit_down(visit, tmp_path, monkeypatch):
    monkeypatch.setenv("BROWSER", "no-such-browser")
    with ExitStack() as stack:

        def sit_down(*options):
            log = tmp_path / "log.jsonl"
            game = stack.enter_context(open_game(log, "--board", *options))
            return Sitting(game, log, visit(only(read_log(log), "board")[0]["url"]))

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


def test_a_whole_game_against_the_robot_by_keys_alone(sit_down):
    sitting = sit_down("--seed", "2", "--dice", "storm,storm,hulk,hulk,wolverine,storm,hulk,hulk")
    for key in ("1", "y", "r", "1", "2", "r"):
        sitting.press(key)
    assert sitting.events("rolled")[-1]["dice"] == ["storm", "storm", "storm", "hulk", "hulk"]
    sitting.press("Shift+Digit2")
    for _ in range(MOST_TURNS):
        if sitting.offers("Yes"):
            break
        if sitting.offers("Score"):
            sitting.page.keyboard.press("ArrowRight")  # from Roll to the first score
        sitting.press("Enter" if sitting.offers("Score") else "r")
    sitting.check_result(["Red", "Robot"])
    expect(sitting.page.locator("#live")).to_contain_text("play again")

    sitting.page.keyboard.press("n")
    assert sitting.game.wait(PATIENCE) == 0
    expect(sitting.page.get_by_role("heading")).to_contain_text("The game has stopped")


def test_typing_shows_on_the_page_and_goes_on_when_the_page_is_closed(sit_down):
    sitting = sit_down("--players", "1", "--heroes", "Mum,Dad,Rex,Nana,Baby,Tom", "--dice", "rex,rex,rex,dad,mum")

    def type_line(line):
        sitting.game.stdin.write(f"{line}\n".encode())
        sitting.game.stdin.flush()

    type_line("roll")
    expect(button(sitting.page, "Score Rex, 3 spaces")).to_be_visible()
    sitting.page.close()
    type_line("score rex")
    assert until(lambda: sitting.events("scored"))[0]["points"] == 3
