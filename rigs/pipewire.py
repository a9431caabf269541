"""The same room, with PipeWire as its sound server. Programs reach it through PipeWire's own ALSA plugin."""

import os
import subprocess
from pathlib import Path

from rigs import needs
from rigs.sound_server import RATE, SoundServer, wait_for


def alsa_plugin():
    """Debian's pipewire-alsa can't be installed beside PulseAudio, so PIPEWIRE_ALSA may name an unpacked copy."""
    libraries = Path(os.environ.get("PIPEWIRE_ALSA", "/"), "usr")
    found = (libraries.glob(f"{folder}/alsa-lib/libasound_module_pcm_pipewire.so") for folder in ("lib*", "lib/*"))
    return next((path for paths in found for path in paths), None) or needs.missing("PipeWire's ALSA plugin")


class PipeWire(SoundServer):
    PROGRAMS = ("pipewire", "pipewire-pulse", "wireplumber", "dbus-daemon", "pactl", "parec", "pacat")

    def __init__(self, echo=0.0):
        super().__init__(echo)
        self._daemons = []
        self.environment["PIPEWIRE_RUNTIME_DIR"] = str(self.folder)
        self.environment["PULSE_SERVER"] = f"unix:{self.folder}/pulse/native"

    def configure(self):
        (self.folder / "asound.conf").write_text(
            f'pcm_type.pipewire {{ lib "{alsa_plugin()}" }}\npcm.default {{ type pipewire }}\n'
        )

    def stop(self):
        for daemon in self._daemons:
            daemon.kill()
            daemon.wait()
        self._daemons = []
        super().stop()

    def plug_in_microphone(self):
        """The room is played into a sink of its own, whose far side is the microphone."""
        self.control("load-module", "module-null-sink", "sink_name=air", "channels=1")
        source = ("source_name=in", "master=air.monitor", "source_properties=device.description=Table-Microphone")
        self.control("load-module", "module-remap-source", *source)
        wait_for(lambda: "\tin\t" in self.control("list", "short", "sources"))
        for command, name in (("default-sink", "out"), ("default-source", "in")):
            self.control(f"set-{command}", name)
            wait_for(lambda command=command, name=name: self.control(f"get-{command}").strip() == name)
        air, self._pipe = os.pipe()
        form = ("--format=float32le", "--channels=1", f"--rate={RATE}", "--latency-msec=250")
        self._launch("pacat", "--device=air", *form, stdin=air)
        os.close(air)
        os.set_blocking(self._pipe, False)

    def _start_server(self):
        self._launch("dbus-daemon", "--session", f"--address=unix:path={self.folder}/bus", ready="bus")
        self._launch("pipewire", ready="pipewire-0")
        self._launch("wireplumber")
        self._launch("pipewire-pulse", ready="pulse/native")
        title = "sink_properties=device.description=Shelf-Speaker"
        self.control("load-module", "module-null-sink", "sink_name=out", "channels=1", title)

    def _launch(self, *command, ready=".", stdin=subprocess.DEVNULL):
        folders = ["HOME", "XDG_CONFIG_HOME", "XDG_STATE_HOME", "XDG_RUNTIME_DIR"]
        own = dict.fromkeys(folders, str(self.folder))
        own |= dict.fromkeys(["DBUS_SESSION_BUS_ADDRESS", "DBUS_SYSTEM_BUS_ADDRESS"], f"unix:path={self.folder}/bus")
        environment = {**os.environ, **self.environment, **own}
        self._daemons.append(subprocess.Popen(command, env=environment, stdin=stdin, stderr=subprocess.DEVNULL))
        wait_for((self.folder / ready).exists)
