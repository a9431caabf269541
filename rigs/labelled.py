"""A folder of labelled recordings, and how what the game made of one is graded. See docs/hearing.md."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from voicegame.commands.attention import Verdict
from voicegame.commands.command import QUESTIONS, Command
from voicegame.commands.moment import Expect, Moment
from voicegame.commands.parser import Parser
from voicegame.problem import Problem
from voicegame.recognition.deciding.evidence import meaning
from voicegame.recognition.outcomes import Settled
from voicegame.recognition.recognizers.interface import Recognizers
from voicegame.recognition.recognizers.loading import load_moonshine, load_vosk
from voicegame.themes.loading import default_theme, theme_from_names
from voicegame.themes.theme import Theme

GRADES = ("right", "asked", "missed", "wrong")


@dataclass(frozen=True)
class Clip:
    path: Path
    group: str
    speaker: str | None
    theme: Theme
    moment: Moment
    command: Command | None  # None is talk
    text: str
    speech_ends: float | None
    weight: float  # in the fit

    def is_right(self, command: Command) -> bool:
        return self.command is not None and meaning(command) == meaning(self.command)


@cache
def parser_for(theme: Theme, real_dice: bool) -> Parser:
    return Parser(theme, real_dice=real_dice)


@cache
def recognizers_for(case: str, option: str | None = None) -> Recognizers:
    if case == "moonshine":
        return Recognizers(load_moonshine())
    return Recognizers(load_vosk(option), load_moonshine() if case == "both" else None)


def clips_in(folder: Path) -> Iterator[Clip]:
    for listing in sorted(folder.glob("*.jsonl")):
        for number, line in enumerate(listing.read_text(encoding="utf-8-sig").splitlines(), 1):
            try:
                if line.strip():
                    yield _clip(folder, json.loads(line))
            except (ValueError, KeyError, TypeError, AttributeError) as error:
                raise Problem(f"{listing}, line {number}, is not a label ({error!r}). See docs/hearing.md.") from error


def grade(clip: Clip, settled: list[Settled]) -> str:
    acted = [each.command for each in settled if each.verdict is Verdict.ACT and each.command]
    asked = [each.command for each in settled if each.verdict is Verdict.ASK and each.command]
    if clip.command is None:
        return "wrong" if any(each.verb not in QUESTIONS for each in acted) else "asked" if acted or asked else "right"
    if acted:
        return "right" if len(acted) == 1 and clip.is_right(acted[0]) else "wrong"
    return "asked" if asked and clip.is_right(asked[0]) else "missed"


@cache
def _theme(heroes: str | None) -> Theme:
    return theme_from_names(heroes) if heroes else default_theme()


def _clip(folder: Path, label: dict[str, str]) -> Clip:
    theme, expect = _theme(label.get("heroes")), Expect(label["expect"])
    moment = Moment(expect, real_dice=expect is Expect.DICE, takes_name=bool(label.get("takes_name")))
    command = parser_for(theme, moment.real_dice).parse(label["command"], expect) if label["command"] else None
    if label["command"] and not command:
        raise ValueError(f"{label['command']} is no command")
    ends = float(label["speech_ends"]) if "speech_ends" in label else None
    group, text, weight = label.get("set", "all"), label.get("text", ""), float(label.get("weight", 1))
    return Clip(folder / label["file"], group, label.get("speaker"), theme, moment, command, text, ends, weight)
