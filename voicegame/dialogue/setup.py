"""The questions before and after a game, and starting one."""

from dataclasses import replace

from voicegame.dialogue.answers import recap_dice, scores
from voicegame.dialogue.conversation import Offer
from voicegame.dialogue.reply import Reply, Resumed
from voicegame.family.settings import COLOURS, Lineup
from voicegame.language import english
from voicegame.rules.game import MAX_PLAYERS, Game
from voicegame.rules.moves import new_game
from voicegame.table.match import Match, Table

EQUAL_TURNS_OFFERED = "equal-turns"


def welcome(reply: Reply) -> None:
    reply.say("setup.hello")
    if reply.talk.settings.screen_reader:  # or a sighted parent would take the silence for a fault
        reply.say("setting.screen-reader-on")
    if reply.talk.start.lineup:
        begin_game(reply, reply.talk.start.lineup)
    elif reply.talk.saved:
        reply.change(stage="resume")
    else:
        _ask_who_plays(reply)


def answer_stage(reply: Reply, yes: bool) -> None:
    talk = reply.talk
    match talk.stage:
        case "resume" if yes and talk.saved:
            _resume(reply, talk.saved)
        case "resume":
            reply.say("setup.new-game")
            _ask_who_plays(reply)
        case "same-players" if yes and talk.settings.lineup:
            begin_game(reply, talk.settings.lineup)
        case "same-players":
            reply.remember(lessons=talk.settings.lessons & {EQUAL_TURNS_OFFERED})  # new players learn afresh
            reply.change(stage="players")
        case "robot":
            begin_game(reply, Lineup(1, yes, talk.start.names[:1]))
        case "again" if yes:
            _play_again(reply)
        case "again":
            say_goodbye(reply)
        case "equal-turns":
            reply.remember(equal_turns=yes)
            reply.say("setting.equal-turns-on" if yes else "setup.okay")
            begin_game(reply, reply.match.lineup)


def seat_people(reply: Reply, people: int) -> None:
    if not 1 <= people <= MAX_PLAYERS:
        reply.say("setup.too-many")
        return
    reply.say("setup.people", players=english.amount(people, "player"))
    if people == 1:
        reply.change(stage="robot")
    else:
        begin_game(reply, Lineup(people, names=reply.talk.start.names[:people]))


def ask_for_new_game(reply: Reply) -> None:
    if reply.talk.match and reply.match.unfinished:
        reply.change(offer=Offer("new-game"))
    else:
        start_over(reply)


def start_over(reply: Reply) -> None:
    if reply.talk.stage == "again" and reply.talk.start.lineup:
        _play_again(reply)
        return
    reply.say("setup.new-game")
    _clear_table(reply)
    if reply.talk.start.lineup:
        begin_game(reply, reply.talk.start.lineup)
    else:
        _ask_who_plays(reply)


def say_goodbye(reply: Reply) -> None:
    reply.say("setup.goodbye")
    reply.quits = reply.asked = True


def begin_game(reply: Reply, lineup: Lineup) -> None:
    _clear_table(reply)
    start = reply.talk.start
    equal_turns = start.equal_turns or reply.talk.settings.equal_turns
    game = new_game(lineup.players, start.chance, equal_turns, start.theme.team_tokens)
    game = game if start.pile is None else replace(game, pile=start.pile)
    reply.change(match=Match(start.theme, lineup, Table(game)), stage=None, explained=frozenset())
    reply.remember(lineup=lineup)
    reply.begins = True
    _hand_out_colours(reply, lineup)
    reply.teach("goal")
    if lineup.robot:
        reply.teach("robot")


def _clear_table(reply: Reply) -> None:
    """The dice go on from where they were, or every game would start alike."""
    if reply.talk.match:
        reply.change(start=replace(reply.talk.start, chance=reply.game.chance))
    reply.change(match=None, saved=None)


def _ask_who_plays(reply: Reply) -> None:
    last, names = reply.talk.settings.lineup, reply.talk.start.names
    same_names = last is not None and (not names or names == last.names)
    reply.change(saved=None, stage="same-players" if same_names else "players")


def _hand_out_colours(reply: Reply, lineup: Lineup) -> None:
    if lineup.names and lineup.players == 1:
        reply.say("setup.named-alone", name=lineup.name(0))
    elif lineup.names:
        seats = [f"{lineup.name(player)} is {COLOURS[player]}" for player in range(lineup.players)]
        reply.say("setup.colours", seats=english.listed(seats))
    elif lineup.people > 1:
        reply.say("setup.youngest", others=", then ".join(map(lineup.name, range(1, lineup.players))))
    else:
        reply.say("setup.with-robot" if lineup.robot else "setup.alone")


def _resume(reply: Reply, saved: Match) -> None:
    reply.change(match=saved, saved=None, stage=None)
    reply.events.append(Resumed(saved.table.game.tokens))
    reply.say("setup.resumed")
    scores(reply)
    if reply.game.tied:
        reply.say("setup.resumed-tied")
    recap_dice(reply)


def _play_again(reply: Reply) -> None:
    lessons = reply.talk.settings.lessons
    if _ending_cost_a_turn(reply.game) and not reply.talk.settings.equal_turns and EQUAL_TURNS_OFFERED not in lessons:
        reply.remember(lessons=lessons | {EQUAL_TURNS_OFFERED})
        reply.change(stage="equal-turns")
    else:
        reply.say("setup.again")
        begin_game(reply, reply.match.lineup)


def _ending_cost_a_turn(game: Game) -> bool:
    return not game.equal_turns and game.tokens_left(game.players - 1) > 0
