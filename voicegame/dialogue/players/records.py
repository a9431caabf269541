"""Questions about games that are over."""

from voicegame.commands.command import Command
from voicegame.dialogue.facts.players import LastResult, PlayersRemark, Record
from voicegame.dialogue.players.seats import gathered, player_meant
from voicegame.dialogue.reply import Reply


def tell_last_result(reply: Reply, _: Command) -> None:
    results = reply.settings.roster.results
    reply.tell(LastResult(results[-1]) if results else PlayersRemark.NO_RESULT)


def tell_record(reply: Reply, command: Command) -> None:
    reply.tell(*map(Record, players_asking(reply, command)))


def players_asking(reply: Reply, command: Command) -> tuple[str, ...]:
    """Between games it is nobody's turn, so "I" may be any of them."""
    now = reply.conversation
    lineup = now.match.lineup if now.match else reply.settings.lineup
    if lineup and not (now.playing or gathered(reply) or command.number):
        return lineup.everybody[: lineup.people]
    return (player.name,) if (player := player_meant(reply, command)) else ()
