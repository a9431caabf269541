"""How many words a game has, how fresh a fifth game sounds, and how long a roll takes to tell."""

import argparse
import statistics
from collections.abc import Iterator, Sequence

from voicegame.dialogue.conversation import Conversation, Start
from voicegame.dialogue.facts.fact import Subject
from voicegame.dialogue.inputs import Input, Launched
from voicegame.dialogue.reply import Reply
from voicegame.dialogue.respond import likeliest_input, respond
from voicegame.family.lineup import Lineup
from voicegame.family.player import Player
from voicegame.family.roster import Roster
from voicegame.family.settings import Settings
from voicegame.language.messages import FRESH_GAMES
from voicegame.narration.cues import Cue, Sound
from voicegame.narration.narrate import narrate, sentences
from voicegame.narration.performing.script import Line, pieces
from voicegame.rules.chance import Chance
from voicegame.rules.events import Rolled
from voicegame.sound.effects import effect
from voicegame.sound.samples import PLAYING_RATE
from voicegame.synthesis.speech import NO_VOICE, Speech
from voicegame.themes.loading import default_theme

_DECLINED = frozenset((Subject.FAIR_PLAY.value, Subject.TOGETHER.value))  # so the printed rules stay


def replies(seed: int, people: int, games_before: int, less_talking: bool = False) -> Iterator[Reply]:
    """A game of players who take the narrator's advice."""
    settings = Settings(less_talking=less_talking, roster=Roster((Player("Red", games=games_before),)))
    reply = respond(Conversation(Start(default_theme(), Chance(seed), Lineup(people)), settings), Launched())
    while reply.conversation.playing and (move := likeliest_input(reply.conversation)):
        yield (reply := respond(reply.conversation, move))


def rolls_told(seed: int, less_talking: bool) -> Iterator[Sequence[Cue]]:
    """The narration of each roll after a player's first turn. The seeds go through 1 to 4 players, and all wordings."""
    for reply in replies(seed, 1 + seed % 4, seed, less_talking):
        event = reply.events[0]
        played = [table.game.player for table in reply.match.moves if not table.game.rolls]
        if isinstance(event, Rolled) and played.count(event.player) > 1:
            yield narrate(reply.statements)


def heard_before(evening: int, games: int) -> tuple[float, float]:
    """The shares of the last game's captions that were shown before, and of its sentences that are in the cache."""
    told = [
        [cue for reply in replies(evening * games + game, 2, game) for cue in narrate(reply.statements)]
        for game in range(games)
    ]
    earlier = [cue for cues in told[:-1] for cue in cues]
    captions, cached = set(sentences(earlier)), set(_spoken(earlier))
    return (
        statistics.mean(caption in captions for caption in sentences(told[-1])),
        statistics.mean(words in cached for words in _spoken(told[-1])),
    )


def words_in_a_game(evening: int, games: int) -> Iterator[int]:
    """Of one family's games, each with the stickers and records of those before."""
    now = Conversation(Start(default_theme(), Chance(evening)), Settings(lineup=Lineup(2), lessons=_DECLINED))
    happening: Input | None = Launched()
    for _ in range(games):
        words = 0
        while happening:
            reply = respond(now, happening)
            now, words = reply.conversation, words + len(" ".join(sentences(narrate(reply.statements))).split())
            happening = None if now.match and reply.game.over else likeliest_input(now)
        yield words
        happening = likeliest_input(now)


def _spoken(cues: Sequence[Cue]) -> list[str]:
    return [piece.words for piece in pieces(cues) if isinstance(piece, Line)]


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
    words = [each for evening in range(options.games) for each in words_in_a_game(evening, 10)]
    print(f"{len(words)} games of two players: a median of {statistics.median(words):.0f} words")
    for games in (FRESH_GAMES, 4 * FRESH_GAMES):
        shown, cached = map(statistics.mean, zip(*(heard_before(evening, games) for evening in range(10)), strict=True))
        print(
            f"game {games} of two players: {shown:.0%} of lines heard before, {cached:.0%} of its sounds in the cache"
        )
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
