"""How long the narrator takes from a roll to the end of its question, with the real voice and effects."""

import argparse
import statistics
from collections.abc import Iterator, Sequence

from voicegame.dialogue.conversation import Conversation, Start
from voicegame.dialogue.inputs import Launched
from voicegame.dialogue.respond import likeliest_input, respond
from voicegame.family.lineup import Lineup
from voicegame.family.settings import Settings
from voicegame.narration.cues import Cue, Sound
from voicegame.narration.narrate import narrate
from voicegame.narration.performing.script import Line, pieces
from voicegame.rules.chance import Chance
from voicegame.rules.events import Rolled
from voicegame.sound.effects import effect
from voicegame.sound.samples import PLAYING_RATE
from voicegame.synthesis.speech import NO_VOICE, Speech
from voicegame.themes.loading import default_theme


def rolls_told(seed: int, less_talking: bool) -> Iterator[Sequence[Cue]]:
    """The narration of each roll after a player's first turn, in a game of 1 to 4 who take the narrator's advice."""
    start = Start(default_theme(), Chance(seed), Lineup(1 + seed % 4))
    conversation = respond(Conversation(start, Settings(less_talking=less_talking)), Launched()).conversation
    while conversation.playing and (move := likeliest_input(conversation)):
        reply = respond(conversation, move)
        conversation, event = reply.conversation, reply.events[0]
        assert conversation.match
        played = [table.game.player for table in conversation.match.history if not table.game.rolls]
        if isinstance(event, Rolled) and played.count(event.player) > 1:
            yield narrate(reply.statements)


def seconds(cues: Sequence[Cue], speech: Speech) -> float:
    total = gap = 0.0
    for piece in pieces(cues):
        if isinstance(piece, Line):
            samples = speech.render(piece.words)
            if samples is None:
                raise SystemExit(NO_VOICE)
            total, gap = total + gap + len(samples) / PLAYING_RATE, piece.gap
        elif isinstance(piece, Sound):
            wait = len(effect(piece.name)) / PLAYING_RATE if piece.lead is None else piece.lead
            total, gap = total + wait, max(gap - wait, 0)
    return total


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=12)
    parser.add_argument("--voice", choices=("natural", "system"))
    options = parser.parse_args()
    speech = Speech(options.voice, print)
    try:
        for label, less_talking in (("usual", False), ("less talking", True)):
            times = [seconds(cues, speech) for seed in range(options.games) for cues in rolls_told(seed, less_talking)]
            median, high = statistics.median(times), statistics.quantiles(times, n=10)[-1]
            print(f"{label}: {len(times)} rolls, median {median:.1f} s, 90th percentile {high:.1f} s")
    finally:
        speech.close()


if __name__ == "__main__":
    main()
