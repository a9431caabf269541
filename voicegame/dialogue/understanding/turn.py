"""A turn as the player sees it: the dice, and the choices that the narrator has put."""

from voicegame.commands.command import MOVES, Command, Verb
from voicegame.dialogue.conversation import Conversation
from voicegame.dialogue.understanding.obvious import going_for, ranked_heroes, scoring
from voicegame.rules.dice import DICE
from voicegame.rules.moves import Forbidden, Move, Throw
from voicegame.strategy.plain import ranked_scores
from voicegame.table.advice import best_choice, offered_choices
from voicegame.table.intent import Unclear, intent
from voicegame.table.match import Table

SCORE_SOMETHING = Command(Verb.SCORE)


class Turn:
    def __init__(self, now: Conversation) -> None:
        assert now.match
        self.table: Table = now.match.table
        self.game = self.table.game
        self.said = [command for command in now.offered if command.verb in MOVES]  # the best one last
        self.offered = self.said or [self.advised()]

    def invites(self, command: Command) -> bool:
        """Whether this is one of the choices that were said. A name stands for a score when nothing is left to roll."""
        if any(map(command.means, self.said)):
            return True
        move = self._move(command) if command.bare else None
        return move is not None and move in map(self._move, self.said)

    def throws_one(self, command: Command) -> bool:
        return isinstance(move := self._move(command), Throw) and len(move.kept) == DICE - 1

    def _move(self, command: Command) -> Move | None:
        try:
            return intent(self.table, command).move
        except (Forbidden, Unclear):
            return None

    def advised(self) -> Command:
        return best_choice(self.table).command

    def alternatives(self) -> list[Command]:
        """Best first, with those that a short question left out."""
        unsaid = [choice.command for choice in offered_choices(self.table)]
        unsaid += [going_for(self.table, hero) for hero in ranked_heroes(self.table)]
        return list(dict.fromkeys([*reversed(self.offered), *unsaid]))

    def offered_score(self) -> Command | None:
        scores = [choice for choice in self.offered if choice.verb in (Verb.SCORE, Verb.SCORE_TEAM)]
        return scores[0] if len(scores) == 1 else None

    def best_score(self) -> Command:
        return next(map(scoring, ranked_scores(self.game, self.table.aim)), SCORE_SOMETHING)
