"""The `voicegame` command, run as a user runs it."""

import json
import subprocess
import sys
import time
from contextlib import contextmanager

VOICEGAME = [sys.executable, "-m", "voicegame"]
FIVE_HULKS = ",".join(["hulk"] * 5)


def is_running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True).stdout.strip()
    return bool(state) and not state.startswith("Z")


def read_log(path):
    whole_lines = path.read_text(encoding="utf-8").split("\n")[:-1] if path.exists() else []
    return [json.loads(line) for line in whole_lines]


def only(events, *kinds):
    return [{key: value for key, value in each.items() if key != "time"} for each in events if each["event"] in kinds]


def type_game(folder, lines, *options, **how):
    """Returns the finished process, with its log as `events`."""
    log = folder / "log.jsonl"
    typed = lines if isinstance(lines, bytes) else "".join(f"{line}\n" for line in lines).encode()
    command = [*VOICEGAME, "play", "--text", "--log", str(log), *options]
    done = subprocess.run(command, input=typed, capture_output=True, timeout=120, check=False, **how)
    done.stdout, done.stderr, done.events = done.stdout.decode(), done.stderr.decode(), read_log(log)
    assert "Traceback" not in done.stderr, done.stderr
    return done


@contextmanager
def open_game(log, *options):
    """A typed game that has started and waits for more."""
    log.unlink(missing_ok=True)
    command = [*VOICEGAME, "play", "--text", "--log", str(log), *options]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as game:
        try:
            deadline = time.monotonic() + 60
            while not only(read_log(log), "waiting"):
                assert game.poll() is None and time.monotonic() < deadline
                time.sleep(0.01)
            yield game
        finally:
            game.kill()
