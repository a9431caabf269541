"""The settings file, which the game and a parent both write."""

import os
from collections.abc import Callable
from dataclasses import dataclass, field

from voicegame.family.settings import Settings
from voicegame.problem import Problem
from voicegame.rules.game import MAX_PLAYERS
from voicegame.storage.atomic import set_aside, write_atomically
from voicegame.storage.folders import home_folder
from voicegame.storage.settings_format import (
    BEST_SOLO,
    KINDS,
    VERSION,
    Values,
    settings_from,
    solo_bests,
    values_of,
    written,
)
from voicegame.textfile import WESTERN, Line, excerpt, is_newer, items, known_key, lines_of, read_lines

HEADING = f"# The settings of voicegame. Edit them freely; the game keeps your comments.\nversion: {VERSION}\n"
MOST_NOTICES = 5  # a wrong file would otherwise fill the screen


@dataclass
class _Reading:
    lines: list[Line]
    newer: bool = False
    values: Values = field(default_factory=dict)
    counted: dict[str, Line] = field(default_factory=dict)  # the line that each value came from
    keys: dict[int, str] = field(default_factory=dict)  # by line number, for good lines and bad
    faults: list[tuple[Line, str]] = field(default_factory=list)


class SettingsFile:
    def __init__(self, notice: Callable[[str], None] = print) -> None:
        self.path = home_folder() / "settings.txt"
        self.solo_bests: tuple[tuple[str, int], ...] = ()  # those that the first release left in it
        self._notice = notice
        self._known: Values | None = None  # as last loaded or saved

    def load(self) -> Settings:
        """Never fails and never writes: whatever is wrong gets a notice, and the usual value."""
        settings = Settings()
        try:
            reading = self._read()
        except Problem as problem:
            self._notice(f"{problem} The usual settings are used for now.")
        else:
            self._report(reading)
            if not reading.newer:
                settings, self.solo_bests = settings_from(reading.values), reading.values.get(BEST_SOLO, ())
        self._known = values_of(settings)
        return settings

    def save(self, settings: Settings, drop_solo_bests: bool = False) -> None:
        """Changes only the lines of what has changed, so an edit made during the game survives. Raises OSError."""
        try:
            reading = self._read()
        except Problem:
            self._notice(f"The settings file that could not be read is kept as {set_aside(self.path, 'unreadable')}.")
            reading = self._read()
        if reading.newer:
            return
        values = values_of(settings)
        known = self._known or values_of(settings_from(reading.values))
        # Lines whose letters were guessed go back as the very bytes that they came as.
        encoding = WESTERN if any(line.guessed for line in reading.lines) else "utf-8"
        moved = reading.counted.get(BEST_SOLO) if drop_solo_bests else None
        rows = _edited(reading, values, {key for key in values if values[key] != known[key]}, encoding)
        if moved:
            rows.remove(moved.text)
        if rows != [line.text for line in reading.lines]:
            write_atomically(self.path, "\n".join(rows) + "\n", encoding)
        self._known, self.solo_bests = values, () if drop_solo_bests else self.solo_bests

    def _read(self) -> _Reading:
        there = os.path.exists(self.path)  # noqa: PTH110 (Path's raises in a folder that can't be entered)
        reading = _Reading((read_lines(self.path) if there else []) or lines_of(HEADING))
        for line in reading.lines:
            try:
                if not line.blank:
                    _take(reading, line)
            except Problem as problem:
                reading.faults.append((line, f"{problem} This line is skipped for now."))
        if reading.values.get("robot") and reading.values.get("people") == MAX_PLAYERS:
            reading.faults.append((reading.counted["robot"], "four people leave no seat for the robot. Write no."))
        return reading

    def _report(self, reading: _Reading) -> None:
        if reading.newer:
            self._notice(
                f"{self.path} is from a newer release, and is left as it is. The usual settings are used, "
                "and changes are not remembered. Update the game, or remove that file."
            )
            return
        for line, fault in reading.faults[:MOST_NOTICES]:
            self._notice(str(line.fault(self.path, fault)))
        if len(reading.faults) > MOST_NOTICES:
            self._notice(f"{self.path} has {len(reading.faults)} such lines in all. Mend them, or remove the file.")


def _take(reading: _Reading, line: Line) -> None:
    if line.key is None:
        raise Problem(f'{excerpt(line.value)} has no colon. Write it like "speed: 3", or put # before it.')
    key = reading.keys[line.number] = known_key(line.key, ["version", *KINDS, BEST_SOLO])
    if key == "version":
        reading.newer |= is_newer(line.value, VERSION)
    elif line.value:
        line.check_letters()
        value = solo_bests(line.value) if key == BEST_SOLO else KINDS[key].read(line.value)
        if line.guessed and not "".join(items(line.value)).isascii():
            guess = f"the file is not in UTF-8, so this was read as Windows-1252: {excerpt(line.value)}."
            reading.faults.append((line, f"{guess} If that is wrong, save the file as UTF-8."))
        if reading.values.get(key, value) != value:
            fault = f'"{key}" is set again on line {line.number}, which is the one that counts. Remove one of the two.'
            reading.faults.append((reading.counted[key], fault))
        reading.values[key], reading.counted[key] = value, line


def _edited(reading: _Reading, values: Values, changed: set[str], encoding: str) -> list[str]:
    rows = {line.number: line.text for line in reading.lines}
    added = [] if "version" in reading.keys.values() else [f"version: {VERSION}"]
    for key, kind in KINDS.items():
        lines = [line for line in reading.lines if reading.keys.get(line.number) == key]
        if lines and key not in changed:
            continue
        place = reading.counted.get(key) or next((line for line in lines if not line.value), None)
        rows |= {line.number: f"# {line.text}" for line in lines}  # a bad or overruled line stays, as a comment
        if place:
            rows[place.number] = written(key, values[key], place.comment, encoding)
        else:
            added.append(written(key, values[key], kind.note and f"  # {kind.note}", encoding))
    return [*rows.values(), *added]
