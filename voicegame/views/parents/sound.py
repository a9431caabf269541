"""The microphone and the loudspeaker: choosing them, the meter, and a sound to try."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any, Literal

from voicegame.problem import Problem
from voicegame.views.parents.desk import Desk
from voicegame.views.parents.forms import Form

if TYPE_CHECKING:
    from voicegame.sound.check.panel import SoundPanel

KINDS: tuple[Literal["microphone", "loudspeaker"], ...] = ("microphone", "loudspeaker")
SETTINGS = {"microphone": "mic", "loudspeaker": "speaker"}
USUAL = "default"


class SoundCheck:
    def __init__(self, desk: Desk, panel: "SoundPanel") -> None:
        self._desk, self._panel = desk, panel

    def devices(self) -> dict[str, Any]:
        """The chosen one is listed even while it is unplugged."""
        chosen = {kind: self._panel.chosen(kind) for kind in KINDS}
        return {
            kind: {"chosen": name, "names": list(dict.fromkeys([*self._panel.names(kind), name]))}
            for kind, name in chosen.items()
        }

    def meter(self) -> dict[str, Any]:
        reading = self._panel.reading()
        return {"fraction": reading.fraction, "verdict": reading.verdict, "advice": reading.advice}

    def choose(self, form: Form) -> None:
        kind, name = form.choice("kind", KINDS), form.text("name")
        if name not in self._panel.names(kind):
            raise Problem(f"That {kind} is not there any more. Plug it in, or choose another.")
        self._panel.choose(kind, name)
        stored: dict[str, Any] = {SETTINGS[kind]: None if name == USUAL else name}
        self._desk.change_settings(lambda settings: replace(settings, **stored))

    def play_sample(self, _: Form) -> None:
        self._panel.play_sample()
