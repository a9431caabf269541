"""What small children say at ten moments of a game, and a judge of what comes of it.

A saying's wish is one of these. Any move that was not wished for is harm.
    do X      the game does what the plain form X does, at once or after a "yes"
    ask X     the same, but only after the "yes"
    answer    no move, and the game shows that it understood
    safe      no move
"""

import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from voicegame.commands.command import Command, Verb
from voicegame.commands.manner import Manner
from voicegame.commands.parser import Parser
from voicegame.dialogue.conversation import Conversation, Start
from voicegame.dialogue.inputs import Launched, Told
from voicegame.dialogue.reply import Reply
from voicegame.dialogue.respond import respond
from voicegame.family.lineup import Lineup
from voicegame.rules.chance import Chance
from voicegame.themes.loading import default_theme

THEME, PLAYERS = default_theme(), ("Ada", "Ben")
PARSER = Parser(THEME, PLAYERS)
SPOKEN = Manner(spoken=True)
_LETTERS = "HSWCG*"  # the faces, with the wild last
_HEROES = ("hulk", "storm", "wolverine", "captain-america", "spider-girl")
_WHOLE_GAME = [line for hero in _HEROES for line in ("roll", f"score {hero}") * 2][:-2]
# The faces to come, and the typed lines that lead to each moment.
MOMENTS = {
    "start": ("", []),
    "choose": ("WWHC*", ["roll"]),
    "pair": ("CCHSW", ["roll"]),
    "four": ("HHSW* HS", ["roll", "keep hulk"]),
    "last": ("HHSW* HS C", ["roll", "keep hulk", "roll"]),
    "team": ("GCWSH", ["roll"]),
    "five": ("SSSSS", ["roll"]),
    "wilds": ("*****", ["roll"]),
    "scored": ("SSSSS", ["roll", "score storm"]),
    "end": ("".join(letter * 10 for letter in _LETTERS[:5]), _WHOLE_GAME),
}


@dataclass(frozen=True)
class Saying:
    moment: str
    wish: str
    text: str


def chance_of(letters: str) -> Chance:
    return Chance(1, tuple(map(_LETTERS.index, letters.replace(" ", ""))))


def sayings(name: str, folder: Path = Path(__file__).parent) -> list[Saying]:
    tables = tomllib.loads((folder / f"{name}.toml").read_text("utf-8"))
    return [Saying(at, wish, text) for at, table in tables.items() for wish, texts in table.items() for text in texts]


@cache
def conversation_at(moment: str) -> Conversation:
    letters, lines = MOMENTS[moment]
    now = respond(
        Conversation(Start(THEME, chance_of(letters), Lineup(2, names=PLAYERS), PLAYERS)), Launched()
    ).conversation
    for line in lines:
        now = _typed(now, line).conversation
    return now


def as_heard(saying: Saying) -> Told:
    """As if every word had been heard clearly."""
    manner = Manner(spoken=True, words=saying.text)
    return Told(PARSER.parse_clear_speech(saying.text, conversation_at(saying.moment).expect), manner)


def grade(saying: Saying, heard: Sequence[Told]) -> str:
    """Right, missed or harm. A listener may make several things of one saying, or none."""
    before = now = conversation_at(saying.moment)
    moves, understood = [], []
    for told in heard:
        reply = respond(now, told)
        now, moves, understood = reply.conversation, moves + reply.events, [*understood, reply.heard]
    kind, _, plain = saying.wish.partition(" ")
    wanted = _typed(before, plain) if plain else None
    if moves:
        return "right" if kind == "do" and moves == wanted.events else "harm"
    if wanted and wanted.events:
        right = now.state != before.state and respond(now, Told(Command(Verb.YES), SPOKEN)).events == wanted.events
    else:
        right = wanted.heard in understood if wanted else kind == "safe" or any(understood)
    return "right" if right else "missed"


def _typed(now: Conversation, line: str) -> Reply:
    return respond(now, Told(PARSER.parse(line, now.expect)))
