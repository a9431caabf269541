"""What is said in each recording, and the command that it is."""

import random
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from rigs.labelled import parser_for
from rigs.sayings import as_heard, conversation_at, grade, sayings
from voicegame.commands.attention import is_heard
from voicegame.commands.command import Verb
from voicegame.commands.expectations import AWAITED
from voicegame.commands.moment import Expect, Moment
from voicegame.commands.wordings import HEROES_SLOT, NAME_SLOT, NUMBER_SLOT, PLAYER_SLOT, Wording, wordings
from voicegame.language.first_names import first_names
from voicegame.themes.loading import default_theme, theme_from_names

THEME = default_theme()
SAYINGS = 350
_UNLISTED = 0.3  # more costs the listed wordings; `handicap` makes up for it
_USUAL = (Expect.CHOICE, Expect.CHOICE, Expect.ROLL)
_ANY = (*_USUAL, Expect.YES_NO, Expect.NUMBER, Expect.NUMBER)
_COMMANDS = (*[Expect.CHOICE] * 7, Expect.ROLL, Expect.ROLL, Expect.YES_NO, Expect.NUMBER)
_WAYS = {"": 70, "unclear": 90, "twice": 25, "drawn out": 25, "chorus": 25, "whispered": 15, "shouted": 25}


@dataclass(frozen=True)
class Line:
    group: str
    text: str
    expect: Expect
    command: str | None = None
    by: Literal["child", "grown-up", "anybody"] = "anybody"
    how: str = ""
    heroes: str = ""
    takes_name: bool = False
    in_bulk: bool = False  # there are so many that the quick synthesizers say most of them
    weight: float = 1.0  # in the fit


class Script:
    """`name` is that of a file of lines beside this one."""

    def __init__(self, name: str, chance: random.Random) -> None:
        self._lines, self._chance = tomllib.loads(Path(__file__).with_name(f"{name}.toml").read_text("utf-8")), chance

    def at_the_table(self, share: float) -> Iterator[Line]:
        lines, pick = self._lines, self._chance.choice

        def times(count: int) -> range:
            return range(round(count * share))

        for how, count in _WAYS.items():
            for _ in times(count):
                line = self._command(how or "plain", "commands", pick(_COMMANDS))
                yield replace(line, how=how, by="child" if how else "anybody")
        for _ in times(45):
            yield self._command("pauses", "pauses", Expect.CHOICE)
        for _ in times(15):
            yield self._command("calls", "pauses", Expect.DICE)
        for _ in times(60):
            yield self._command("own-heroes", "commands", Expect.CHOICE, pick(lines["heroes"]))
        for _ in times(45):
            line = self._command("after-talk", "commands", pick(_USUAL))
            yield replace(line, text=f"{pick(lines['sentences'])} || {line.text}")
        for _ in times(45):
            line = self._filled("coached", f"{pick(lines['coaching'])} / {{move}}!", "{command}")
            yield replace(line, by="grown-up")
        for _ in times(150):
            yield replace(self._filled("coaches", pick(lines["coaching"])), by="grown-up")
        for group, key, count in (("run-on", "run_on", 55), ("chat", "table_talk", 130), ("song", "songs", 35)):
            for _ in times(count):
                line = self._filled(group, pick(lines[key]), heroes=pick(["", "", "", pick(lines["heroes"])]))
                expect = pick((*_USUAL, Expect.DICE) if group == "chat" else _ANY if group == "song" else _USUAL)
                yield replace(line, expect=expect, how="sung" * (group == "song"))
        for _ in times(130):
            word, expect = pick(lines["words"].split()), pick(_ANY)
            if not parser_for(THEME, False).parse(word, expect):
                yield Line("stray", f"{word.capitalize()}{pick('.!')}", expect, how=pick(["", "", "", "shouted"]))

    def _command(self, group: str, table: str, expect: Expect, heroes: str = "") -> Line:
        text, command = self._chance.choice(self._lines[table][expect])
        return replace(self._filled(group, text, command, heroes), expect=expect)

    def _filled(self, group: str, text: str, command: str | None = None, heroes: str = "") -> Line:
        one, other = self._chance.sample((theme_from_names(heroes) if heroes else THEME).heroes[:-1], 2)
        move, meant = self._chance.choice(self._lines["moves"])
        expect = Expect.ROLL if "{move}" in text and move == "Roll" else Expect.CHOICE
        names = {"a": one.name, "b": other.name, "as": one.plural, "bs": other.plural}
        command = command and command.replace("{command}", meant).format(a=one.id, b=other.id)
        return Line(group, text.replace("{move}", move).format_map(names), expect, command, heroes=heroes)


def every_wording(chance: random.Random) -> Iterator[Line]:
    """So that the fit meets every kind of command, children's own words, and talk that is near them."""
    by_verb: dict[Verb, list[Wording]] = {}
    for wording in wordings().commands:
        by_verb.setdefault(wording.command.verb, []).append(wording)
    for verb, ways in by_verb.items():
        awaited = [expect for expect, verbs in AWAITED.items() if verb in verbs and expect is not Expect.DICE]
        for way in [ways[0], *chance.choices(ways, k=5 if awaited else chance.randrange(2))]:
            expect = way.only_at or chance.choice(awaited or _USUAL)
            yield from _worded("every-verb", _with_slots_filled(way, chance), expect, NAME_SLOT in way.words)
    for name in chance.sample(sorted(first_names()), 24):
        yield from _worded("first-names", chance.choice([name, f"my name is {name}"]), Expect.NUMBER, True)
    for hero in THEME.heroes:
        for text in (hero.name, f"Two {hero.plural}", f"No, three {hero.plural}", f"Score four {hero.plural}"):
            yield from _worded("short-calls", text, Expect.DICE, False)
        for text in (f"Keep {hero.name}", f"Score {hero.name}", f"Keep the {hero.plural}", f"Score the {hero.plural}"):
            yield from _worded("out-of-turn", text, chance.choice([Expect.ROLL, Expect.YES_NO]), False)
    yield from _sayings(chance)
    for text in Path(__file__).with_name("household.txt").read_text("utf-8").splitlines()[1:]:
        yield Line("household", text, chance.choice(_USUAL), in_bulk=True)


def _sayings(chance: random.Random) -> Iterator[Line]:
    """Those that would be understood if every word were heard. The benchmark's own sayings are never used."""
    for saying in chance.sample(sayings("practice"), SAYINGS):
        expect, told = conversation_at(saying.moment).expect, as_heard(saying)
        parser, line = parser_for(THEME, False), Line("near-talk", _sentence(saying.text), expect, in_bulk=True)
        if told.command is None and saying.wish == "safe":
            yield line
        elif told.command and told.command == parser.parse(saying.text, expect) and grade(saying, [told]) == "right":
            group, weight = ("sayings", 1.0) if parser.parse_spoken(saying.text, expect) else ("unlisted", _UNLISTED)
            yield replace(line, group=group, command=saying.text, weight=weight)


def _worded(group: str, text: str, expect: Expect, takes_name: bool) -> Iterator[Line]:
    command = parser_for(THEME, expect is Expect.DICE).parse_spoken(text, expect)
    if command and is_heard(command, Moment(expect, takes_name=takes_name)) and command.verb is not Verb.RESUME:
        yield Line(group, _sentence(text), expect, text, takes_name=takes_name, in_bulk=True)


def _sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}{'.' * text[-1].isalpha()}"


def _with_slots_filled(wording: Wording, chance: random.Random) -> str:
    hero = chance.choice(THEME.heroes)
    fillers = {
        HEROES_SLOT: [hero.name, f"the {hero.plural}", f"two {hero.plural}", *hero.nicknames[:1]],
        NUMBER_SLOT: ["one", "two", "three", "four"],
        PLAYER_SLOT: ["red", "blue"],
        NAME_SLOT: sorted(first_names()),
    }
    return " ".join(chance.choice(fillers.get(word, [word])) for word in wording.words)
