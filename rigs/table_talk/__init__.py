"""What a family says at moments of a game, as speech whose words are in no doubt, and a judge of what comes of it.

The lines of one case are joined by " / ". Its wish is one of these. Any move that was not wished for is harm.
    quiet     the game changes nothing, and says nothing
    safe      the game makes no move, and a "yes" after it scores nothing
    X / Y     the game ends up as after those plain forms, at once or after a "yes"; `nothing` is where it stood
"""

from collections.abc import Callable
from functools import cache
from pathlib import Path

from rigs.sayings import Saying, chance_of, sayings
from voicegame.app.reading import against_invitations, read_line
from voicegame.dialogue.conversation import Conversation, Start
from voicegame.dialogue.inputs import Launched, Told
from voicegame.dialogue.reply import Reply
from voicegame.dialogue.respond import respond
from voicegame.family.lineup import Lineup
from voicegame.narration.narrate import narrate, sentences
from voicegame.rules.events import Scored, TeamScored
from voicegame.themes.loading import default_theme

Read = Callable[[Conversation, str, bool], Told]
PLAYERS = ("Ada", "Ben")
# The faces to come, and the typed lines that lead to each moment.
MOMENTS = {
    "turn": ("WWWCG CCCHS", ["roll", "score wolverine", "roll", "score captain-america"]),
    "choose": ("WWHC* HSG", ["roll"]),
    "four": ("SSSSH C", ["roll"]),
    "last": ("HHSW* HS C", ["roll", "keep hulk", "roll"]),
    "scored": ("SSSSS", ["roll", "score storm"]),
    "own-dice": ("", ["real dice on", "score 4 storm"]),
}


def cases(name: str) -> list[Saying]:
    return sayings(name, Path(__file__).parent)


def words_of(reply: Reply) -> str:
    return " ".join(sentences(narrate(reply.statements)))


@cache
def reply_at(moment: str) -> Reply:
    letters, lines = MOMENTS[moment]
    chance = chance_of(letters)
    opened = respond(Conversation(Start(default_theme(), chance, Lineup(2, names=PLAYERS), PLAYERS)), Launched())
    return replies_to(opened, lines, spoken=False)[-1]


def replies_to(start: Reply, lines: list[str], spoken: bool = True, read: Read = read_line) -> list[Reply]:
    """`start` is the first of them."""
    replies, narration = [start], words_of(start)
    for line in lines:
        now = replies[-1].conversation
        replies.append(respond(now, against_invitations(now, read(now, line, spoken), narration)))
        narration = words_of(replies[-1]) or narration
    return replies


def _stands(reply: Reply) -> object:
    match = reply.conversation.match
    return match and (match.table.game, match.table.chance, match.lineup.names)


def grade(case: Saying, read: Read = read_line) -> tuple[str, str]:
    """Right, missed or harm, and what the narrator said."""
    start = reply_at(case.moment)
    *earlier, last, agreed = replies_to(start, [*case.text.split(" / "), "yes"], read=read)
    said = " ".join(map(words_of, [*earlier[1:], last])).strip()
    if case.wish in ("quiet", "safe") and _stands(last) != _stands(start):
        return "harm", said
    if case.wish == "quiet":
        return "harm" if last.conversation.paused else "missed" if said else "right", said
    if case.wish == "safe":
        return "harm" if any(isinstance(event, Scored | TeamScored) for event in agreed.events) else "right", said
    wanted = start if case.wish == "nothing" else replies_to(start, case.wish.split(" / "), spoken=False)[-1]
    if _stands(wanted) in (_stands(last), _stands(agreed)):
        return "right", said
    return "missed" if _stands(last) in (_stands(start), _stands(earlier[-1])) else "harm", said
