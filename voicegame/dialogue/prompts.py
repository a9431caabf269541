"""The one short question that ends each answer."""

from dataclasses import replace

from voicegame.commands.command import Command, Verb
from voicegame.commands.moment import Expect
from voicegame.commands.notation import spoken_form
from voicegame.dialogue.advice import ROLL, Choice, best_choice, offered_choices
from voicegame.dialogue.conversation import Offer
from voicegame.dialogue.reply import Reply
from voicegame.family.settings import Lineup
from voicegame.language import english
from voicegame.rules.events import Scored, TeamScored


def prompt(reply: Reply) -> None:
    talk = reply.talk
    if talk.topic:
        reply.say(f"question.{_question_key(reply)}", **_question_values(reply))
    elif talk.robots_turn:
        return
    elif talk.expect is Expect.CHOICE:
        ask_to_choose(reply, offered_choices(reply.match.table)[: 1 if reply.brief else 2])
    elif reply.game.players == 1:
        reply.say("prompt.roll-alone")
    else:
        passed = any(isinstance(event, Scored | TeamScored) for event in reply.events)
        reply.say("prompt.next-roll" if passed else "prompt.roll", name=reply.name(reply.game.player))


def prompt_in_other_words(reply: Reply) -> None:
    talk = reply.talk
    if talk.topic:
        prompt(reply)
        reply.say("nudge.number" if talk.expect is Expect.NUMBER else "nudge.yes-no")
        return
    key = "choice" if talk.expect is Expect.CHOICE else "roll"
    choice = best_choice(reply.match.table).words(reply.theme) if key == "choice" else ""
    reply.say(f"nudge.{key}-{talk.silences}", name=reply.name(reply.game.player), choice=choice)


def ask_to_choose(reply: Reply, best_first: list[Choice]) -> None:
    """Small children pick the last thing that they heard, so the best comes last."""
    words = [choice.words(reply.theme) for choice in best_first]
    reply.say("prompt.two" if len(words) > 1 else "prompt.one", best=words[0], other=words[-1])
    reply.asked = True


def offer_best_move(reply: Reply) -> None:
    """Turn whatever is awaited into a question that "yes" answers."""
    expect = reply.talk.expect
    if expect is Expect.NUMBER:
        reply.change(offer=Offer("move", Command(Verb.NUMBER, number=1)))
    elif expect is not Expect.YES_NO and not reply.talk.robots_turn:
        reply.change(offer=Offer("move", best_choice(reply.match.table).command if reply.game.rolls else ROLL))


def question_text(reply: Reply) -> str:
    return reply.text(f"question.{_question_key(reply)}", **_question_values(reply))


def who_plays(lineup: Lineup) -> str:
    if lineup.names:
        return english.listed(map(lineup.name, range(lineup.players)))
    return english.amount(lineup.people, "player") + (" and the robot" if lineup.robot else "")


def _question_key(reply: Reply) -> str:
    offer, saved = reply.talk.offer, reply.talk.saved
    if reply.talk.topic == "resume" and saved and saved.theme.heroes != reply.theme.heroes:
        return "resume-other-heroes"
    if not offer or not offer.command:
        return str(reply.talk.topic)
    if offer.misheard:
        return "misheard"
    if offer.command.verb is Verb.NUMBER:
        return "alone"
    return "move" if reply.game.rolls else "roll"


def _question_values(reply: Reply) -> dict[str, str]:
    talk = reply.talk
    if talk.offer and (command := talk.offer.command):
        again = command == ROLL and talk.match is not None and reply.game.rolls > 0
        return {"choice": "roll again" if again else spoken_form(replace(command, bare=False), reply.theme)}
    lineup = talk.saved.lineup if talk.saved else talk.settings.lineup
    return {"players": who_plays(lineup)} if lineup else {}
