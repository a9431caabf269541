import pytest

from installer.pythons import Host, python_to_ask_for, this_host, why_another_python, why_no_python_suits

WINDOWS = Host("win32", (), "amd64", (3, 13), "win-amd64", True)
MAC = Host("darwin", (23, 0), "arm64", (3, 13), "macosx-10.13-universal2", True)
LINUX = Host("linux", (6, 1), "x86_64", (3, 11), "linux-x86_64", True)


@pytest.mark.parametrize(
    "host",
    [this_host(), WINDOWS, WINDOWS._replace(processor="arm64"), MAC, MAC._replace(kernel=(20, 1), version=(3, 12))],
)
def test_a_python_with_wheels_is_used(host):
    assert why_no_python_suits(host) is None and why_another_python(host) is None


@pytest.mark.parametrize(
    ("host", "reason", "wanted"),
    [
        (WINDOWS._replace(build="win32"), "x64", "windows-x86_64"),
        (WINDOWS._replace(processor="arm64", build="win-arm64"), "x64", "windows-x86_64"),
        (MAC._replace(kernel=(20, 6)), "macOS", "<3.13"),
        (MAC._replace(kernel=(22, 4)), "macOS", "<3.13"),
        (MAC._replace(version=(3, 9)), "3.11 to 3.13", "<3.13"),
        (LINUX._replace(version=(3, 14)), "3.11 to 3.13", "<3.14"),
        (LINUX._replace(is_standard=False), "standard", "cpython"),
    ],
)
def test_a_python_without_wheels_is_replaced(host, reason, wanted):
    assert why_no_python_suits(host) is None
    assert reason in why_another_python(host) and wanted in python_to_ask_for(host)


@pytest.mark.parametrize(
    ("host", "reason"),
    [
        (MAC._replace(kernel=(19, 6)), "macOS 11"),
        (WINDOWS._replace(processor="x86", build="win32"), "64-bit"),
        (LINUX._replace(processor="armv7l"), "64-bit"),
    ],
)
def test_a_computer_that_no_python_suits_is_told_so_before_any_download(host, reason):
    assert reason in why_no_python_suits(host)
