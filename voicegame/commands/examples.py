"""Examples of how one player says their commands, and what an utterance recalls of them."""

from collections import Counter
from dataclasses import dataclass, field

from voicegame.commands.command import Command
from voicegame.commands.notation import plain_form
from voicegame.themes.theme import Theme

MOST_EXAMPLES, MOST_OF_ONE = 48, 3


@dataclass(frozen=True)
class Example:
    words: str  # see `words_taught`. A hero goes by name, so it means nothing in a theme without them
    imprint: bytes = field(repr=False)  # numbers that the recognizer made of the sound
    sure: bool = True  # or else it was only followed by that command


@dataclass(frozen=True)
class Recall:
    imprint: bytes = field(repr=False)
    like: Example | None = None  # the one that spoke most for the likeliest command
    again: bool = False  # it sounds like the words just before, which were not obeyed
    unaided: Command | None = None  # what would have been obeyed with no examples


def words_taught(command: Command, theme: Theme) -> str:
    """The plain form, in which a name that was said alone stands alone."""
    words = plain_form(command, theme)
    return words.partition(" ")[2] if command.bare else words


def with_example(examples: tuple[Example, ...], new: Example) -> tuple[Example, ...]:
    """The oldest make room, so the examples follow a child whose speech changes."""
    kept = [*(each for each in examples if each.imprint != new.imprint), new]
    counts = Counter(each.words for each in kept)
    if (most := max(counts.values())) > MOST_OF_ONE or len(kept) > MOST_EXAMPLES:
        kept.remove(next(each for each in kept if counts[each.words] == most))
    return tuple(kept)
