"""The narrator of a game without sound, which also lays down what any narrator can be asked."""

from collections.abc import Mapping, Sequence

from voicegame.family.settings import Settings
from voicegame.narration.cues import Count, Cue, Say, Step
from voicegame.narration.performing.audience import Audience
from voicegame.narration.performing.names import AS_WRITTEN, SpokenNames


class Narrator:
    def __init__(self, audience: Sequence[Audience]) -> None:
        self._audience = audience
        self._names = AS_WRITTEN

    @property
    def speaks(self) -> bool:
        return False

    @property
    def busy(self) -> bool:
        """While true, there is more to perform."""
        return False

    @property
    def before_news(self) -> bool:
        """While true, the players can't have heard what came of the last move."""
        return False

    def set_up(self, settings: Settings) -> None:
        """Take up the speed, the volumes, and who does the talking."""

    def set_names(self, spellings: Mapping[str, str]) -> None:
        """How the voice should spell the names of the players and the heroes."""
        self._names = SpokenNames(spellings)

    def tell(self, cues: Sequence[Cue]) -> None:
        """Start on these, in place of whatever was being told."""
        for cue in cues:
            self._show(cue)

    def prepare(self, cues: Sequence[Cue]) -> None:
        """These are likely to come next."""

    def anticipate(self, cues: Sequence[Cue]) -> None:
        """These will come unless the speaker goes on: make the first sound now."""

    def say_back(self, cues: Sequence[Cue]) -> None:
        """These are all but sure to come: start on the words that only say back what was understood."""

    def withdraw(self) -> None:
        """The speaker has gone on, so stop saying back."""

    def interject(self, text: str) -> None:
        """Speak this as soon as the present sentence ends, without showing it."""

    def say_again(self, texts: Sequence[str]) -> None:
        """Speak these at once, without showing them, for a player who is stepping through what was said."""

    def give_way(self) -> None:
        """Somebody has started to speak."""

    def go_on(self) -> None:
        """They have finished."""

    def skip(self) -> None:
        """Stop, and show what was still to be said, for a player who is reading ahead of the voice."""

    def hush(self) -> None:
        """Show the rest of the script without a sound."""

    def _show(self, cue: Cue) -> None:
        for view in self._audience:
            if isinstance(cue, Say | Count):
                view.said(cue.text)
            for step in [beat.step for beat in cue.beats] if isinstance(cue, Count) else [cue]:
                if isinstance(step, Step):
                    view.step(step)
