"""How soon the game answers a synthetic player, and what it costs, through a real sound server with an echo.

python -m benchmarks.answer_time [--games N] [--interrupt]          (Linux only; a game takes minutes)
"""

import argparse
import os
import random
import tempfile
import time
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import soxr

from benchmarks.chatter import megabytes
from rigs.pipewire import PipeWire
from rigs.playing import PITCHES, SoloGame, family
from rigs.sound_server import RATE, STEP, SoundServer
from rigs.speaking import synthesize
from voicegame.narration.performing.script import lines
from voicegame.sound.samples import PLAYING_RATE, Samples
from voicegame.synthesis.speech import Speech

AUDIBLE = 0.003
ANSWER_STEPS = 500
ALIKE = 0.5  # a correlation; the dice may still be rattling under the first word


@dataclass(frozen=True)
class Answer:
    right: bool
    settled: float | None = None  # seconds from the end of speech, as is this
    first_sound: float | None = None
    first_sentence: str = ""
    step: int = 0  # of the room's sound, at which the speech ended


def speak(game: SoloGame, pitch: float, interrupting: bool) -> Answer:
    if not interrupting:
        game.until_waiting()
        game.until(lambda: game.server.is_quiet(0.5))
    words, meant = game.wish()
    if meant in ("yes", "resume"):  # these answer a question, which must first be asked
        game.until_waiting()
    heard = game.say(words, pitch)
    if not heard:
        return Answer(False)
    game.until_answered()
    time.sleep(0.8)
    step, ended = game.server.last_spoken
    loud = np.flatnonzero([each.std() > AUDIBLE for each in game.server.played[step:]])
    first_sound = loud[0] * STEP / RATE if len(loud) and not interrupting else None
    said = next(event["text"] for event in game.events("said") if event["time"] >= heard["time"])
    return Answer(heard["command"] == meant, heard["time"] - ended, first_sound, lines(said)[0].words, step)


def first_word(answer: Answer, played: list[Samples], speech: Speech) -> float | None:
    """Finds the answer's first sentence in what the loudspeaker put out, since an effect often comes before it."""
    sentence = speech.render(answer.first_sentence)
    assert sentence is not None
    start = soxr.resample(sentence, PLAYING_RATE, RATE)[: RATE // 4]
    sound = np.concatenate(played[answer.step : answer.step + ANSWER_STEPS])
    energies = np.convolve(sound**2, np.ones(len(start), np.float32), "valid")
    likeness = np.correlate(sound, start) / np.sqrt((energies + 1e-4) * (start @ start))
    return int(likeness.argmax()) / RATE if likeness.max() > ALIKE else None


def cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return sum(map(int, fields[11:15])) / os.sysconf("SC_CLK_TCK")


def play(game: SoloGame, games: int, interrupt: bool) -> list[Answer]:
    answers: list[Answer] = []
    chance, started = random.Random(0), time.monotonic()
    game.until_waiting()
    for number in range(1, games + 1):
        while len(game.events("game_over")) < number:
            answers.append(speak(game, chance.choice(PITCHES), interrupt))
        processes = family(game.process.pid)
        cores = sum(map(cpu_seconds, processes)) / (time.monotonic() - started)
        resident, own = np.sum([megabytes(pid) for pid in processes], axis=0)
        print(f"after game {number}: {cores:.2f} cores, {resident:.0f} MB ({own:.0f} without libraries)", flush=True)
    return answers


def report(answers: list[Answer], commands: int, played: list[Samples]) -> None:
    right = [answer for answer in answers if answer.right]
    unbidden = commands - sum(answer.settled is not None for answer in answers)
    print(f"{len(right)} of {len(answers)} commands right at the first try, {unbidden} unbidden")
    with closing(Speech(None, print)) as speech:
        waits = {
            "first sound": [answer.first_sound for answer in right],
            "settled": [answer.settled for answer in right],
            "first spoken word": [first_word(answer, played, speech) for answer in right],
        }
    for title, seconds in waits.items():
        if known := [wait for wait in seconds if wait is not None]:
            p50, p95 = np.percentile(known, [50, 95])
            print(f"end of speech to {title}: p50 {p50:.2f} s, p95 {p95:.2f} s, of {len(known)} answers")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=1, help="solo games, one after another in the same process")
    parser.add_argument("--interrupt", action="store_true", help="speak over the narrator")
    parser.add_argument("--echo", type=float, default=0.4, help="the gain from loudspeaker to microphone")
    parser.add_argument("--pipewire", action="store_true", help="in place of PulseAudio")
    parser.add_argument("--seed", default="1")
    options = parser.parse_args()
    synthesize("Ready.")  # so that the player's voice doesn't load while the game is timed
    server = PipeWire(options.echo) if options.pipewire else SoundServer(options.echo)
    with tempfile.TemporaryDirectory() as folder, server:
        server.start().environment["VOICEGAME_HOME"] = folder
        with SoloGame(server, Path(folder), "--seed", options.seed) as game:
            answers, commands = play(game, options.games, options.interrupt), len(game.commands())
    report(answers, commands, server.played)


if __name__ == "__main__":
    main()
