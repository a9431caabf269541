"""Words that remove, skip or replace somebody, or end the game early. The game says who and what, and asks."""

from dataclasses import replace

from voicegame.commands.command import Clarity, Command, Verb
from voicegame.commands.traits import Cost
from voicegame.dialogue.conversation import Conversation
from voicegame.dialogue.states import MoveOffer, PlayAgain, Resting, WhoIsMeant
from voicegame.dialogue.understanding.meaning import Meaning, perhaps
from voicegame.family.names import written_name
from voicegame.language.words import words_of
from voicegame.table.match import Match

_BEDTIMES = (Verb.MORE_GAMES, Verb.MORE_MINUTES, Verb.NO_BEDTIME)


def with_the_player_named(now: Conversation, command: Command | None, words: str) -> Command | None:
    """A name, or a colour, that answers "Who is leaving?"."""
    asked = now.state.awaited
    if not (isinstance(asked, WhoIsMeant) and now.match):
        return command
    names = command.names if command and command.verb in (Verb.JOIN, Verb.NAME) else (" ".join(words_of(words)),)
    seats = [seat for name in names if (seat := _seat_of(now, now.match, name))]
    verb = Verb.NAME_SEAT if asked.command.verb is Verb.NAME else asked.command.verb
    return replace(asked.command, verb=verb, number=seats[0], clarity=Clarity.CLEAR) if len(seats) == 1 else command


def about_people(now: Conversation, command: Command) -> Meaning | None:
    """None if the words are about nothing so grave, or will only be refused."""
    match, verb = now.match, command.verb
    if verb is Verb.MORE_GAMES and command.number == 1 and isinstance(now.state.awaited, PlayAgain | Resting):
        return Meaning(
            Command(Verb.NEW_GAME if now.moment.resting else Verb.YES)
        )  # "One more game!" is a child's answer
    if not match and now.shown_match and verb is Verb.LAST_ROUND:
        match = now.shown_match
    if not (verb in _BEDTIMES or (match and verb is Verb.LATECOMER)) and (not match or match.table.game.over):
        return None
    if not match:
        return perhaps(replace(command, clarity=Clarity.CLEAR))
    command = replace(command, names=tuple(written_name(now.settings.roster, name) for name in command.names))
    game, people = match.table.game, match.lineup.people
    if verb is Verb.LEAVE and sum(player < people for player in game.turn_order) == 1 and command.number is None:
        return Meaning(Command(Verb.QUIT))
    if (verb is Verb.LEAVE and command.number is None) or (verb is Verb.NAME and _has_no_seat(now, match, command)):
        return Meaning(command, sure=False, question=WhoIsMeant(command))
    if verb is Verb.SKIP and command.number is None:
        command = replace(command, number=min(game.player, people - 1) + 1) if not now.robots_turn else command
    refused = command.number is not None and (
        (verb is Verb.SKIP and command.number != game.player + 1)
        or (verb is Verb.LEAVE and command.number - 1 not in game.turn_order)
        or (verb is Verb.HEADCOUNT and command.number == people)
    )
    ousts = verb is Verb.NAME_SEAT and _ousts(now, match, command)
    if refused or not (verb.cost is Cost.GRAVE or ousts):
        return None
    asked, command = now.state.awaited, replace(command, clarity=Clarity.CLEAR)  # a "yes" leaves no doubt
    return Meaning(command) if isinstance(asked, MoveOffer) and asked.command.means(command) else perhaps(command)


def _seat_of(now: Conversation, match: Match, name: str) -> int | None:
    """Counted from 1."""
    lineup, wanted = match.lineup, written_name(now.settings.roster, name).casefold()
    called = ((lineup.name(seat).casefold(), lineup.colour(seat)) for seat in range(lineup.people))
    return next((seat for seat, names in enumerate(called, start=1) if wanted in names), None)


def _has_no_seat(now: Conversation, match: Match, command: Command) -> bool:
    """Every seat has somebody else's name on it. "I'm Elsa" may be only a game."""
    full = all(map(match.lineup.is_named, range(match.lineup.people)))
    return full and bool(command.names) and _seat_of(now, match, command.names[0]) is None


def _ousts(now: Conversation, match: Match, command: Command) -> bool:
    seat = (command.number or 0) - 1
    taken = seat in range(match.lineup.people) and match.lineup.is_named(seat)
    return taken and bool(command.names) and _seat_of(now, match, command.names[0]) is None
