"""A plain "roll", the board and "why?" go by the advice that was just given."""

from tests.dialogue.family import Family, facts_of, invited
from tests.dialogue.random_games import exchanges
from voicegame.commands.command import Command, Verb
from voicegame.dialogue.advising import standing_advice, wild_counts_as
from voicegame.dialogue.facts.hints import Because, Why
from voicegame.dialogue.facts.questions import Choose
from voicegame.dialogue.facts.rolls import WildsJoin
from voicegame.dialogue.inputs import Told
from voicegame.dialogue.respond import respond
from voicegame.family.player import Help, Player
from voicegame.family.roster import Roster
from voicegame.family.settings import Settings
from voicegame.table.advice import best_choice


def test_the_board_marks_the_last_choice_and_a_first_plain_roll_keeps_it(runs):
    against_plain_advice = 0
    for reply in (exchange.reply for exchange in exchanges(runs(56, 2000))):
        now = reply.conversation
        if facts_of(reply, Choose) and not now.state.asides and now.offered[-1] == standing_advice(now).command:
            advice = standing_advice(now)
            against_plain_advice += advice.move != best_choice(reply.table).move
            if reply.table.held is None and not advice.scores:
                assert respond(now, Told(Command(Verb.ROLL))).events == respond(now, Told(advice.command)).events
        elif facts_of(reply, Choose) and reply.events:
            raise AssertionError(now.offered)
    assert against_plain_advice, "no hint differed from plain advice"


def test_the_board_draws_the_wild_as_the_narrator_names_it(runs):
    for reply in (exchange.reply for exchange in exchanges(runs(56, 2000))):
        for fact in facts_of(reply, WildsJoin):
            assert wild_counts_as(reply.conversation) == (fact.tallies[0].hero if len(fact.tallies) == 1 else None)


def test_why_is_about_the_plain_advice_until_a_hint_is_given():
    family = Family(1, "SSS*H")
    assert invited(family.say("roll", "why")) == ["score Storm"]
    assert [fact.why for fact in facts_of(family.reply, Because)] == [Why.PLENTY]
    assert "two Hulks" in family.say("hint")
    assert invited(family.text) == invited(family.say("why")) == ["keep Storm"]
    assert [fact.why for fact in facts_of(family.reply, Because)] == [Why.MOST]


def test_a_player_who_wants_no_advice_sees_none_but_a_hint():
    family = Family(1, "SSHWC", settings=Settings(roster=Roster((Player("Red", help=Help.LESS),))))
    family.say("roll")
    assert standing_advice(family.conversation) is None
    family.say("hint")
    assert standing_advice(family.conversation).aim == 1
