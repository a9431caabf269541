"""Gets one file from one source: an address, or a wheel from the package index that pip uses."""

import os
import re
import ssl
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import requests
import truststore
from requests.adapters import HTTPAdapter

from voicegame.downloads.causes import CHECK_CONNECTION, TOO_BIG, Cause, network_cause
from voicegame.shipped import IN_BUNDLE

CONNECT_SECONDS = 4.0
STALL_SECONDS = 30.0
WHEEL = "pip:"


class SourceFailed(Exception):
    def __init__(self, cause: Cause) -> None:
        self.cause = cause


class SystemCertificates(HTTPAdapter):
    """Parental filters and virus scanners add their certificates to the system's, which requests leaves out."""

    def build_connection_pool_key_attributes(self, *arguments: Any, **named: Any) -> Any:
        host, pool = super().build_connection_pool_key_attributes(*arguments, **named)
        return host, {**pool, "ssl_context": truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)}


def name_of(source: str) -> str:
    return "the package index" if source.startswith(WHEEL) else str(urlsplit(source).hostname)


def fetch(source: str, target: Path, size: int, on_progress: Callable[[int], None]) -> None:
    """`on_progress` is told how many bytes have come so far. More than `size` are refused."""

    def count(received: int) -> None:
        if received > size:
            raise SourceFailed(TOO_BIG)
        on_progress(received)

    if source.startswith(WHEEL):
        _fetch_wheel(source.removeprefix(WHEEL), target, count)
    else:
        _fetch_address(source, target, count)


def _fetch_address(url: str, target: Path, count: Callable[[int], None]) -> None:
    try:
        with requests.Session() as session, target.open("wb") as out:
            session.mount("https://", SystemCertificates())
            with session.get(url, stream=True, timeout=(CONNECT_SECONDS, STALL_SECONDS)) as response:
                if not response.ok:
                    raise SourceFailed(Cause(f"answered with error {response.status_code}", "Try again later."))
                for block in response.iter_content(1 << 16):
                    count(out.tell() + len(block))
                    out.write(block)
    except (requests.RequestException, ValueError) as error:  # the second, for a proxy's address that is none
        raise SourceFailed(network_cause(repr(error)) or Cause("can't be reached", CHECK_CONNECTION)) from error


def _fetch_wheel(release: str, target: Path, count: Callable[[int], None]) -> None:
    if IN_BUNDLE:
        raise SourceFailed(Cause("can't be asked from a bundle", "Unpack the game's archive again."))
    platform = target.stem.rpartition("-")[2]
    command = [
        *(sys.executable, "-P", "-m", "pip", "download", release, "--dest", str(target.parent), "--no-deps"),
        *("--only-binary=:all:", f"--platform={platform}", "--progress-bar=raw", "--no-cache-dir", "--no-input"),
        *("--retries=2", f"--timeout={STALL_SECONDS}", "--disable-pip-version-check"),
    ]
    said = []
    with subprocess.Popen(
        command,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
        env={**os.environ, "COLUMNS": "1000"},
    ) as pip:
        try:
            for line in pip.stdout or ():
                if progress := re.match(r"Progress (\d+) of", line):
                    count(int(progress[1]))
                else:
                    said.append(line)
        except BaseException:
            pip.kill()
            raise
    if pip.returncode or not target.exists():
        raise SourceFailed(network_cause("".join(said)) or Cause(f"didn't give {release}", "Try again later."))
    count(target.stat().st_size)
