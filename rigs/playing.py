"""The `voicegame` command in a room with a real sound server, and a synthetic player who follows its log."""

import contextlib
import os
import subprocess
import time
from pathlib import Path

from rigs.running import VOICEGAME, read_log
from rigs.sound_server import wait_for
from rigs.speaking import any_recognizers, synthesize

NAMES = {
    "hulk": "Hulk",
    "storm": "Storm",
    "wolverine": "Wolverine",
    "captain-america": "Captain America",
    "spider-girl": "Spider Girl",
}
WILD = "spider-man"
FIVE_OF_EACH = ",".join(hero for hero in NAMES for _ in range(5))  # a game of ten moves
PITCHES = (1.2, 1.15, 1.25)  # a player who is missed says it a little differently
MOST_REPEATS = 3  # in all: a listener that misses more of a clear speaker's moves fails the test
MOST_MOVES = 40
LONGEST_WAIT = 90


def hurry(home):
    home.mkdir(exist_ok=True)
    (home / "settings.txt").write_text("speed: 7\nless talking: yes\n")


def family(pid):
    """A process and all that it has started."""
    children = []
    for listing in Path(f"/proc/{pid}/task").glob("*/children"):
        with contextlib.suppress(OSError):
            children += map(int, listing.read_text().split())
    return [pid, *(each for child in children for each in family(child))]


class SoloGame:
    def __init__(self, server, folder, *options, under=(), program=VOICEGAME, seated=True):
        any_recognizers()
        synthesize("Ready.")  # loading the voice holds up every thread, and the room's sound with them
        self.server, self.log, self.errors = server, folder / "log.jsonl", folder / "errors.txt"
        self.repeats = 0
        with self.errors.open("wb") as errors:
            self.process = subprocess.Popen(
                [*under, *program, "play", *["--players", "1"] * seated, "--no-board", "--log", self.log, *options],
                env={**os.environ, **server.environment},
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=errors,
                start_new_session=True,
            )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        with contextlib.suppress(ProcessLookupError):
            os.killpg(self.process.pid, 9)
        self.process.stdin.close()
        self.process.wait()

    def events(self, *kinds):
        return [event for event in read_log(self.log) if event["event"] in kinds]

    def commands(self):
        return [event for event in self.events("heard") if event["command"]]

    def until(self, condition, seconds=LONGEST_WAIT):
        def holds():
            assert self.process.poll() is None, self.errors.read_text()
            return condition()

        return wait_for(holds, seconds)

    def until_waiting(self):
        self.until(lambda: [event["event"] for event in self.events("heard", "waiting")][-1:] == ["waiting"])

    def until_told(self, words):
        self.until(lambda: any(words in event["text"] for event in self.events("said")))

    def _moves(self):
        moves = []
        for event in self.events("rolled", "scored", "game_over", "undone"):
            moves = moves[:-1] if event["event"] == "undone" else [*moves, event]
        return moves

    def finish(self, move):
        for _ in range(MOST_MOVES):
            if self.events("game_over"):
                return
            move()
        raise AssertionError(f"the game doesn't end: {read_log(self.log)[-10:]}")

    def wish(self):
        """What to say next, and its plain form."""
        moves = self._moves()
        if [event["command"] for event in self.commands()[-1:]] == ["pause"]:
            return "Resume!", "resume"
        if moves and moves[-1]["event"] == "game_over":
            agreed = any(event["command"] == "yes" and event["time"] > moves[-1]["time"] for event in self.commands())
            return ("Roll the dice!", "roll") if agreed else ("Yes please!", "yes")
        if not moves or moves[-1]["event"] == "scored":
            return "Roll the dice!", "roll"
        scored = [event["hero"] for event in moves if event["event"] == "scored"]
        still_open = [hero for hero in NAMES if hero not in scored[len(scored) // 5 * 5 :]]
        dice, roll = moves[-1]["dice"], moves[-1]["roll"]
        hero = max(still_open, key=dice.count)
        if roll < 3 and hero not in dice:
            return "Roll them all!", "roll all"
        if roll == 1 and dice.count(hero) + dice.count(WILD) < 5:
            return f"Keep the {NAMES[hero]}s!", f"keep {hero}"
        return f"Score {NAMES[hero]}!", f"score {hero}"

    def say(self, words, pitch=PITCHES[0], seconds=5.0):
        """The `heard` event that follows, or None."""
        before = len(self.commands())
        self.server.say(synthesize(words, pitch=pitch))
        deadline = time.monotonic() + seconds
        self.until(lambda: self.commands()[before:] or time.monotonic() > deadline)
        return next(iter(self.commands()[before:]), None)

    def speak_move(self, interrupting=False):
        for attempt in range(MOST_REPEATS - self.repeats + 1):
            if attempt or not interrupting:
                self.until_waiting()
                self.until(lambda: self.server.is_quiet(0.3))
            if self.say(self.wish()[0], PITCHES[attempt % len(PITCHES)]):
                self.repeats += attempt
                return self.until_answered()
        raise AssertionError(f"missed too often: {read_log(self.log)[-10:]}")

    def type(self, line):
        before = len(self.commands())
        self.process.stdin.write(f"{line}\n".encode())
        self.process.stdin.flush()
        self.until(lambda: self.commands()[before:])
        self.until_answered()

    def type_move(self):
        self.type(self.wish()[1])

    def until_answered(self):
        self.until(lambda: self.events("heard", "said")[-1]["event"] == "said")
