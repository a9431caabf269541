"""What is asked for aloud can be undone, with all that it leaves behind for later games."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from voicegame.dialogue.conversation import Conversation
from voicegame.dialogue.reply import Reply
from voicegame.family.personal import with_head_start
from voicegame.family.wishes import Wish, Wished
from voicegame.rules.house_rules import RULES
from voicegame.table.match import UndoPoint
from voicegame.table.ruling import TableChange, throughout


@contextmanager
def undoable(reply: Reply) -> Iterator[None]:
    """One "undo" takes back what is done inside, which must be no move."""
    before, wished = reply.conversation.shown_match, _wishes(reply.conversation)
    yield
    now = reply.conversation
    wishes = tuple(old for old in wished if old not in _wishes(now))
    if before and (after := now.shown_match):
        if wishes or after.table != before.table:
            reply.show(replace(after, history=(*before.history, UndoPoint(before.table, False, wishes))))
    elif wishes:
        reply.conversation = replace(now, rules_said=(*now.rules_said, wishes))


def grant(reply: Reply, wishes: Iterable[Wish]) -> None:
    for wish in wishes:
        now, settings, value = reply.conversation, reply.settings, wish.value
        match wish.what, wish.about:
            case Wished.RULE, str(rule):
                reply.settings = replace(settings, rules=settings.rules | {rule: bool(value)})
            case Wished.RULE_FOR_THIS_RUN, str(rule):
                rules = {name: bool(on) for name, on in {**now.start.rules, rule: value}.items() if on is not None}
                reply.conversation = replace(now, start=replace(now.start, rules=rules))
            case Wished.HEAD_START, int(seat) if now.shown_match:
                reply.settings = with_head_start(settings, now.shown_match.lineup.name(seat), value or 0)
            case Wished.ROBOT, _:
                reply.settings = replace(settings, next_robot=None if value is None else bool(value))
            case Wished.STARTER, _:
                reply.settings = replace(settings, next_starter=value)
            case Wished.BEDTIME, _:
                reply.settings = replace(settings, bedtime=value)
            case Wished.GAMES_TO_BEDTIME, _:
                reply.settings = replace(settings, games_to_bedtime=value)


def settle(reply: Reply, wishes: Iterable[Wish], change: TableChange) -> None:
    """A setting: no undo takes it back, and it has the last word over what was said about the same thing."""
    settled = {(wish.what, wish.about) for wish in wishes}

    def others(said: tuple[Wish, ...]) -> tuple[Wish, ...]:
        return tuple(wish for wish in said if (wish.what, wish.about) not in settled)

    now = reply.conversation
    reply.conversation = replace(now, rules_said=tuple(filter(None, map(others, now.rules_said))))
    if now.shown_match:
        match = throughout(now.shown_match, change)
        points = [replace(point, wishes=others(point.wishes)) for point in match.history]
        afters = [*(point.table for point in points[1:]), match.table]
        kept = (point for point, after in zip(points, afters, strict=False) if point != UndoPoint(after, False))
        reply.show(replace(match, history=tuple(kept)))


def _wishes(now: Conversation) -> list[Wish]:
    settings, match = now.settings, now.shown_match
    people = match.lineup.everybody[: match.lineup.people] if match else ()
    return [
        *(Wish(Wished.RULE, settings.rules[rule], rule) for rule in RULES),
        *(Wish(Wished.RULE_FOR_THIS_RUN, now.start.rules.get(rule), rule) for rule in RULES),
        *(Wish(Wished.HEAD_START, settings.roster.player(name).head_start, seat) for seat, name in enumerate(people)),
        Wish(Wished.ROBOT, settings.next_robot),
        Wish(Wished.STARTER, settings.next_starter),
        Wish(Wished.BEDTIME, settings.bedtime),
        Wish(Wished.GAMES_TO_BEDTIME, settings.games_to_bedtime),
    ]
