"""The evidence that comes with words: how sure the listener is of them, whose voice it was, and what went before."""

from dataclasses import dataclass

from voicegame.commands.command import Command
from voicegame.commands.examples import Recall
from voicegame.language.listening_for import OPEN_ENDS, REPORTING
from voicegame.language.words import words_of

_CUT_SHORT = 0.25  # seconds: another voice that follows so soon has broken in
_PERHAPS = 0.5


@dataclass(frozen=True)
class Voice:
    grown_up: float = 0.5  # the chance that it is a grown-up's
    childs_turn: bool = False  # a child's voice has made the moves of whoever is to play
    seconds: float = 0.0  # from its first word to its last
    damaged: bool = False  # the microphone cut or distorted it
    distant: bool = False  # there is talk about, and it is much fainter than the last player
    amid_talk: bool = False  # it came over other talk, or just after it
    blends_in: bool = False  # it is one more voice in talk that has hardly stopped, and no nearer than the rest


@dataclass(frozen=True)
class Earlier:
    """What was said just before, whether or not it was for the game."""

    words: str  # "" if it was plainly somebody else's
    gap: float  # in seconds, from its last word to the first of these
    same_voice: float  # a chance
    obeyed: Command | None = None

    @property
    def left_open(self) -> bool:
        """No sentence ends so, and nobody answers half a sentence: what follows is the same speaker's."""
        if self.obeyed or self.words.endswith("?") or (self.gap < _CUT_SHORT and self.same_voice < _PERHAPS):
            return False
        return not (OPEN_ENDS | REPORTING).isdisjoint(words_of(self.words)[-1:])


@dataclass(frozen=True)
class Manner:
    """The default is typed or tapped. With only `spoken`, it is speech whose words are in no doubt."""

    spoken: bool = False
    confidence: float = 1.0  # in the likeliest command
    meant: float = 1.0  # the chance that it was any command at all
    words: str = ""  # all of them, as a recognizer with no grammar wrote them, or as they were typed
    voice: Voice = Voice()
    earlier: Earlier | None = None
    over_narrator: bool = False
    before_news: bool = False  # it began before anybody could hear what came of the last move
    over_screen_reader: bool = False  # its voice isn't echo-cancelled, so the words may be its own
    impaired: bool = False  # its sound had a gap, or an echo that was not cancelled, or it was heard far too late
    recall: Recall | None = None  # of words that can be learned from

    @property
    def cut_in(self) -> bool:
        return self.over_narrator or self.over_screen_reader
