"""The Orca screen reader on a private desktop, with a voice that writes down what it is given to say.

The voice takes time over each text, as a real one does, so a text that Orca breaks off is known as such.
"""

import subprocess
import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

from rigs import needs
from rigs.sound_server import wait_for
from rigs.webdrivers import screen

PATIENCE = 60
QUIET_SECONDS = 1.0
SPEECH_DISPATCHER = """
AudioOutputMethod "alsa"
AudioALSADevice "null"
AddModule "scribe" "sd_generic" "{folder}/scribe.conf"
DefaultModule scribe
Timeout 0
"""
SCRIBE = r"""
GenericExecuteSynth "set -f; t=\'$DATA\'; exec >> {folder}/spoken; echo began $t; sleep 0.15; echo ended $t"
GenericDelimiters "¶"
GenericMaxChunkLength 2000
GenericLanguage "en" "en" "utf-8"
AddVoice "en" "MALE1" "scribe"
DefaultVoice "scribe"
"""
SETTINGS = """
{"general": {"enableKeyEcho": false, "sayAllOnLoad": false, "pageSummaryOnLoad": false, "enableBraille": false},
 "profiles": {"default": {"profile": ["Default", "default"]}}, "pronunciations": {}, "keybindings": {}}
"""


class Orca:
    def __init__(self, environment, folder):
        self.environment, self._spoken = environment, folder / "spoken"

    def _lines(self):
        return self._spoken.read_text("utf-8", "replace").splitlines() if self._spoken.exists() else []

    def spoken(self):
        """The texts that were said to their end."""
        return [line.removeprefix("ended ") for line in self._lines() if line.startswith("ended ")]

    def xdotool(self, *arguments):
        subprocess.run([needs.program("xdotool"), *arguments], env=self.environment, check=True, timeout=PATIENCE)

    def press(self, key):
        """Through the X server, since Orca does not see a WebDriver's keys."""
        self.xdotool("key", key)

    def wait_for_quiet(self):
        heard = None
        while heard != (heard := self._lines()):
            time.sleep(QUIET_SECONDS)


@contextmanager
def orca():
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
        (folder / "speechd.conf").write_text(SPEECH_DISPATCHER.format(folder=folder))
        (folder / "scribe.conf").write_text(SCRIBE.format(folder=folder), "utf-8")
        (folder / "user-settings.conf").write_text(SETTINGS)
        environment = {
            **{name: value for name, value in stack.enter_context(screen()).items() if not name.startswith("PYTHON")},
            **dict.fromkeys(("HOME", "XDG_RUNTIME_DIR"), str(folder)),
            "SPEECHD_ADDRESS": f"unix_socket:{folder}/speech",
            "GNOME_ACCESSIBILITY": "1",
            "GSETTINGS_BACKEND": "memory",
            "LANG": "C.UTF-8",
        }

        def start(program, *arguments, output=subprocess.DEVNULL):
            command = [needs.program(program), *map(str, arguments)]
            process = subprocess.Popen(command, env=environment, stdout=output, stderr=subprocess.DEVNULL, text=True)
            stack.enter_context(process)
            stack.callback(process.kill if program == "orca" else process.terminate)  # Orca would linger to say goodbye
            return process

        bus = start("dbus-daemon", "--session", "--nofork", "--print-address", output=subprocess.PIPE)
        environment["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().strip()
        start("speech-dispatcher", "--run-single", "--config-dir", folder, "--socket-path", folder / "speech")
        wait_for((folder / "speech").exists, PATIENCE)
        start("orca", "--user-prefs", folder)
        reader = Orca(environment, folder)
        wait_for(reader.spoken, PATIENCE)
        yield reader
