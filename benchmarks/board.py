"""How long a spoken move takes to show on the picture board, from its event in the log to the frame that has it,
and how much processor time the page then takes while it waits.

A synthetic player speaks to the real game through a private sound server, while Chromium shows the page.
Run it from the checkout: python -m benchmarks.board
"""

import argparse
import math
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

from playwright.sync_api import Page

from rigs.chromium import LAPTOP, chromium, ready_choices
from rigs.running import VOICEGAME, read_log
from rigs.sound_server import SoundServer, wait_for
from rigs.speaking import synthesize
from voicegame.themes.loading import default_theme

TARGET_MS = 100
IDLE_SECONDS = 10
NAMES = {hero.id: hero.name for hero in default_theme().heroes}
PLAYERS = ("Red", "Blue")

Record = dict[str, Any]

# A task posted from an animation frame runs when that frame has been laid out and painted.
WATCH = """() => {
  window.frames_seen = [];
  const all = (selector, read) => [...document.querySelectorAll(selector)].map(read);
  const note = (changed) => {
    const dice = all(".die", (die) => die.ariaLabel.split(/[:,] /)[1]);
    const cells = all("tbody .unseen", (cell) => cell.textContent);
    const after = new MessageChannel();
    after.port1.onmessage = () => frames_seen.push({ changed, drawn: Date.now() / 1000, dice, cells });
    after.port2.postMessage(null);
  };
  const changes = new MutationObserver(() => requestAnimationFrame(note.bind(null, Date.now() / 1000)));
  changes.observe(document.getElementById("play"), { subtree: true, attributeFilter: ["aria-label", "disabled"] });
  changes.observe(document.getElementById("rows"), { subtree: true, childList: true });
}"""


def events(log: Path, *kinds: str) -> list[Record]:
    return [event for event in read_log(log) if event["event"] in kinds]


def next_words(page: Page) -> str:
    names: list[str] = ready_choices(page)
    scores = [name.partition(",")[0] for name in names if name.startswith("Score") and "team" not in name]
    return "Yes please." if "Yes" in names else f"{scores[0]}." if scores else "Roll the dice."


def speak_moves(room: SoundServer, page: Page, log: Path, moves: int) -> None:
    for _ in range(3 * moves):
        wait_for(lambda: events(log, "waiting", "heard", "said")[-1]["event"] == "waiting", 90)
        if len(events(log, "rolled", "scored")) >= moves:
            return
        waits = len(events(log, "waiting"))
        room.say(synthesize(next_words(page)))
        wait_for(lambda waits=waits: len(events(log, "waiting")) > waits, 90)
    sys.exit("The game missed too much of the synthetic player's speech. Try again on a quiet machine.")


def shows(frame: Record, event: Record) -> bool:
    if event["event"] == "rolled":
        return bool(frame["dice"] == [NAMES[face] for face in event["dice"]])
    return PLAYERS[event["player"] - 1] in frame["cells"][6 * list(NAMES).index(event["hero"]) + event["points"]]


def delay_ms(event: Record, frames: list[Record], stage: str) -> float:
    times = (frame[stage] for frame in frames if frame["drawn"] >= event["time"] and shows(frame, event))
    return float(1000 * (next(times, math.inf) - event["time"]))


def idle_share(page: Page) -> float:
    """Of one core, for all of the browser's processes, once every movement has come to rest."""
    assert page.context.browser
    protocol = page.context.browser.new_browser_cdp_session()

    def used() -> float:
        return float(sum(process["cpuTime"] for process in protocol.send("SystemInfo.getProcessInfo")["processInfo"]))

    wait_for(lambda: not page.evaluate("document.getAnimations().length"))
    before = used()
    time.sleep(IDLE_SECONDS)
    return (used() - before) / IDLE_SECONDS


def measure(moves: int, folder: Path) -> tuple[dict[str, list[float]], float]:
    log = folder / "log.jsonl"
    command = [*VOICEGAME, "play", "--players", "2", "--equal-turns", "--seed", "1", "--log", str(log)]
    with SoundServer() as room, chromium() as browser:
        room.start()
        environment = {**os.environ, **room.environment, "VOICEGAME_HOME": str(folder), "BROWSER": "no-browser"}
        with subprocess.Popen(command, env=environment, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL) as game:
            try:
                wait_for(lambda: events(log, "waiting"), 90)
                page = browser.new_page(viewport=LAPTOP)
                page.goto(events(log, "board")[0]["url"])
                page.locator("#choices button").first.wait_for()
                page.evaluate(WATCH)
                speak_moves(room, page, log, moves)
                frames = page.evaluate("frames_seen")
                page.keyboard.press("p")  # or the narrator's prompts would count
                wait_for(lambda: page.locator("body[data-paused]").count() and room.is_quiet(2), 90)
                idle = idle_share(page)
            finally:
                game.terminate()
    timed = events(log, "rolled", "scored")
    return {stage: sorted(delay_ms(each, frames, stage) for each in timed) for stage in ("changed", "drawn")}, idle


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=20, help="how many rolls and scores to time (default: 20)")
    moves = max(1, parser.parse_args().moves)
    with tempfile.TemporaryDirectory() as folder:
        delays, idle = measure(moves, Path(folder))
    for stage, times in delays.items():
        print(f"from event to page {stage}: median {statistics.median(times):.0f} ms, slowest {times[-1]:.0f} ms")
    late = sum(delay > TARGET_MS for delay in delays["drawn"])
    print(f"{late} of {len(delays['drawn'])} spoken moves took over {TARGET_MS} ms to be drawn")
    print(f"while the board waits, the browser takes {idle:.3f} of a core")
    return 1 if late else 0


if __name__ == "__main__":
    sys.exit(main())
