"""What can be wrong with a device, in words for a parent, with the remedy for their system."""

import sys
from dataclasses import dataclass
from enum import Enum, auto
from typing import Literal

from voicegame.shipped import IN_BUNDLE, INSTALL_AGAIN

Kind = Literal["microphone", "loudspeaker"]


class Fault(Enum):
    NO_PORTAUDIO = auto()
    MISSING = auto()
    REFUSED = auto()
    LOST = auto()
    STALLED = auto()
    ZEROS = auto()
    LOOPED = auto()


@dataclass(frozen=True)
class DeviceNews:
    device: Kind
    fault: Fault | None
    message: str  # fit to print and to speak

    @property
    def working(self) -> bool:
        return self.fault is None


class DeviceError(Exception):
    def __init__(self, fault: Fault) -> None:
        self.fault = fault


def sound_settings(system: str = sys.platform) -> str:
    return {"darwin": "System Settings, under Sound", "win32": "Settings, under System, Sound"}.get(
        system, "your sound settings"
    )


def explain(kind: Kind, fault: Fault, system: str = sys.platform) -> str:
    settings = sound_settings(system)
    asker = "Voicegame" if IN_BUNDLE else "your terminal"
    permit = {
        "darwin": f" In System Settings, under Privacy and Security, Microphone, allow {asker}.",
        "win32": " In Settings, under Privacy, Microphone, allow desktop apps.",
    }.get(system, "")
    install = (
        INSTALL_AGAIN
        if system in ("darwin", "win32")
        else "Install the package libportaudio2 (on Fedora and Arch, portaudio)."
    )
    return {
        Fault.NO_PORTAUDIO: f"I can't use the {kind}, because the PortAudio library is missing. {install}",
        Fault.MISSING: f"I can't find a {kind}. Plug one in, or choose one in {settings}.",
        Fault.REFUSED: f"I can't open the {kind}. Close other programs that use it, or choose another in {settings}."
        + (permit if kind == "microphone" else ""),
        Fault.LOST: f"The {kind} has gone. Check that it is plugged in. I'll use it as soon as it's back.",
        Fault.STALLED: f"The {kind} has stopped working. Plug it in again, or choose another in {settings}.",
        Fault.ZEROS: f"The microphone gives only silence. Check that it is plugged in and not muted.{permit}",
        Fault.LOOPED: f"The microphone seems to be unplugged. Plug it in, or choose one in {settings}.",
    }[fault]
