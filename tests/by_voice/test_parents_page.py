"""The Sound part of the parents' page, with the real narrator and real devices on a sound server."""

import time

import pytest
from playwright.sync_api import expect

from rigs.chromium import button, until
from rigs.playing import SoloGame
from rigs.speaking import synthesize
from tests.views.board.conftest import browser, no_window_opens, visit
from tests.views.board.test_access import violations

__all__ = ["browser", "no_window_opens", "visit"]

pytestmark = [pytest.mark.slow, pytest.mark.realtime]


def test_a_parent_tries_the_microphone_and_the_narrator_moves_to_another_loudspeaker(server, visit, home, tmp_path):
    server.start().add_loudspeaker("Desk-Speaker")
    with SoloGame(server, tmp_path, "--board") as game:
        game.until_waiting()
        game.type("pause")  # so that no prompt is taken for the sample
        game.until_waiting()
        url = game.events("board")[0]["url"]
        page = visit(url)
        page.goto(f"{url}parents/#sound")
        expect(page.get_by_label("Microphone").locator("option")).to_contain_text(["usual", "Table-Microphone"])
        expect(page.locator("#verdict")).to_have_text("No voice has been heard yet.")
        greeting = synthesize("Good morning, everybody.")
        until(lambda: server.say(greeting) or "coming through well" in page.locator("#verdict").inner_text())
        assert violations(page) == []

        until(lambda: server.is_quiet(1))
        button(page, "Play a sound").click()
        until(lambda: not server.is_quiet(1))

        for kind, name in (("Loudspeaker", "Desk-Speaker"), ("Microphone", "Table-Microphone")):
            page.get_by_label(kind).select_option(name)
            expect(page.locator("#news")).to_contain_text(f"{kind.lower()} is changed")
        until(lambda: server.loudspeakers_in_use() == ["other"] and server.is_quiet(1))
        moved = time.monotonic()
        game.type("resume")
        game.speak_move()
        game.until(lambda: game.events("rolled"))
        game.until_waiting()
        assert server.is_quiet(time.monotonic() - moved)  # the narrator told the dice, and not into this room
        assert "Desk-Speaker" in (home / "settings.txt").read_text()
