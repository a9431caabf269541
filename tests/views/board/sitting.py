"""The real command with a page whose clock the test winds on."""

from playwright.sync_api import expect

from rigs.chromium import button, table, until
from rigs.running import only, read_log
from voicegame.themes.loading import default_theme

HEROES = default_theme().heroes[:5]
LONGER_THAN_A_DOUBLE_TAP_MS = 450


class Sitting:
    def __init__(self, game, log, page):
        self.game, self.log, self.page = game, log, page

    def events(self, *kinds):
        return only(read_log(self.log), *kinds)

    def do(self, action, *arguments):
        """Returns when the page has shown all that came of it."""
        waits = len(self.events("waiting"))
        self.page.clock.run_for(LONGER_THAN_A_DOUBLE_TAP_MS)
        expect(self.page.get_by_role("alertdialog")).to_be_hidden()  # a busy machine may have seemed frozen
        action(*arguments)
        until(lambda: len(self.events("waiting")) > waits)
        last_words = self.events("said")[-1]["text"]
        captions = self.page.locator("#captions")
        ready = self.page.locator("body:not([data-telling])")
        until(lambda: (last_words in captions.inner_text() and ready.count()) or self.page.clock.run_for(900))

    def click(self, name):
        self.do(button(self.page, name).first.click)

    def press(self, key):
        self.do(self.page.keyboard.press, key)

    def wait_for(self, name):
        until(lambda: self.page.clock.run_for(500) or self.offers(name))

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
