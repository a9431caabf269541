"""Signs a bundle when the owner has supplied a certificate, in the variables that docs/bundles.md lists."""

import base64
import binascii
import contextlib
import os
import secrets
import shlex
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

from bundling import places
from bundling.archive import zip_on_a_mac
from voicegame.problem import Problem

TIMESTAMPS = "http://timestamp.digicert.com"
FILES_AT_ONCE = 50  # a command line's length is limited


def sign(folder: Path) -> str:
    """Returns what was done."""
    if places.SYSTEM == "windows" and os.getenv("WINDOWS_CERTIFICATE"):
        _sign_for_windows(folder)
        return "It is signed."
    if places.SYSTEM == "macos" and os.getenv("MACOS_SIGNING_IDENTITY"):
        _notarize(folder / "Voicegame.app")  # PyInstaller has signed it
        return "It is signed and notarized."
    return "It is not signed."


@contextlib.contextmanager
def mac_keychain() -> Iterator[None]:
    """Lends the certificate to `codesign`, and leaves the Mac's keychains as they were."""
    if not (places.SYSTEM == "macos" and os.getenv("MACOS_CERTIFICATE")):
        yield
        return
    _setting("MACOS_SIGNING_IDENTITY")
    with _certificate("MACOS_CERTIFICATE") as file:
        keychain, key = file.with_name("signing.keychain-db"), secrets.token_hex()
        password = _setting("MACOS_CERTIFICATE_PASSWORD")
        before = shlex.split(_run("security", "list-keychains", "-d", "user"))
        _run("security", "create-keychain", "-p", key, keychain)
        try:
            _run("security", "set-keychain-settings", keychain)  # or it locks itself during the build
            _run("security", "unlock-keychain", "-p", key, keychain)
            _run("security", "import", file, "-k", keychain, "-P", password, "-T", "/usr/bin/codesign")
            _run("security", "set-key-partition-list", "-S", "apple-tool:,apple:", "-s", "-k", key, keychain)
            _run("security", "list-keychains", "-d", "user", "-s", keychain, *before)
            yield
        finally:
            _run("security", "delete-keychain", keychain)


def _notarize(app: Path) -> None:
    account = ("--apple-id", _setting("APPLE_ID"), "--team-id", _setting("APPLE_TEAM_ID"))
    archive = zip_on_a_mac(app)
    _run("xcrun", "notarytool", "submit", archive, *account, "--password", _setting("APPLE_APP_PASSWORD"), "--wait")
    archive.unlink()
    _run("xcrun", "stapler", "staple", app)  # fails unless Apple accepted it


def _sign_for_windows(folder: Path) -> None:
    """Smart App Control looks at every library too."""
    kits = sorted(Path(os.getenv("PROGRAMFILES(X86)", "")).glob("Windows Kits/10/bin/*/x64/signtool.exe"))
    signtool = shutil.which("signtool") or (kits or [Path("signtool")])[-1]
    programs = sorted(file for file in folder.rglob("*") if file.suffix.lower() in (".exe", ".dll", ".pyd"))
    with _certificate("WINDOWS_CERTIFICATE") as file:
        options = ("/f", file, "/p", _setting("WINDOWS_CERTIFICATE_PASSWORD"), "/tr", TIMESTAMPS, "/td", "SHA256")
        for first in range(0, len(programs), FILES_AT_ONCE):
            _run(signtool, "sign", "/fd", "SHA256", *options, *programs[first : first + FILES_AT_ONCE])


@contextlib.contextmanager
def _certificate(variable: str) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch, "certificate.p12")
        try:
            file.write_bytes(base64.b64decode(_setting(variable)))
        except binascii.Error:
            raise Problem(f"{variable} must hold the certificate's file in Base64.") from None
        yield file


def _setting(variable: str) -> str:
    if not (value := os.getenv(variable)):
        raise Problem(f"Signing needs {variable} too. Set it, or set no certificate and build unsigned.")
    return value


def _run(*command: str | Path) -> str:
    """A failure doesn't repeat the command, which holds passwords."""
    try:
        done = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
    except FileNotFoundError:
        raise Problem(f"Signing needs {command[0]}, from Xcode or the Windows SDK. Install that.") from None
    if done.returncode:
        raise Problem(f"Signing failed in `{Path(command[0]).name} {command[1]}`: {done.stdout}{done.stderr}")
    return done.stdout
