import os
from pathlib import Path

import pytest

from tests.processes import echoing
from voicegame.processes.packets import Packet
from voicegame.processes.supervisor import ChildFailed, ChildHung, Supervisor


@pytest.fixture
def child(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[2]), prepend=os.pathsep)
    supervisor = Supervisor(echoing.__name__, rests=(0, 100))
    supervisor.start()
    yield supervisor
    supervisor.stop()


def test_packets_come_back_whole_whatever_the_child_prints(child):
    packets = [Packet(3, b"\r\n\x1a" * 100_000, 1.5), Packet()]
    child.send(*packets)
    assert [child.receive(60), child.receive(60)] == packets


def test_a_crash_is_told_from_a_hang(child):
    child.send(Packet(body=b"crash"))
    with pytest.raises(ChildFailed) as crash:
        child.receive(60)
    assert crash.type is ChildFailed
    child.start()
    child.send(Packet(body=b"hang"))
    with pytest.raises(ChildHung):
        child.receive(0.25)


def test_it_rests_longer_after_failures_in_a_row(child):
    rests = []
    for succeeded in (False, False, False, True):
        if succeeded:
            child.note_success()
        child.note_failure()
        rests.append(round(child.rest_left, -2))
    assert rests == [0, 100, 100, 0] and not child.running
