"""`voicegame hear`: what the game would make of recordings."""

import argparse
import json
import sys
from pathlib import Path

from voicegame.cli.example_list import ExampleRecording, read_example_list
from voicegame.cli.options import add_model_option, add_theme_options, chosen_theme
from voicegame.commands.attention import Verdict
from voicegame.commands.examples import Example, with_example
from voicegame.commands.moment import Expect, Moment
from voicegame.commands.notation import plain_form
from voicegame.downloads.models import try_for_recognizers
from voicegame.problem import Problem
from voicegame.recognition.expecting.names import check_names
from voicegame.recognition.listener import Listener
from voicegame.recognition.notices import NO_LEARNING
from voicegame.recognition.outcomes import Settled
from voicegame.recognition.recognizers.loading import load_recognizers
from voicegame.sound.recordings import MOST_MINUTES, recording_blocks
from voicegame.themes.theme import Theme


def add_options(parser: argparse.ArgumentParser) -> None:
    kinds = [kind.value for kind in Expect]
    parser.add_argument("--expect", choices=kinds, default="choice", help="what the game waits for (default: choice)")
    parser.add_argument("--examples", type=Path, metavar="FILE.jsonl", help="recordings to learn the voice from first")
    add_theme_options(parser)
    add_model_option(parser)
    parser.add_argument("files", nargs="+", metavar="FILE", help=f"WAV, FLAC or Ogg, of at most {MOST_MINUTES} minutes")


def run(options: argparse.Namespace) -> int:
    theme = chosen_theme(options)
    check_names(theme)
    recordings = read_example_list(options.examples, theme) if options.examples else []
    try_for_recognizers(options.model)
    recognizers = load_recognizers(options.model, _warn)
    if recordings and not recognizers.can_learn:
        raise Problem(NO_LEARNING)
    listener, expect = Listener(recognizers, theme), Expect(options.expect)
    examples = _learned(listener, recordings)
    listener.expect(Moment(expect, real_dice=expect is Expect.DICE, examples=examples))
    for file in options.files:
        print(json.dumps({"file": file, **_report(_settled(listener, Path(file)), theme)}), flush=True)
    return 0


def _warn(trouble: str) -> None:
    print(trouble, file=sys.stderr)


def _learned(listener: Listener, recordings: list[ExampleRecording]) -> tuple[Example, ...]:
    examples: tuple[Example, ...] = ()
    for recording in recordings:
        listener.expect(Moment(recording.expect, real_dice=recording.expect is Expect.DICE))
        recalls = (each.manner.recall for each in _settled(listener, recording.path))
        if imprint := max((recall.imprint for recall in recalls if recall), key=len, default=None):
            examples = with_example(examples, Example(recording.words, imprint))
        else:
            _warn(f"{recording.path} is left out: no speech of under three seconds was found in it. Record it again.")
    return examples


def _settled(listener: Listener, path: Path) -> list[Settled]:
    listener.start_afresh()
    outcomes = [outcome for block in recording_blocks(path) for outcome in listener.feed(block)] + listener.finish()
    return [outcome for outcome in outcomes if isinstance(outcome, Settled)]


def _report(settled: list[Settled], theme: Theme) -> dict[str, str | list[str]]:
    def commands(verdict: Verdict) -> list[str]:
        return [plain_form(each.command, theme) for each in settled if each.verdict is verdict and each.command]

    text = " ".join(each.text for each in settled if each.text)
    return {"text": text, "commands": commands(Verdict.ACT), "unsure": commands(Verdict.ASK)}
