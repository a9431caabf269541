"""A private PulseAudio server, and a room that joins its loudspeaker to its microphone."""

import contextlib
import os
import signal
import subprocess
import tempfile
import threading
import time
from pathlib import Path

import numpy as np

from rigs import needs

RATE, STEP = 16_000, 160


def wait_for(condition, seconds=20):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"still not so after {seconds} s"
        time.sleep(0.02)
    return result


class SoundServer:
    """Programs run with `environment` find its devices as their defaults, and no others.

    Before the start, `wiring` may be set to a function from each step of the room's sound to the microphone's channels.
    """

    PROGRAMS = ("pulseaudio", "pactl", "parec")

    def __init__(self, echo=0.0):
        for program in self.PROGRAMS:
            needs.program(program)
        self.wiring = lambda air: [air]
        self.background = np.zeros(1)  # a sound that goes on and on
        self._temporary = tempfile.TemporaryDirectory(prefix="vg")  # a socket's path must be short
        self.folder = Path(self._temporary.name)
        self.echo = echo
        self.played = []  # every step of what the loudspeaker put out
        self.last_spoken = None  # when speech last ended: in steps, and by the clock
        self._speech = np.zeros(0)
        self._lock = threading.Lock()
        self._server = self._tap = self._carrier = self._pipe = None
        self.configure()
        self.environment = {
            "PULSE_SERVER": f"unix:{self.folder}/native",
            "PULSE_COOKIE": str(self.folder / "cookie"),
            "ALSA_CONFIG_PATH": str(self.folder / "asound.conf"),
        }

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
        self._temporary.cleanup()

    def configure(self, microphone=True, loudspeaker=True):
        """Which of the two ALSA offers to programs."""
        ways = ["capture"] * microphone + ["playback"] * loudspeaker
        slaves = " ".join(f"{way}.pcm {{ type pulse }}" for way in ways)
        (self.folder / "asound.conf").write_text(f"pcm.default {{ type asym {slaves} }}\n")

    def start(self):
        for leftover in ("native", "air"):
            (self.folder / leftover).unlink(missing_ok=True)
        self._start_server()
        self.plug_in_microphone()
        self._start_room()
        return self

    def _start_server(self):
        script = self.folder / "server.pa"
        script.write_text(
            "load-module module-null-sink sink_name=out rate=48000 channels=1 norewinds=1"
            " sink_properties=device.description=Shelf-Speaker\n"
            f"load-module module-native-protocol-unix auth-anonymous=1 socket={self.folder}/native\n"
        )
        own = dict.fromkeys(["HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"], str(self.folder))
        self._server = subprocess.Popen(
            ["pulseaudio", "-nF", script, "--exit-idle-time=-1", "--disable-shm", "--use-pid-file=no"],
            env={**os.environ, **self.environment, **own},
            stderr=subprocess.DEVNULL,
        )
        wait_for(lambda: (self.folder / "native").exists())

    def _start_room(self):
        self._tap = subprocess.Popen(
            [
                "parec",
                "--device=out.monitor",
                "--format=float32le",
                "--channels=1",
                f"--rate={RATE}",
                "--latency-msec=10",
            ],
            env={**os.environ, **self.environment},
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        self._carrier = threading.Thread(target=self._carry, args=[self._tap.stdout], daemon=True)
        self._carrier.start()
        steps = len(self.played)
        wait_for(lambda: len(self.played) > steps)

    def stop(self):
        for process in filter(None, [self._server, self._tap]):
            process.kill()
            process.wait()
        if self._carrier:
            self._carrier.join()
            self._tap.stdout.close()
        self._close_pipe()
        self._server = self._tap = self._carrier = None

    def freeze(self):
        self._server.send_signal(signal.SIGSTOP)

    def thaw(self):
        self._server.send_signal(signal.SIGCONT)

    def control(self, *arguments):
        environment = {**os.environ, **self.environment}
        return subprocess.run(["pactl", *arguments], env=environment, check=True, capture_output=True, text=True).stdout

    def add_loudspeaker(self, title):
        """One that can't be heard in the room."""
        self.control(
            "load-module", "module-null-sink", "sink_name=other", f"sink_properties=device.description={title}"
        )

    def loudspeakers_in_use(self):
        names = dict(line.split()[:2] for line in self.control("list", "short", "sinks").splitlines())
        return [names.get(line.split()[1]) for line in self.control("list", "short", "sink-inputs").splitlines()]

    def plug_in_microphone(self):
        channels = len(self.wiring(np.zeros(STEP)))
        self.control(
            "load-module",
            "module-pipe-source",
            f"source_name=in file={self.folder}/air format=float32le channels={channels} rate={RATE}",
            "source_properties=device.description=Table-Microphone",
        )
        self.control("set-default-source", "in")
        if self._tap:  # while there was no microphone, the server took it for a user of the default source
            self.control("move-source-output", "0", "out.monitor")
        with self._lock:
            self._pipe = os.open(self.folder / "air", os.O_WRONLY | os.O_NONBLOCK)

    def unplug_microphone(self):
        self._close_pipe()
        self.control("unload-module", "module-pipe-source")

    def say(self, samples):
        """Speak into the room, and return when the last sample is out."""
        with self._lock:
            self._speech = np.asarray(samples)
        wait_for(lambda: not len(self._speech), 20 + len(samples) / RATE)

    def is_quiet(self, seconds):
        return not any(np.abs(step).max() > 0.005 for step in self.played[-round(seconds * RATE / STEP) :])

    def _close_pipe(self):
        with self._lock:
            if self._pipe is not None:
                os.close(self._pipe)
            self._pipe = None

    def _carry(self, tap):
        chance = np.random.default_rng(1)
        walls = np.zeros(1200)
        walls[25], walls[chance.integers(100, 1200, 40)] = 1, chance.normal(0, 0.07, 40)
        recent = np.zeros(len(walls) - 1 + STEP)
        while len(step := np.frombuffer(tap.read(4 * STEP), np.float32)) == STEP:
            self.played.append(step)
            recent = np.concatenate([recent[STEP:], step])
            air = self.echo * np.convolve(recent, walls, "valid") + chance.normal(0, 0.0005, STEP)
            air += self.background[(len(self.played) * STEP + np.arange(STEP)) % len(self.background)]
            with self._lock, contextlib.suppress(BlockingIOError, BrokenPipeError):
                speech, self._speech = self._speech[:STEP], self._speech[STEP:]
                air[: len(speech)] += speech
                if len(speech):
                    self.last_spoken = len(self.played), time.time()
                if self._pipe is not None:
                    os.write(self._pipe, np.clip(np.transpose(self.wiring(air)), -1, 1).astype(np.float32).tobytes())
