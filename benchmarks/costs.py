"""What a running game costs, and the conditions that the benchmarks of a live game share."""

import argparse
import contextlib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import psutil

from rigs.throttle import throttled
from voicegame.storage.folders import cache_folder


def cpu_seconds(processes: Iterable[int]) -> float:
    """With those of their children that have ended."""
    return sum(sum(times[:4]) for times in _of_each(processes, "cpu_times"))


def memory(processes: Iterable[int]) -> str:
    sizes = list(_of_each(processes, "memory_full_info"))
    resident, shared_out = (sum(getattr(size, kind) for size in sizes) / 1e6 for kind in ("rss", "pss"))
    return f"{resident:.0f} MB resident ({shared_out:.0f} with shared libraries counted once)"


def empty_cache(folder: Path) -> str:
    """It has the models, and no narration."""
    (folder / "cache").mkdir()
    (folder / "cache" / "models").symlink_to(cache_folder() / "models")
    return str(folder / "cache")


def add_cores_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--cores", type=float, help="give the game only this share of one core (needs root)")


def limited(cores: float | None) -> contextlib.AbstractContextManager[list[str]]:
    """Gives the start of the game's command."""
    return throttled(cores) if cores else contextlib.nullcontext([])


def _of_each(processes: Iterable[int], measure: str) -> Iterator[Any]:
    for pid in processes:
        with contextlib.suppress(psutil.NoSuchProcess):
            yield getattr(psutil.Process(pid), measure)()
