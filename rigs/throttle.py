"""A slow laptop: a control group that gives the programs run under it only a share of one core. It needs root."""

import contextlib
import os
import sys
import time
from pathlib import Path

GROUPS = Path("/sys/fs/cgroup")
JOIN = 'echo $$ > "$0/cgroup.procs" && exec "$@"'


@contextlib.contextmanager
def throttled(cores, period_ms=30):
    """Yields the start of a command. The programs all stand still for the rest of each period."""
    old_kind = (GROUPS / "cpu" / "cpu.cfs_quota_us").exists()
    group = (GROUPS / "cpu" if old_kind else GROUPS) / f"voicegame-{os.getpid()}"
    period, quota = period_ms * 1000, round(cores * period_ms * 1000)
    limits = {"cpu.cfs_period_us": period, "cpu.cfs_quota_us": quota} if old_kind else {"cpu.max": f"{quota} {period}"}
    try:
        try:
            group.mkdir()
            for name, value in limits.items():
                (group / name).write_text(str(value))
        except OSError as error:
            sys.exit(f"Can't limit the processor through {group} ({error.strerror}). Run this as root.")
        yield ["sh", "-c", JOIN, str(group)]
    finally:
        with contextlib.suppress(OSError):
            for _ in range(50):  # the children end just after the game
                time.sleep(0.1 * bool((group / "cgroup.procs").read_text()))
            group.rmdir()
