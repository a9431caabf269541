"""The sentences that the narrator says most, found by playing games with nobody listening."""

from collections import Counter
from collections.abc import Iterator

from voicegame.commands.command import Command, Verb
from voicegame.dialogue.conversation import Conversation, Start
from voicegame.dialogue.inputs import Launched, RobotsGo, Told
from voicegame.dialogue.reply import Reply
from voicegame.dialogue.respond import likeliest_input, respond
from voicegame.family.lineup import Lineup
from voicegame.narration.narrate import narrate
from voicegame.narration.performing.script import Line, pieces
from voicegame.rules.chance import Chance
from voicegame.themes.loading import default_theme

GAMES = 24
MOST_REPLIES = 400  # in one game


def common_lines(most: int) -> list[str]:
    """Those of a first start, and then the commonest first."""
    theme = default_theme()
    openings: list[str] = []
    said: Counter[str] = Counter()
    for seed in range(GAMES):
        openings += _lines(respond(Conversation(Start(theme, Chance(seed))), Launched()))
        people = 1 + seed // 2 % 4
        start = Start(theme, Chance(seed), Lineup(people) if seed % 2 else None)
        said.update(line for reply in _game(start, people) for line in _lines(reply))
    return list(dict.fromkeys([*openings, *(line for line, _ in said.most_common())]))[:most]


def _game(start: Start, people: int) -> Iterator[Reply]:
    """Its players take the narrator's advice."""
    reply = respond(Conversation(start), Launched())
    began = False
    for _ in range(MOST_REPLIES):
        yield reply
        now = reply.conversation
        if began and not now.playing:
            return
        began = bool(now.playing)
        move = RobotsGo() if now.robot_moves_next else likeliest_input(now)
        reply = respond(now, move or Told(Command(Verb.NUMBER, number=people)))


def _lines(reply: Reply) -> list[str]:
    return [piece.words for piece in pieces(narrate(reply.statements)) if isinstance(piece, Line)]
