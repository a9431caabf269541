"""The `voicegame` command."""

import argparse
import contextlib
import importlib
import io
import os
import sys
from typing import NoReturn

from voicegame.native import BLOCKED, is_blocked
from voicegame.problem import Problem

# Each but the last is a module of this package with `add_options(parser)` and `run(options) -> status`.
SUBCOMMANDS = {
    "play": "play the game (the default)",
    "demo": "hear a whole game played by a synthetic player",
    "check": "test the microphone, loudspeaker and models, and say what to mend",
    "setup": "fetch all the models, for a laptop that will be offline",
    "hear": "show what the game would make of recordings",
    "window": "run any of these with a small window in place of the terminal",
}
INTERRUPTED = 130
WITHOUT_SOUND = {"--text", "--as-spoken", "--help", "-h", "--version"}
STARTING = "Starting the game..."  # before anything is imported: a virus scanner can make a first start take long


class OneLineParser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Problem(f"{message}. See `{self.prog} --help`.")


class ShowVersion(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> NoReturn:
        from importlib.metadata import version  # slow to import

        print("voicegame", version("voicegame"))
        parser.exit()


def main(arguments: list[str] | None = None) -> int:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # numpy's other threads would spin after each small product
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a name that the terminal can't show must not end the game
    try:
        return _run(sys.argv[1:] if arguments is None else arguments)
    except Problem as problem:
        print("voicegame:", " ".join(str(problem).split()), file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        with contextlib.suppress(OSError):  # or Python complains again as it flushes on its way out
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except (ImportError, OSError) as error:
        if not is_blocked(f"{error} {error.__context__}"):
            raise
        print("voicegame:", BLOCKED, file=sys.stderr)
        return 2


def _run(arguments: list[str]) -> int:
    if arguments[:1] == ["window"]:
        from voicegame.cli.window.launch import run_in_window

        return run_in_window(arguments[1:])
    named = bool(arguments) and not arguments[0].startswith("-")
    name = arguments[0] if named else "play"
    if name not in SUBCOMMANDS:
        raise Problem(f"there is no command {name!r}. Use one of: {', '.join(SUBCOMMANDS)}.")
    listing = "commands:\n" + "\n".join(f"  {command:6} {summary}" for command, summary in SUBCOMMANDS.items())
    parser = OneLineParser(
        prog=f"voicegame {name}" if named else "voicegame",
        description=SUBCOMMANDS[name] if named else listing,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("--version", action=ShowVersion, nargs=0, help="show the release and exit")
    if name == "play" and WITHOUT_SOUND.isdisjoint(arguments):
        print(STARTING, flush=True)
    module = importlib.import_module(f"voicegame.cli.{name}")  # only this one, so that start-up stays quick
    module.add_options(parser)
    status: int = module.run(parser.parse_args(arguments[named:]))
    return status
