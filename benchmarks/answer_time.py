"""How soon the game answers a synthetic player, and what it costs, through a real sound server with an echo.

The narration cache starts empty, as in a first game. Stock Vosk is given the same words afterwards.

python -m benchmarks.answer_time [--games N] [--interrupt] [--cores 0.33]          (Linux only; a game takes minutes)
"""

import argparse
import random
import tempfile
import time
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import soxr

from benchmarks.costs import add_cores_option, cpu_seconds, empty_cache, limited, memory
from benchmarks.hearing.stock import StockListener
from rigs.pipewire import PipeWire
from rigs.playing import PITCHES, SoloGame, family
from rigs.sound_server import RATE, STEP, SoundServer
from rigs.speaking import synthesize
from voicegame.downloads.models import vosk_folder
from voicegame.narration.performing.script import lines
from voicegame.sound.samples import PLAYING_RATE, Samples
from voicegame.synthesis.speech import Speech
from voicegame.themes.loading import default_theme

AUDIBLE, ROOM_NOISE = 0.003, 0.0005
ANSWER_STEPS = 500
ALIKE = 0.5  # a correlation; the dice may still be rattling under the first word


@dataclass(frozen=True)
class Answer:
    right: bool
    settled: float | None = None  # seconds from the end of speech, as is this
    first_sound: float | None = None
    first_sentence: str = ""
    step: int = 0  # of the room's sound, at which the speech ended
    words: str = ""
    pitch: float = 1.0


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
    said = next(event["text"] for event in game.events("said") if event["time"] >= min(ended, heard["time"]))
    return Answer(
        heard["command"] == meant, heard["time"] - ended, first_sound, lines(said)[0].words, step, words, pitch
    )


def first_word(answer: Answer, played: list[Samples], speech: Speech) -> float | None:
    """Finds the answer's first sentence in what the loudspeaker put out, since an effect often comes before it."""
    sentence = speech.render(answer.first_sentence)
    assert sentence is not None
    start = soxr.resample(sentence, PLAYING_RATE, RATE)[: RATE // 4]
    sound = np.concatenate(played[answer.step : answer.step + ANSWER_STEPS])
    energies = np.convolve(sound**2, np.ones(len(start), np.float32), "valid")
    likeness = np.correlate(sound, start) / np.sqrt((energies + 1e-4) * (start @ start))
    return int(likeness.argmax()) / RATE if likeness.max() > ALIKE else None


def stock_wait(answer: Answer, stock: StockListener) -> float | None:
    """Counted in sound, as if it took no time to work and had no devices to wait for."""
    speech = synthesize(answer.words, pitch=answer.pitch)
    sound = np.pad(speech, (RATE, 3 * RATE))
    sound += np.random.default_rng(0).normal(0, ROOM_NOISE, len(sound))
    stock.start_afresh()
    ends = (at + STEP for at in range(0, len(sound), STEP) if stock.feed(sound[at : at + STEP]))
    return next(((end - RATE - len(speech)) / RATE for end in ends), None)


def play(game: SoloGame, games: int, interrupt: bool) -> list[Answer]:
    answers: list[Answer] = []
    chance, started = random.Random(0), time.monotonic()
    game.until_waiting()
    for number in range(1, games + 1):
        while len(game.events("game_over")) < number:
            answers.append(speak(game, chance.choice(PITCHES), interrupt))
        processes = family(game.process.pid)
        cores = cpu_seconds(processes) / (time.monotonic() - started)
        print(f"after game {number}: {cores:.2f} cores, {memory(processes)}", flush=True)
    game.until_waiting()
    print(f"once the ending has been rendered and spoken: {memory(family(game.process.pid))}")
    return answers


def report(answers: list[Answer], commands: int, played: list[Samples]) -> None:
    right = [answer for answer in answers if answer.right]
    unbidden = commands - sum(answer.settled is not None for answer in answers)
    print(f"{len(right)} of {len(answers)} commands right at the first try, {unbidden} unbidden")
    stock = StockListener(StockListener.load(vosk_folder(None, fetch=False)), default_theme())
    with closing(Speech(None, print)) as speech:
        waits = {
            "stock Vosk's result": [stock_wait(answer, stock) for answer in right],
            "first sound": [answer.first_sound for answer in right],
            "settled": [answer.settled for answer in right],
            "first spoken word": [first_word(answer, played, speech) for answer in right],
        }
    stocks = float("nan")
    for title, seconds in waits.items():
        if known := [wait for wait in seconds if wait is not None]:
            p50, p95 = np.percentile(known, [50, 95])
            stocks = p50 if title.startswith("stock") else stocks
            print(f"to {title}: p50 {p50:.2f} s ({p50 / stocks:.2f} of stock), p95 {p95:.2f} s, {len(known)} answers")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=1, help="solo games, one after another in the same process")
    parser.add_argument("--interrupt", action="store_true", help="speak over the narrator")
    parser.add_argument("--echo", type=float, default=0.4, help="the gain from loudspeaker to microphone")
    parser.add_argument("--pipewire", action="store_true", help="in place of PulseAudio")
    parser.add_argument("--seed", default="1")
    add_cores_option(parser)
    options = parser.parse_args()
    synthesize("Ready.")  # so that the player's voice doesn't load while the game is timed
    server = PipeWire(options.echo) if options.pipewire else SoundServer(options.echo)
    with tempfile.TemporaryDirectory() as folder, server, limited(options.cores) as under:
        server.start().environment |= {"VOICEGAME_HOME": folder, "VOICEGAME_CACHE": empty_cache(Path(folder))}
        with SoloGame(server, Path(folder), "--seed", options.seed, under=under) as game:
            answers, commands = play(game, options.games, options.interrupt), len(game.commands())
    report(answers, commands, server.played)


if __name__ == "__main__":
    main()
