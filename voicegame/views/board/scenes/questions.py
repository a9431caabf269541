"""The open question and its answers, in pictures for a child who can't read."""

from voicegame.commands.command import Command, Verb, switch
from voicegame.commands.moment import Expect
from voicegame.dialogue import states
from voicegame.dialogue.conversation import Conversation
from voicegame.dialogue.prompts import open_question
from voicegame.dialogue.reply import Reply
from voicegame.family.lineup import Lineup
from voicegame.narration.lines.counting import dice_to_count
from voicegame.narration.narrate import narrate, sentences
from voicegame.rules.game import MAX_PLAYERS, SPACES
from voicegame.views.board.scenes.foreseeing import lineup_after
from voicegame.views.board.scenes.scene import Asking, Icon, Option
from voicegame.views.board.scenes.seats import icon_of, icons_of

TOPICS: dict[type, str] = {
    states.ResumeOffer: "resume",
    states.SamePlayers: "same-players",
    states.HowManyPlayers: "players",
    states.IsThatEverybody: "everybody",
    states.OtherPlayersCheck: "new-game",
    states.WhatName: "name",
    states.IsYourName: "name",
    states.DeletePlayerCheck: "delete",
    states.ForgetVoiceCheck: "delete",
    states.PracticeOffer: "practice",
    states.SayAfterMe: "say-after-me",
    states.ChildCounts: "count",
    states.HowManyOf: "how-many",
    states.RobotOffer: "robot",
    states.PlayAgain: "again",
    states.FairPlayOffer: "equal-turns",
    states.MoveOffer: "move",
    states.DidYouSay: "move",
    states.RepairOffer: "move",
    states.NewGameCheck: "new-game",
    states.QuitCheck: "quit",
}
PIECES = {
    "resume": "play",
    "robot": "robot",
    "again": "again",
    "new-game": "again",
    "quit": "door",
    "delete": "door",
}
VERB_PIECES = {
    **dict.fromkeys((Verb.ROLL, Verb.ROLL_ALL, Verb.REROLL), "roll"),
    **dict.fromkeys((Verb.KEEP, Verb.KEEP_TEAM, Verb.HOLD), "lock"),
    Verb.YES: "yes",
    Verb.NO: "no",
    Verb.UNDO: "undo",
    Verb.PAUSE: "pause",
    Verb.LAST_ROUND: "flag",
    Verb.LEAVE: "door",
    Verb.LATECOMER: "plus",
    **dict.fromkeys((Verb.MORE_GAMES, Verb.MORE_MINUTES), "bed"),
    switch("together", True).verb: "cake",
    switch("real_dice", True).verb: "cup",
    switch("real_dice", False).verb: "laptop",
}
ENDS_SOMETHING = ("quit", "new-game", "delete")


def asking_of(now: Conversation) -> Asking | None:
    """A pause puts a question off, unless it was asked during the pause."""
    if isinstance(now.state.top, states.Paused) or not (question := open_question(now)):
        return None
    reply = Reply(now)
    reply.tell(question)
    text, topic = " ".join(sentences(narrate(reply.statements))), TOPICS.get(type(question.about), "other")
    if isinstance(question.about, states.MoveOffer | states.DidYouSay):
        command = question.about.command
        hero = command.picks[0].face if command.picks else None
        return Asking(topic, text, _move_pictures(command, now), command, hero, about_dice=True)
    if isinstance(question.about, states.SayAfterMe):
        return Asking(topic, text, _move_pictures(question.about.command, now))
    if isinstance(question.about, states.RepairOffer):
        return Asking(topic, text, (Icon("undo"), *_move_pictures(question.about.command, now)), about_dice=True)
    if isinstance(count := question.about, states.ChildCounts) and now.match:
        faces = dice_to_count(count, now.match.table.last_dice)
        pictures = [Icon(hero=face) for face in faces] or [Icon("plus"), Icon(dots=count.scored.points)]
        return Asking(topic, text, (*pictures, Icon("unknown")), hero=count.scored.hero, about_dice=bool(faces))
    if isinstance(about := question.about, states.HowManyOf):
        return Asking(topic, text, (Icon(hero=about.hero), Icon("unknown")), hero=about.hero, about_dice=True)
    return Asking(topic, text, _pictures(topic, now))


def answers_to(asking: Asking, now: Conversation) -> tuple[Option, ...]:
    if asking.topic == "players":
        return tuple(_so_many_players(people, now) for people in range(1, MAX_PLAYERS + 1))
    if asking.topic == "say-after-me":
        again = Option("other", Command(Verb.REPEAT), label="Hear it", pictures=asking.pictures[-1:])
        return again, Option("no", Command(Verb.NO), label="Stop", pictures=(Icon("door"),))
    if isinstance(count := now.state.awaited, states.ChildCounts):
        return tuple(_so_many_dots(hops, count.start) for hops in SPACES)
    if now.expect is Expect.NUMBER:
        return tuple(map(_so_many_dots, (0, *SPACES) if asking.topic == "how-many" else SPACES))
    return (
        Option("no", Command(Verb.NO), label="No", pictures=(Icon("no"),), safe=asking.topic in ENDS_SOMETHING),
        Option("yes", Command(Verb.YES), label="Yes", pictures=(*asking.pictures, Icon("yes"))),
    )


def _so_many_players(people: int, now: Conversation) -> Option:
    name = f"{people} {'player' if people == 1 else 'players'}"
    command = Command(Verb.NUMBER, number=people)
    pictures = icons_of(lineup_after(now, command) or Lineup(people))[:people]
    return Option("number", command, number=people, label=str(people), name=name, pictures=pictures)


def _so_many_dots(dots: int, on_from: int = 0) -> Option:
    picture, number = Icon(dots=dots) if dots else Icon("zero"), on_from + dots
    return Option("number", Command(Verb.NUMBER, number=number), number=dots, label=str(number), pictures=(picture,))


def _pictures(topic: str, now: Conversation) -> tuple[Icon, ...]:
    """What "yes" would bring."""
    if topic in ("same-players", "everybody") and (lineup := lineup_after(now, Command(Verb.YES))):
        return icons_of(lineup)
    if topic == "practice":
        return (Icon(hero=0), Icon("microphone"), Icon(hero=1))
    if topic == "equal-turns" and now.match:  # this one's dice are as many as that one's
        icons = icons_of(now.match.lineup)
        return (icons[0], Icon("die"), Icon("equal"), icons[-1], Icon("die"))
    return (Icon(PIECES[topic]),) if topic in PIECES else ()


def _move_pictures(command: Command, now: Conversation) -> tuple[Icon, ...]:
    if command.verb in (Verb.NUMBER, Verb.HEADCOUNT):
        return icons_of(Lineup(min(command.number or 1, MAX_PLAYERS)))
    action = [Icon(VERB_PIECES[command.verb])] if command.verb in VERB_PIECES else []
    if command.verb in (Verb.SCORE, Verb.SCORE_TEAM) and now.match:
        action = [icon_of(now.match.lineup, now.match.table.game.player)]
    team = [Icon("team")] if command.verb in (Verb.KEEP_TEAM, Verb.SCORE_TEAM) else []
    return (*action, *(Icon(hero=pick.face) for pick in command.picks), *team)
