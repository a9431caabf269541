"""Which devices there are, and which one a name means."""

import json
import os
import re
import subprocess
from dataclasses import dataclass, field

from voicegame.problem import Problem
from voicegame.sound.devices.faults import DeviceError, Fault, Kind, explain
from voicegame.sound.devices.process import PortAudioProcess

DEFAULT = "default"
LISTING_SECONDS = 5.0


@dataclass(frozen=True)
class Device:
    name: str
    portaudio_name: str = ""  # empty for the system's default
    environment: dict[str, str] = field(default_factory=dict)


def list_devices(kind: Kind) -> list[Device]:
    """Raises DeviceError if the sound system gives no list."""
    process = PortAudioProcess()
    try:
        names: list[str] = json.loads(process.open("list").body)[kind]["names"]
    finally:
        process.stop()
    behind_server = _server_devices(kind, "pulse" if "pulse" in names else "") if names else []
    return behind_server or [Device(name, name) for name in dict.fromkeys(names)]


def device_names(kind: Kind) -> list[str]:
    """The default first. Without any device there are none, and opening one tells why."""
    try:
        devices = list_devices(kind)
    except DeviceError:
        return []
    return list(dict.fromkeys([DEFAULT, *(device.name for device in devices)])) if devices else []


def matching(devices: list[Device], part_of_name: str) -> list[Device]:
    wanted = part_of_name.strip().casefold()
    partly = [device for device in devices if wanted in device.name.casefold()]
    return [device for device in partly if device.name.casefold() == wanted] or partly


def find_device(kind: Kind, part_of_name: str) -> str:
    """The whole name of the one device meant. "default" always means the system's choice."""
    if part_of_name.strip().casefold() == DEFAULT:
        return DEFAULT
    try:
        devices = list_devices(kind)
    except DeviceError as error:
        raise Problem(explain(kind, error.fault)) from None
    if not devices:
        raise Problem(explain(kind, Fault.MISSING))
    names, matches = ([device.name for device in each] for each in (devices, matching(devices, part_of_name)))
    if len(set(matches)) == 1:
        return matches[0]
    choices = ", ".join(f'"{name}"' for name in matches or dict.fromkeys([*names, DEFAULT]))
    raise Problem(f'{"more than one" if matches else "no"} {kind} has "{part_of_name}" in its name. Use {choices}.')


def _server_devices(kind: Kind, portaudio_name: str) -> list[Device]:
    """On Linux, PortAudio shows PulseAudio or PipeWire as one device; the real ones are behind it."""
    things, variable = ("sources", "PULSE_SOURCE") if kind == "microphone" else ("sinks", "PULSE_SINK")
    try:
        listing = subprocess.run(
            ["pactl", "list", things],
            env={**os.environ, "LC_ALL": "C.UTF-8", "LANGUAGE": "C"},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=LISTING_SECONDS,
        ).stdout.decode(errors="replace")
    except (OSError, subprocess.TimeoutExpired):
        return []
    found = re.findall(r"^\tName: (.+)\n\tDescription: (.+)$", listing, re.MULTILINE)
    descriptions = [description for _, description in found]
    return [
        Device(
            title if descriptions.count(title) == 1 else f"{title} ({name})",
            portaudio_name,
            {variable: name, "PIPEWIRE_NODE": name},
        )
        for name, title in found
        if not name.endswith(".monitor")
    ]
