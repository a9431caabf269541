"""The list of recordings that `voicegame hear --examples` learns from."""

import json
from dataclasses import dataclass
from pathlib import Path

from voicegame.commands.examples import words_taught
from voicegame.commands.moment import Expect
from voicegame.commands.parser import Parser
from voicegame.problem import Problem
from voicegame.textfile import excerpt, read_lines
from voicegame.themes.theme import Theme

MOST_RECORDINGS = 200
_LIKE_THIS = 'Write it like this: {"file": "roll.wav", "expect": "roll", "command": "roll"}'


@dataclass(frozen=True)
class ExampleRecording:
    path: Path
    expect: Expect
    words: str


def read_example_list(path: Path, theme: Theme) -> list[ExampleRecording]:
    """Raises Problem."""
    lines = [line for line in read_lines(path) if not line.blank]
    if len(lines) > MOST_RECORDINGS:
        raise Problem(f"{path} lists more than {MOST_RECORDINGS} recordings. Keep a few of each command.")
    parser, recordings = Parser(theme), []
    for line in lines:
        try:
            recordings.append(_recording(line.text, path.parent, parser, theme))
        except Problem as problem:
            raise line.fault(path, problem) from None
    return recordings


def _recording(text: str, folder: Path, parser: Parser, theme: Theme) -> ExampleRecording:
    try:
        entry = json.loads(text)
    except (ValueError, RecursionError):
        raise Problem(f"this is not JSON. {_LIKE_THIS}") from None
    match entry:
        case {"file": str(file), "expect": str(expect), "command": str() | int() as words}:
            if expect not in tuple(Expect):
                raise Problem(f"{excerpt(expect)} can't be expected. Write one of: {', '.join(Expect)}.")
            if not (command := parser.parse(str(words), Expect(expect))):
                raise Problem(f"{excerpt(str(words))} is no command with these heroes. Write it as you would type it.")
            if not file.isprintable():
                raise Problem(f"{excerpt(file)} is not a file's name. Write / for each \\ in it.")
            return ExampleRecording(folder / file, Expect(expect), words_taught(command, theme))
    raise Problem(f'a "file", an "expect" and a "command" are needed. {_LIKE_THIS}')
