"""Who's playing: the names are given all together, or one by one."""

from dataclasses import replace

from voicegame.commands.command import Command, Verb
from voicegame.dialogue.facts.setup import PeopleCounted, Remark
from voicegame.dialogue.players.seats import gathered
from voicegame.dialogue.reply import Reply
from voicegame.dialogue.setup.beginning import begin_game, clear_table
from voicegame.dialogue.setup.questions import seat_people
from voicegame.dialogue.states import Gathering, HowManyPlayers, IsThatEverybody, OtherPlayersCheck, RobotOffer
from voicegame.family.lineup import ROBOT_NAME, Lineup
from voicegame.family.names import written_name
from voicegame.rules.game import MAX_PLAYERS


def gather(reply: Reply, names: tuple[str, ...]) -> None:
    """Several names in one breath are everybody. After one, the game asks."""
    everybody = tuple(dict.fromkeys((*gathered(reply), *names)))
    if len(names) > 1 or len(everybody) >= MAX_PLAYERS or (ROBOT_NAME in names and len(everybody) > 1):
        start_with(reply, everybody)
    else:
        _clear_for_other_players(reply)
        reply.enter(HowManyPlayers(everybody) if everybody == (ROBOT_NAME,) else IsThatEverybody(everybody))


def start_with(reply: Reply, names: tuple[str, ...]) -> None:
    people = tuple(name for name in names if name != ROBOT_NAME)
    if len(names) > MAX_PLAYERS or not people:
        reply.tell(Remark.TOO_MANY_PLAYERS)
    elif not _asks_first(reply, Command(Verb.PLAYERS, names=names)):
        _clear_for_other_players(reply)
        if len(names) == 1:
            reply.enter(RobotOffer(people))
        else:
            begin_game(reply, Lineup(len(people), ROBOT_NAME in names, people))


def drop_out(reply: Reply, command: Command) -> None:
    stage, last = reply.state.stage, reply.settings.lineup
    if not isinstance(stage, Gathering):
        change_players(reply, command)
        return
    asked_about = stage.names or (last.names if last and not isinstance(stage, HowManyPlayers) else ())
    gone = written_name(reply.settings.roster, command.names[0])
    others = tuple(name for name in asked_about if name and name != gone)
    reply.enter(IsThatEverybody(others) if set(others) - {ROBOT_NAME} else HowManyPlayers(others))


def change_players(reply: Reply, _: Command) -> None:
    if not _asks_first(reply, Command(Verb.CHANGE_PLAYERS)):
        _clear_for_other_players(reply)
        reply.enter(HowManyPlayers())


def count_again(reply: Reply, command: Command) -> None:
    """For a child who answered "How many players?" with their age. A game that has begun is kept as an old one."""
    people = command.number or 0
    if people == reply.match.lineup.people or not 1 <= people <= MAX_PLAYERS:
        reply.tell(PeopleCounted(people) if people == reply.match.lineup.people else Remark.TOO_MANY_PLAYERS)
        return
    _clear_for_other_players(reply)
    reply.enter(HowManyPlayers())
    seat_people(reply, people)


def _asks_first(reply: Reply, command: Command) -> bool:
    if unfinished := bool(reply.conversation.match and reply.match.unfinished):
        reply.interrupt(OtherPlayersCheck(command))
    return unfinished


def _clear_for_other_players(reply: Reply) -> None:
    """Those whom the command line gave no longer hold."""
    clear_table(reply)
    reply.conversation = replace(reply.conversation, start=replace(reply.conversation.start, lineup=None, names=()))
