from contextlib import closing

import numpy as np
import pytest

from rigs.sound_server import wait_for
from rigs.speaking import synthesize
from voicegame.sound.check import panel as panel_module
from voicegame.sound.check.advice import BAD_CHANNEL
from voicegame.sound.check.panel import SoundPanel
from voicegame.sound.devices.pair import Devices
from voicegame.sound.mixer import Mixer

pytestmark = pytest.mark.realtime


def test_a_parent_sees_the_level_and_the_advice_and_picks_a_loudspeaker(server, monkeypatch):
    monkeypatch.setattr(panel_module, "LEAST_SECONDS", 1)
    monkeypatch.setattr(panel_module, "JUDGING_SECONDS", 0.3)
    server.wiring = lambda air: [0 * air, air]
    server.background = np.pad(synthesize("Testing."), 12_000)
    server.start().add_loudspeaker("Desk-Speaker")
    mixer = Mixer()
    with closing(Devices(mixer, None, None, lambda _: None)) as devices:
        devices.start()
        panel = SoundPanel(devices, mixer)
        assert wait_for(lambda: panel.reading().fraction > 0.5) and wait_for(lambda: panel.reading().fraction < 0.1)
        assert wait_for(lambda: panel.reading().advice == (BAD_CHANNEL["dead"],))
        assert panel.reading().verdict == "good"

        panel.play_sample()
        assert wait_for(lambda: not server.is_quiet(5))
        assert panel.names("loudspeaker") == ["default", "Shelf-Speaker", "Desk-Speaker"]
        panel.choose("loudspeaker", "Desk-Speaker")
        assert wait_for(lambda: server.loudspeakers_in_use() == ["other"])

        monkeypatch.setattr(panel_module, "IDLE_SECONDS", 0)
        panel.reading()
        assert wait_for(lambda: devices.microphone.tap is None)
