"""The commands that signing would run. There is no certificate here, and neither Apple's tools nor Microsoft's."""

import base64
import sys

import pytest

from bundling import places, signing
from voicegame.problem import Problem

CERTIFICATE = base64.b64encode(b"certificate").decode()


@pytest.fixture
def ran(monkeypatch):
    commands = []
    monkeypatch.setattr(signing, "_run", lambda *command: commands.append(list(map(str, command))) or "")
    return commands


@pytest.mark.parametrize("system", ["windows", "macos", "linux"])
def test_the_empty_secrets_of_a_workflow_sign_nothing(ran, monkeypatch, tmp_path, system):
    monkeypatch.setattr(places, "SYSTEM", system)
    for name in ("WINDOWS_CERTIFICATE", "MACOS_CERTIFICATE", "MACOS_SIGNING_IDENTITY"):
        monkeypatch.setenv(name, "")
    with signing.mac_keychain():
        assert signing.sign(tmp_path) == "It is not signed."
    assert not ran


def test_every_program_and_library_is_signed_for_windows(ran, monkeypatch, tmp_path):
    monkeypatch.setattr(places, "SYSTEM", "windows")
    monkeypatch.setenv("WINDOWS_CERTIFICATE", CERTIFICATE)
    programs = {tmp_path / f"{number}.{kind}" for number in range(40) for kind in ("exe", "DLL", "pyd")}
    for file in (*programs, tmp_path / "data.txt"):
        file.touch()
    with pytest.raises(Problem, match="WINDOWS_CERTIFICATE_PASSWORD"):
        signing.sign(tmp_path)
    monkeypatch.setenv("WINDOWS_CERTIFICATE_PASSWORD", "secret")
    signing.sign(tmp_path)
    assert {word for command in ran for word in command if str(tmp_path) in word} == set(map(str, programs))


def test_the_macs_keychain_is_deleted_even_when_the_build_fails(ran, monkeypatch):
    monkeypatch.setattr(places, "SYSTEM", "macos")
    for name in ("MACOS_CERTIFICATE", "MACOS_CERTIFICATE_PASSWORD", "MACOS_SIGNING_IDENTITY"):
        monkeypatch.setenv(name, CERTIFICATE)
    with pytest.raises(ZeroDivisionError), signing.mac_keychain():
        raise ZeroDivisionError
    assert ran[-1][:2] == ["security", "delete-keychain"]


def test_a_failure_does_not_show_the_password():
    with pytest.raises(Problem) as failure:
        signing._run(sys.executable, "-c", "exit('refused')", "secret")
    assert "refused" in str(failure.value) and "secret" not in str(failure.value)
