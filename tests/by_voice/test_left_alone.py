"""The real game and board, with an hour that lasts a few seconds."""

import sys

import pytest

from rigs.chromium import chromium
from rigs.playing import SoloGame, hurry
from rigs.sound_server import SoundServer

pytestmark = [pytest.mark.slow, pytest.mark.realtime]

SHORT_HOUR = """
import sys
from voicegame.app.awake import vigil
from voicegame.cli.main import main
vigil.GOODNIGHT_SECONDS, vigil.PARTING_SECONDS = 20, 8
sys.exit(main())
"""


def test_goodnight_closes_the_devices_a_key_opens_them_and_a_closed_board_is_told_of(tmp_path):
    def streams():
        """The room's own tap is one of those that record."""
        recording = server.control("list", "short", "source-outputs").splitlines()
        return len(recording) - 1, len(server.loudspeakers_in_use())

    hurry(tmp_path / "home")
    with SoundServer(echo=0.3) as server, chromium() as browser:
        server.start().environment |= {"VOICEGAME_HOME": str(tmp_path / "home"), "BROWSER": "true"}
        with SoloGame(server, tmp_path, "--board", program=[sys.executable, "-c", SHORT_HOUR]) as game:
            page = browser.new_page()
            page.goto(game.until(lambda: game.events("board"))[0]["url"])
            game.until_told("Goodnight")
            game.until(lambda: streams() == (0, 0))
            page.locator("body[data-paused]").wait_for()
            page.keyboard.press("x")
            game.until_told("listening again")
            game.until(lambda: streams() == (1, 1) and not server.is_quiet(0.5))
            game.until(lambda: server.is_quiet(1.5))
            assert game.say("Resume!")["command"] == "resume"
            page.close()
            game.until_told("still listening")
    assert game.errors.read_text() == ""
