"""What the listener reports. Each utterance is a Began, any number of Leanings, and one Settled.

One of the Leanings may be followed by a Firm, and that by a WentOn.
"""

from dataclasses import dataclass

from voicegame.commands.attention import Verdict
from voicegame.commands.command import Command
from voicegame.commands.manner import Manner

NOTHING_HEARD = Manner(spoken=True, confidence=0.0, meant=0.0)


@dataclass(frozen=True)
class Began:
    """Somebody has started to speak."""


@dataclass(frozen=True)
class Leaning:
    """The speaker has stopped, and so far it sounds like this command. It may still grow or be taken back."""

    command: Command
    manner: Manner


@dataclass(frozen=True)
class Firm:
    """The leaning is sure enough to be said back, while the listener waits in case there is more."""

    command: Command
    manner: Manner


@dataclass(frozen=True)
class WentOn:
    """What was firm no longer is, mostly because the speaker has started again."""


@dataclass(frozen=True)
class Settled:
    verdict: Verdict  # the policy's, as far as it can tell without the table. The dialogue asks it again
    text: str
    command: Command | None = None  # the likeliest, if it is likely enough to be asked about
    manner: Manner = NOTHING_HEARD


Outcome = Began | Leaning | Firm | WentOn | Settled
