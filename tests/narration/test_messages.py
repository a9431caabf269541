"""The message files and the code that uses them fit each other."""

import ast
import importlib
import pkgutil
import re
from enum import Enum
from pathlib import Path
from string import Formatter

import pytest

import voicegame
from tests.dialogue.family import Family, invited
from voicegame.commands.moment import Expect
from voicegame.commands.parser import Parser
from voicegame.dialogue import facts
from voicegame.dialogue.facts.fact import Fact, Statement
from voicegame.dialogue.facts.hints import Because, Why
from voicegame.dialogue.facts.rolls import Tally
from voicegame.language.messages import FRESH_GAMES, Occasion, message, tables
from voicegame.narration.narrate import narrate
from voicegame.narration.telling import key_of, tell
from voicegame.rules.house_rules import RULES
from voicegame.themes.loading import default_theme

for _module in pkgutil.walk_packages(facts.__path__, f"{facts.__name__}."):
    importlib.import_module(_module.name)

WORDINGS = {
    f"{table}.{name}": [found] if isinstance(found, str) else found
    for table, sentences in tables().items()
    for name, found in sentences.items()
}
SOURCE = [
    node
    for path in Path(voicegame.__file__).parent.rglob("*.py")
    if re.search(r"narration|language\.messages", text := path.read_text("utf-8"))
    for node in ast.walk(ast.parse(text))
]
STRINGS = {node.value for node in SOURCE if isinstance(node, ast.Constant) and isinstance(node.value, str)}


def descendants(kind):
    return [each for child in kind.__subclasses__() for each in (child, *descendants(child))]


def ours(kind):
    return [each for each in descendants(kind) if each.__module__.startswith("voicegame.")]


def fields(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name} - {"wild", "wilds", "villain"}


def test_every_fact_has_lines():
    assert [kind for kind in ours(Fact) if kind not in tell.registry] == []


def test_every_remark_and_reason_has_words():
    now = Family(2).conversation
    remarks = [member for kind in ours(Fact) if issubclass(kind, Enum) for member in kind]
    for fact in (*remarks, *(Because(why, Tally(0, 2, 2), rival=1) for why in Why)):
        for brief in (False, True):
            assert narrate([Statement(fact, now.theme, now.match, now.settings, brief)]) or brief, fact


def test_no_key_is_missing():
    keys = {text for text in STRINGS if re.fullmatch(rf"({'|'.join(tables())})\.[a-z0-9-]*[a-z0-9]", text)}
    calls = [node for node in SOURCE if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "part"]
    keys |= {f"part.{call.args[0].value}" for call in calls if isinstance(call.args[0], ast.Constant)}
    assert keys - set(WORDINGS) == set()


def test_no_key_is_unused():
    """A key is written out in the source, or put together there from its strings and the names of enum members."""
    members = [member for kind in ours(Enum) for member in kind]
    pieces = STRINGS | set(map(key_of, members)) | {str(member.value) for member in members}
    pieces |= {hero.picture for hero in default_theme().heroes}
    pieces |= {rule.replace("_", "-") for rule in RULES}
    piece = f"({'|'.join(text for text in pieces if re.fullmatch('[a-z0-9-]*', text))})"
    shapes = [
        [re.escape(each.value) if isinstance(each, ast.Constant) else "" for each in node.values]
        for node in SOURCE
        if isinstance(node, ast.JoinedStr)
    ]
    key_shapes = {tuple(shape) for shape in shapes if any(shape) and re.fullmatch(r"[a-z0-9\\.-]*", "".join(shape))}
    endings = [shape for shape in key_shapes if "." not in "".join(shape) and len(shape) == 2]
    name = "|".join([piece, *("".join(each or piece for each in shape) for shape in endings)])
    made = ["".join(each or f"(?:{name})" for each in shape) for shape in key_shapes if "." in "".join(shape)]
    made_up = re.compile("|".join([*made, rf"part\.{piece}"]))
    plain = {key.removesuffix("-brief").removesuffix("-you") for key in WORDINGS}
    assert sorted(key for key in plain if key not in STRINGS and not made_up.fullmatch(key)) == []
    assert plain <= set(WORDINGS)


def test_the_wordings_of_one_message_tell_the_same():
    for key, wordings in WORDINGS.items():
        assert len(set(wordings)) == len(wordings), key
        assert len({frozenset(fields(wording)) for wording in wordings}) == 1, key


@pytest.mark.parametrize("key", [key for key, wordings in WORDINGS.items() if invited(" ".join(wordings))])
def test_words_in_quotes_are_understood(key):
    for words in invited(" ".join(WORDINGS[key])):
        assert "{" in words or any(parser.parse(words, expect) for parser in PARSERS for expect in Expect), words


PARSERS = [Parser(default_theme()), Parser(default_theme(), real_dice=True)]


def test_wordings_that_are_dealt_out_are_not_heard_again_for_five_games():
    for key, wordings in WORDINGS.items():
        if len(wordings) % FRESH_GAMES == 0:
            values = dict.fromkeys({*fields(wordings[0]), "wild", "wilds", "villain"}, "x")
            hands = [{message(key, values, occasion=Occasion(game, turn)) for turn in range(6)} for game in range(5)]
            assert sum(map(len, hands)) == len(set().union(*hands)) == len(wordings), key
