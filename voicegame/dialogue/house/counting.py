"""Counting together: the child counts the dice of a score, or counts on from their total, and the game listens."""

from dataclasses import replace

from voicegame.commands.command import Command
from voicegame.dialogue.conversation import Conversation
from voicegame.dialogue.facts.evening import BedtimeRemark, Counted, NewSticker, Tried, VillainsTurn
from voicegame.dialogue.facts.questions import NotUnderstood
from voicegame.dialogue.facts.scores import RunningTotal, TokenPlaced
from voicegame.dialogue.players.seats import remember
from voicegame.dialogue.reply import Reply
from voicegame.dialogue.states import ChildCounts
from voicegame.family.counting import after_try, is_ready_to_add
from voicegame.family.player import Player
from voicegame.rules.events import Undone
from voicegame.rules.game import Game


def will_count_the_dice(reply: Reply, rolled: Game) -> bool:
    """Then nobody says how many there are."""
    practising = rolled.rules.counting_together and not reply.match.real_dice
    return practising and not (rolled.total(rolled.player) and is_ready_to_add(_child(reply, rolled.player)))


def leave_the_count(reply: Reply) -> None:
    """The score is made. What was to be told from its count on waits for the child."""
    facts = [told.fact for told in reply.statements]
    placed = next((fact for fact in reversed(facts) if isinstance(fact, TokenPlaced)), None)
    if not (placed and reply.game.rules.counting_together) or reply.game.over or reply.game.tied:
        return
    scored, at = placed.scored, facts.index(placed)
    if reply.match.lineup.is_robot(scored.player) or not scored.points:
        return
    total = reply.game.total(scored.player)
    start = total - scored.points if is_ready_to_add(_child(reply, scored.player)) else 0
    if start:
        at = next(after for after in range(at, len(facts)) if isinstance(facts[after], RunningTotal))
    count = ChildCounts(scored, start, total if start else scored.reached, start, tuple(reply.statements[at + 1 :]))
    del reply.statements[at:]
    reply.interrupt(count)
    reply.tell(Counted(count, Tried.BEGINS, start))


def take_count(reply: Reply, command: Command) -> None:
    """One number or a run of them. It may begin anywhere, but it may leave none out."""
    count, said = reply.state.awaited, command.counted or (command.number or 0,)
    if not isinstance(count, ChildCounts):
        reply.tell(NotUnderstood(spoken=True))
        return
    first, last = said[0], said[-1]
    in_order = said == tuple(range(first, last + 1))
    if in_order and last == count.goal:
        _finish(reply, count, Tried.RIGHT)
    elif in_order and first <= count.reached + 1 and last < count.goal:
        reply.interrupt(replace(count, reached=max(last, count.reached)))
        reply.tell(Counted(count, Tried.ON_THE_WAY, last))
        reply.asked = True  # a child who is counting is not talked over
    else:
        help_to_count(reply, count, slipped=True)


def help_to_count(reply: Reply, count: ChildCounts, slipped: bool = False) -> None:
    """First with the next number, unless that is the answer, and then with all of them."""
    if count.helped:
        _finish(reply, count, Tried.SHOWN, slipped)
    else:
        reached = min(count.reached + 1, count.goal - 1)
        reply.interrupt(replace(count, reached=reached, helped=True))
        reply.tell(Counted(count, Tried.STARTED_OFF, reached, slipped))


def finish_count(reply: Reply, count: ChildCounts) -> None:
    """For a child who doesn't want to count now. It is no try."""
    _close(reply, Counted(count, Tried.SHOWN, count.goal))


def tell_what_waited(reply: Reply, before: Conversation) -> None:
    """A count that is passed over takes the sum and the cheer with it, but not the news."""
    passed = [aside for aside in before.state.asides if isinstance(aside, ChildCounts)]
    waiting = [told for aside in reply.state.asides if isinstance(aside, ChildCounts) for told in aside.rest]
    if not passed or not reply.conversation.match or reply.begins or reply.reopened:
        return
    stands = not any(isinstance(event, Undone) for event in reply.events)
    news = (BedtimeRemark, VillainsTurn, NewSticker) if stands else (BedtimeRemark,)
    not_lost = set(map(id, (*waiting, *reply.statements)))
    reply.statements[:0] = [told for told in passed[0].rest if isinstance(told.fact, news) and id(told) not in not_lost]


def _finish(reply: Reply, count: ChildCounts, how: Tried, slipped: bool = False) -> None:
    remember(reply, after_try(_child(reply, count.scored.player), adding=count.start > 0, alone=not count.helped))
    _close(reply, Counted(count, how, count.goal, slipped))


def _close(reply: Reply, counted: Counted) -> None:
    reply.close(ChildCounts)
    reply.tell(counted)
    reply.statements += counted.count.rest


def _child(reply: Reply, player: int) -> Player:
    return reply.settings.roster.player(reply.match.lineup.name(player))
