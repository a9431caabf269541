"""The real pip, against a package index of the tests' own."""

import hashlib
import sys
from pathlib import Path

import pytest

from installer import commands, environment, places
from installer.console import SetupFailed
from tests.downloads.network import FAULTS, Network, wheel

WHEEL = wheel({"tiny.py": ""})


@pytest.fixture
def install(checkout, monkeypatch):
    def through(way, served=WHEEL, name="tiny-1.0-py3-none-any.whl"):
        (places.LOCKS / "play.txt").write_text(f"tiny==1.0 --hash=sha256:{hashlib.sha256(WHEEL).hexdigest()}")
        with Network(way, checkout, monkeypatch) as network:
            network.offer_wheel(name, served)
            monkeypatch.setenv("PIP_TARGET", str(checkout / "site"))
            environment._install_lock(Path(sys.executable), "play")

    return through


def test_the_libraries_come_through_a_proxy(install, checkout):
    install("a proxy")
    assert (checkout / "site/tiny.py").exists()


@pytest.mark.parametrize("fault", ["a filter's certificate", "a lapsed certificate", "a dead proxy"])
def test_a_fault_on_the_way_is_named(install, fault):
    with pytest.raises(commands.NetworkFailed, match=FAULTS[fault]):
        install(fault)


def test_a_library_that_is_not_the_locked_one_is_refused(install, checkout):
    with pytest.raises(SetupFailed, match="wrong checksum"):
        install("nothing", served=wheel({"tiny.py": "other"}))
    assert not (checkout / "site/tiny.py").exists()


def test_a_library_without_a_build_for_this_computer_is_not_blamed_on_the_connection(install):
    with pytest.raises(SetupFailed, match="for this computer") as failure:
        install("nothing", name="tiny-1.0-py3-none-manylinux_2_34_s390x.whl")
    assert not isinstance(failure.value, commands.NetworkFailed)


def test_a_traceback_goes_to_the_log_and_not_to_the_user(checkout, capfd):
    with pytest.raises(SetupFailed, match="at the end of"):
        commands.run("divide", sys.executable, "-c", "1 / 0")
    assert "Traceback" in places.LOG.read_text("utf-8")
    assert capfd.readouterr() == ("", "")


def test_a_full_disk_is_named_though_the_connection_faltered_earlier(checkout):
    script = "print('ReadTimeoutError\\nInstalling collected packages\\nNo space left on device'); exit(1)"
    with pytest.raises(SetupFailed, match="disk is full"):
        commands.run("install", sys.executable, "-c", script)
