"""The settings and house rules that the page shows, each with the words that explain it."""

from dataclasses import dataclass, replace
from typing import Any, Literal

from voicegame.family.settings import SPEEDS, VOLUMES, Settings
from voicegame.views.parents.forms import Form


@dataclass(frozen=True)
class Control:
    field: str  # of Settings
    section: Literal["rules", "settings"]
    label: str
    note: str
    levels: range | None = None  # None for a switch


CONTROLS = (
    Control("equal_turns", "rules", "Equal turns", "The last round is played out, so that starting is no advantage."),
    Control("starter_rotates", "rules", "Take turns to start", "Each game is begun by the next player."),
    Control("short_game", "rules", "Short game", "Everybody has only three tokens. Good for bedtime."),
    Control("speed", "settings", "Speed of the voice", "From slow to fast.", SPEEDS),
    Control("voice_volume", "settings", "Volume of the voice", "From soft to loud.", VOLUMES),
    Control("effects_volume", "settings", "Volume of the sounds", "The rattle, the hops and the fanfare.", VOLUMES),
    Control("less_talking", "settings", "Less talking", "Only the news and the choice. Each player can differ."),
    Control(
        "counting_together", "rules", "Counting together", "The game leaves the last space for the child to count."
    ),
    Control("real_dice", "settings", "Our own dice", "You throw real dice, and tell the game what came up."),
    Control("clever_robot", "settings", "Clever robot", "The robot plays its best. Otherwise it plays gently."),
    Control("screen_reader", "settings", "Screen reader", "The narrator is silent, and your screen reader talks."),
)


def described_controls(settings: Settings) -> list[dict[str, Any]]:
    return [
        {**vars(control), "levels": control.levels and list(control.levels), "value": getattr(settings, control.field)}
        for control in CONTROLS
    ]


def with_control_set(settings: Settings, form: Form) -> Settings:
    controls = {control.field: control for control in CONTROLS}
    control = controls[form.choice("field", controls)]
    change: dict[str, Any] = {control.field: form.choice("value", control.levels or (False, True))}
    return replace(settings, **change)
