"""The settings and house rules that the page shows, each with the words that explain it."""

from dataclasses import dataclass, replace
from typing import Any, Literal

from voicegame.family.settings import SPEEDS, VOLUMES, Settings
from voicegame.language.messages import message
from voicegame.rules.house_rules import RULES, HouseRules
from voicegame.views.parents.forms import Form


@dataclass(frozen=True)
class Control:
    field: str  # of Settings, or of its HouseRules
    section: Literal["rules", "settings"]
    label: str
    note: str
    levels: range | None = None  # None for a switch


def _words(rule: str, which: str) -> str:
    return message(f"rule.{rule.replace('_', '-')}-{which}", {})


CONTROLS = (
    *(Control(rule, "rules", _words(rule, "label"), _words(rule, "note")) for rule in RULES),
    Control("speed", "settings", "Speed of the voice", "From slow to fast.", SPEEDS),
    Control("voice_volume", "settings", "Volume of the voice", "From soft to loud.", VOLUMES),
    Control("effects_volume", "settings", "Volume of the sounds", "The rattle, the hops and the fanfare.", VOLUMES),
    Control("less_talking", "settings", "Less talking", "Only the news and the choice. Each player can differ."),
    Control("clever_robot", "settings", "Clever robot", "The robot plays its best. Otherwise it plays gently."),
    Control("screen_reader", "settings", "Screen reader", "The narrator is silent, and your screen reader talks."),
)


def described_controls(settings: Settings, this_game: HouseRules | None, new_games: HouseRules) -> list[dict[str, Any]]:
    """Where the game on the board and new games differ, the note says so."""

    def described(control: Control) -> dict[str, Any]:
        name, note = control.field, control.note
        value = settings.rules[name] if name in RULES else getattr(settings, name)
        if name in RULES and this_game and this_game[name] != new_games[name]:
            key = "rule.only-this-game" if value == this_game[name] else "rule.not-this-game"
            note += " " + message(key, {"setting": "off" if value else "on"})
        return {**vars(control), "note": note, "levels": control.levels and list(control.levels), "value": value}

    return list(map(described, CONTROLS))


def with_control_set(settings: Settings, form: Form) -> Settings:
    controls = {control.field: control for control in CONTROLS}
    control = controls[form.choice("field", controls)]
    if control.field in RULES:
        return replace(settings, rules=settings.rules | {control.field: form.choice("value", (False, True))})
    change: dict[str, Any] = {control.field: form.choice("value", control.levels or (False, True))}
    return replace(settings, **change)
