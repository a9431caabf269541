"""The real library, against a private session bus on which the test plays the desktop's screen saver."""

import subprocess
import sys
import threading
from contextlib import suppress

import pytest

from rigs import needs
from voicegame.app.awake.wake_lock import WakeLock

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="D-Bus is Linux's way")


@pytest.fixture
def desktop(monkeypatch, tmp_path):
    from jeepney import HeaderFields, MessageType, new_method_return
    from jeepney.bus_messages import message_bus
    from jeepney.io.blocking import open_dbus_connection

    def serve(connection):
        with connection, suppress(OSError):
            while call := connection.receive():
                if call.header.message_type is MessageType.method_call:
                    bus.calls.append(name := call.header.fields[HeaderFields.member])
                    connection.send(new_method_return(call, *(("u", (7,)) if name == "Inhibit" else ())))

    command = [needs.program("dbus-daemon"), "--session", "--print-address", f"--address=unix:dir={tmp_path}"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as bus:
        try:
            bus.calls = []
            monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", bus.stdout.readline().strip())
            connection = open_dbus_connection()
            connection.send_and_get_reply(message_bus.RequestName("org.freedesktop.ScreenSaver"))
            threading.Thread(target=serve, args=[connection], daemon=True).start()
            yield bus
        finally:
            bus.kill()


def test_the_desktop_is_asked_once_for_each_change(desktop):
    lock = WakeLock()
    for wanted in (False, True, True, False, False, True, False):
        lock.hold(wanted)
    assert desktop.calls == ["Inhibit", "UnInhibit"] * 2


def test_a_desktop_that_has_gone_is_no_trouble(desktop, capfd):
    lock = WakeLock()
    lock.hold(True)
    desktop.kill()
    desktop.wait()
    for wanted in (False, True, False):
        lock.hold(wanted)
    assert desktop.calls == ["Inhibit"] and capfd.readouterr().err == ""
