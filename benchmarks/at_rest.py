"""What a game costs while it waits in a quiet room, listening, with the board open in Chromium.

python -m benchmarks.at_rest          (Linux only; about two minutes)
"""

import argparse
import tempfile
import time
from pathlib import Path

from benchmarks.costs import cpu_seconds, memory
from rigs.chromium import LAPTOP, chromium
from rigs.playing import SoloGame, family
from rigs.sound_server import SoundServer
from voicegame.dialogue.prompts import SILENCES
from voicegame.synthesis.speech import IDLE_SECONDS


def main() -> None:
    argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter).parse_args()
    with tempfile.TemporaryDirectory() as folder, SoundServer(echo=0.4) as server, chromium() as browser:
        server.start().environment |= {"VOICEGAME_HOME": folder, "BROWSER": "true"}
        with SoloGame(server, Path(folder), "--board", "--seed", "1") as game:
            game.until_waiting()
            browser.new_page(viewport=LAPTOP).goto(game.events("board")[0]["url"])
            game.speak_move()
            waits = len(game.events("waiting"))
            game.until(lambda: len(game.events("waiting")) > waits + len(SILENCES) and server.is_quiet(3))
            protocol = browser.new_browser_cdp_session()

            def used() -> tuple[float, float]:
                browsers = protocol.send("SystemInfo.getProcessInfo")["processInfo"]
                return cpu_seconds(family(game.process.pid)), sum(each["cpuTime"] for each in browsers)

            before = used()
            time.sleep(IDLE_SECONDS)
            own, browsers = ((now - then) / IDLE_SECONDS for now, then in zip(used(), before, strict=True))
            print(f"after the last prompt: {own + browsers:.3f} cores, of which the browser takes {browsers:.3f}")
            print(f"a minute later, without the browser: {memory(family(game.process.pid))}")


if __name__ == "__main__":
    main()
