"""Who plays, and whether to play again."""

from dataclasses import replace

from voicegame.commands.command import Verb
from voicegame.dialogue.facts.fact import Subject
from voicegame.dialogue.facts.setup import PeopleCounted, Remark, SettingChanged
from voicegame.dialogue.facts.understanding import Comment
from voicegame.dialogue.house.again import play_again
from voicegame.dialogue.players.seats import gathered
from voicegame.dialogue.reply import Reply
from voicegame.dialogue.setup.beginning import begin_game, bring_up_to_date, clear_table
from voicegame.dialogue.states import (
    Goodbye,
    HowManyPlayers,
    NewGameCheck,
    Opening,
    PlayAgain,
    QuitCheck,
    Resting,
    ResumeOffer,
    RobotOffer,
    SamePlayers,
)
from voicegame.family.lineup import ROBOT_NAME, Lineup
from voicegame.rules.game import MAX_PLAYERS

_OFFERED_ONCE = {Subject.FAIR_PLAY, Subject.TOGETHER}
YOUNGEST_AGE = 3  # asked how many, a child tells how old


def welcome(reply: Reply) -> None:
    opening, lineup = reply.state.stage, reply.conversation.start.lineup
    reply.tell(Remark.HELLO)
    if reply.settings.screen_reader:  # or a sighted parent would take the silence for a fault
        reply.tell(SettingChanged(Verb.SCREEN_READER_ON))
    if lineup:
        reply.settings = replace(reply.settings, next_robot=None, next_starter=None)  # the options say who plays
        begin_game(reply, lineup)
    elif isinstance(opening, Opening) and opening.saved:
        reply.enter(ResumeOffer(opening.saved))
        bring_up_to_date(reply)
    else:
        _ask_who_plays(reply)


def same_players(reply: Reply, yes: bool) -> None:
    if yes and reply.settings.lineup:
        begin_game(reply, reply.settings.lineup)
    else:
        reply.settings = replace(reply.settings, lessons=reply.settings.lessons & _OFFERED_ONCE)  # learn afresh
        reply.enter(HowManyPlayers())


def seat_people(reply: Reply, people: int) -> None:
    if not 1 <= people <= MAX_PLAYERS:
        reply.tell(Remark.TOO_MANY_PLAYERS)
        return
    reply.tell(PeopleCounted(people))
    names = _names_for(reply, people)
    if people == 1:
        reply.enter(RobotOffer(names))
    else:
        begin_game(reply, Lineup(people, names=names))
        if people >= YOUNGEST_AGE and not any(names):
            reply.tell(Comment.IF_ALONE)


def _names_for(reply: Reply, people: int) -> tuple[str, ...]:
    """Those who played last stay when more join them. When there are fewer, nobody knows who has gone."""
    given = tuple(name for name in gathered(reply) if name != ROBOT_NAME) or reply.conversation.start.names
    last, same = reply.settings.lineup, isinstance(reply.state.stage, SamePlayers)
    if not given and last and (people > last.people or (same and people == last.people)):
        given = last.names
    return given[:people]


def with_robot(reply: Reply, yes: bool) -> None:
    reply.settings = replace(reply.settings, next_robot=None)
    begin_game(reply, Lineup(1, yes, gathered(reply)))


def ask_for_new_game(reply: Reply) -> None:
    if reply.conversation.match and reply.match.unfinished:
        reply.interrupt(NewGameCheck())
    else:
        start_over(reply)


def start_over(reply: Reply) -> None:
    lineup = reply.conversation.start.lineup
    if isinstance(reply.state.stage, Resting) or (lineup and isinstance(reply.state.stage, PlayAgain)):
        play_again(reply)
        return
    reply.tell(Remark.NEW_GAME)
    clear_table(reply)
    if lineup:
        begin_game(reply, lineup)
    else:
        _ask_who_plays(reply)


def ask_to_quit(reply: Reply) -> None:
    if isinstance(reply.state.stage, PlayAgain | Resting):
        say_goodbye(reply)
    else:
        reply.interrupt(QuitCheck())


def say_goodbye(reply: Reply) -> None:
    reply.tell(Remark.GOODBYE)
    reply.enter(Goodbye())
    reply.asked = True


def _ask_who_plays(reply: Reply) -> None:
    last, names = reply.settings.lineup, reply.conversation.start.names
    same_names = last is not None and (not names or names == last.names)
    reply.enter(SamePlayers() if same_names else HowManyPlayers())
