"""The settings file, which the game and a parent both write."""

import os
import re
from collections.abc import Callable, Collection
from dataclasses import dataclass, field

from voicegame.family.settings import Settings
from voicegame.problem import Problem
from voicegame.rules.game import MAX_PLAYERS
from voicegame.storage.atomic import TooNewFile, set_aside, write_atomically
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
from voicegame.textfile import FileLine, Unreadable, excerpt, is_newer, items, known_key, lines_of, read_lines

SETTINGS = "settings.txt"
HEADING = f"# The settings of voicegame. Edit them freely; the game keeps your comments.\nversion: {VERSION}\n"
MOST_NOTICES = 5  # a wrong file would otherwise fill the screen


@dataclass
class _Reading:
    lines: list[FileLine]
    newer: bool = False
    values: Values = field(default_factory=dict)
    counted: dict[str, FileLine] = field(default_factory=dict)  # the line that each value came from
    keys: dict[int, str] = field(default_factory=dict)  # by line number, for good lines and bad
    faults: list[tuple[FileLine, str]] = field(default_factory=list)


class SettingsFile:
    def __init__(self, notice: Callable[[str], None] = print) -> None:
        self.path = home_folder() / SETTINGS
        self.solo_bests: tuple[tuple[str, int], ...] = ()  # those that the first release left in it
        self._notice = notice
        self._known: Values | None = None  # as last loaded or saved

    def load(self, players: Collection[str] = ()) -> Settings:
        """Never fails and never writes: whatever is wrong gets a notice, and the usual value."""
        settings = Settings()
        try:
            reading = self._read()
        except Problem as problem:
            self._notice(f"{problem} The usual settings are used for now.")
        else:
            _check_names(reading, players)
            self._report(reading)
            if not reading.newer:
                settings, self.solo_bests = settings_from(reading.values), reading.values.get(BEST_SOLO, ())
        self._known = values_of(settings)
        return settings

    def save(self, settings: Settings, drop_solo_bests: bool = False, forget: Collection[str] = ()) -> None:
        """Changes only the lines of what has changed, so an edit made during the game survives. Raises OSError."""
        try:
            reading = self._read()
        except Unreadable as problem:  # perhaps only for the moment
            raise OSError(None, f"{SETTINGS} can't be read") from problem
        except Problem:
            self._notice(f"The settings file that could not be read is kept as {set_aside(self.path, 'unreadable')}.")
            reading = self._read()
        if reading.newer:
            raise TooNewFile(self.path)
        values = values_of(settings)
        known = self._known or values_of(settings_from(reading.values))
        changed = {key for key in values if values[key] != known[key]}
        moved = reading.counted.get(BEST_SOLO) if drop_solo_bests else None
        rows = _edited(reading, values, changed | ({"names"} if forget else set()))
        if moved:
            rows.remove(moved.text)
        for name in forget:
            rows = [_without_name(line, name) for line in lines_of("\n".join(rows) + "\n")]
        if rows != [line.text for line in reading.lines]:
            write_atomically(self.path, "\n".join(rows) + "\n")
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


def _take(reading: _Reading, line: FileLine) -> None:
    if line.key is None:
        raise Problem(f'{excerpt(line.value)} has no colon. Write it like "speed: 3", or put # before it.')
    key = reading.keys[line.number] = known_key(line.key, ["version", *KINDS, BEST_SOLO])
    if key == "version":
        reading.newer |= is_newer(line.value, VERSION)
    elif line.value:
        value = solo_bests(line.value) if key == BEST_SOLO else KINDS[key].read(line.value)
        if reading.values.get(key, value) != value:
            fault = f'"{key}" is set again on line {line.number}, which is the one that counts. Remove one of the two.'
            reading.faults.append((reading.counted[key], fault))
        reading.values[key], reading.counted[key] = value, line


def _check_names(reading: _Reading, players: Collection[str]) -> None:
    """`names: "Maya, Daddy"` is two players, though one who is known to be called "Sam, Jr." is written so too."""
    names = reading.values.get("names", ())
    if len(names) == 1 and len(items(names[0])) > 1 and names[0] not in players:
        try:
            names = reading.values["names"] = KINDS["names"].read(names[0])
        except Problem as problem:
            names = reading.values["names"] = ()
            reading.faults.append((reading.counted["names"], f"{problem} This line is skipped for now."))
    if len(names) > (people := reading.values.get("people", MAX_PLAYERS)):
        fault = f'there are {len(names)} names, but "people" is {people}, which is what counts. Change one of the two.'
        reading.faults.append((reading.counted["names"], fault))


def _without_name(line: FileLine, name: str) -> str:
    """The game turns an overruled line into a comment, so a comment may still have it."""
    comment = re.sub(rf"(?i)(?<!\w){re.escape(name)}(?!\w)", "...", line.comment)
    return line.text.removesuffix(line.comment) + comment


def _edited(reading: _Reading, values: Values, changed: set[str]) -> list[str]:
    rows = {line.number: line.text for line in reading.lines}
    added = [] if "version" in reading.keys.values() else [f"version: {VERSION}"]
    for key, kind in KINDS.items():
        lines = [line for line in reading.lines if reading.keys.get(line.number) == key]
        if lines and key not in changed:
            continue
        place = reading.counted.get(key) or next((line for line in lines if not line.value), None)
        rows |= {line.number: f"# {line.text}" for line in lines}  # a bad or overruled line stays, as a comment
        if place:
            rows[place.number] = written(key, values[key], place.comment)
        else:
            added.append(written(key, values[key], kind.note and f"  # {kind.note}"))
    return [*rows.values(), *added]
