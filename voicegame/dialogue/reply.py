"""The answer to one input, as it is put together: the next conversation, and the facts to tell."""

from dataclasses import dataclass, replace

from voicegame.commands.command import Command
from voicegame.dialogue import transitions
from voicegame.dialogue.conversation import Conversation, Trouble
from voicegame.dialogue.facts.fact import Fact, Lesson, Statement, Subject
from voicegame.dialogue.review import Review
from voicegame.dialogue.states import Aside, ResumeOffer, Stage, State
from voicegame.family.personal import after_lesson, has_heard, wants_less_talking
from voicegame.family.settings import Settings
from voicegame.rules.events import Event
from voicegame.rules.game import Game, Token
from voicegame.table.match import Match, Table
from voicegame.table.old_game import OldGame


@dataclass(frozen=True)
class Resumed:
    tokens: tuple[Token, ...]


class Reply:
    def __init__(self, conversation: Conversation) -> None:
        self.conversation = conversation
        self.statements: list[Statement] = []
        self.events: list[Event | Resumed] = []
        self.heard: Command | None = None  # what was obeyed, or refused
        self.review: Review | None = None
        self.ignored = False  # it was not for the game, and the narrator goes on
        self.asked = False  # the facts already end in a question
        self.begins = False  # a new game
        self.reopened: OldGame | None = None  # it is now on the table
        self.discarded: list[OldGame] = []
        self.renamed: list[tuple[str, str]] = []  # players' names, before and after; a deleted one's becomes empty
        self.erases_voice = False  # examples must go from every file
        self._mover = conversation.match.table.game.player if conversation.match else 0

    @property
    def state(self) -> State:
        return self.conversation.state

    @state.setter
    def state(self, state: State) -> None:
        self.conversation = replace(self.conversation, state=state)

    @property
    def settings(self) -> Settings:
        return self.conversation.settings

    @settings.setter
    def settings(self, settings: Settings) -> None:
        self.conversation = replace(self.conversation, settings=settings)

    @property
    def trouble(self) -> Trouble:
        return self.conversation.trouble

    @trouble.setter
    def trouble(self, trouble: Trouble) -> None:
        self.conversation = replace(self.conversation, trouble=trouble)

    @property
    def match(self) -> Match:
        assert self.conversation.match
        return self.conversation.match

    @match.setter
    def match(self, match: Match) -> None:
        self.conversation = replace(self.conversation, match=match)

    @property
    def table(self) -> Table:
        return self.match.table

    @table.setter
    def table(self, table: Table) -> None:
        self.match = replace(self.match, table=table)

    @property
    def game(self) -> Game:
        return self.table.game

    @property
    def brief(self) -> bool:
        """As the player wants it whose move is being answered."""
        if not (match := self.conversation.match):
            return self.settings.less_talking
        return wants_less_talking(self.settings, match.lineup, self.game.player if self.begins else self._mover)

    def enter(self, stage: Stage) -> None:
        """A new stage, or a move in this one, ends every aside: a question is dropped, and a pause is over."""
        self.state = State(stage)

    def show(self, match: Match) -> None:
        """In place of the game in play, or of the one on offer."""
        if isinstance(offer := self.state.stage, ResumeOffer):
            self.state = replace(self.state, stage=replace(offer, saved=match))
        else:
            self.match = match

    def interrupt(self, aside: Aside) -> None:
        self.state = transitions.interrupt(self.state, aside)

    def close(self, kind: type[Aside]) -> None:
        self.state = transitions.close(self.state, kind)

    def tell(self, *facts: Fact) -> None:
        now = self.conversation
        self.statements += [Statement(fact, now.theme, now.match, self.settings, self.brief) for fact in facts]

    def learns(self, subject: Subject) -> bool:
        """Whether to explain a rule now: these players have never been told it."""
        if self.conversation.start.lineup or self.brief or has_heard(self.settings, self.match.lineup, subject):
            return False
        self.settings = after_lesson(self.settings, self.match.lineup, subject.value)
        return True

    def teach(self, subject: Subject) -> bool:
        if new := self.learns(subject):
            self.tell(Lesson(subject))
        return new

    def first_time(self, subject: Subject) -> bool:
        """Whether to use the long form, which is heard once a game."""
        explained = self.conversation.explained
        self.conversation = replace(self.conversation, explained=explained | {subject})
        return subject not in explained and not self.brief
