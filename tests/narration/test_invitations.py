"""Any words that the narrator invites must work when they are said back."""

import random
from functools import cache

import pytest

from tests.dialogue.family import Family, invited, parser_of, words_of
from tests.dialogue.random_games import TABLES, exchanges
from voicegame.app.reading import against_invitations, read_line
from voicegame.commands.command import MOVES
from voicegame.commands.manner import Manner
from voicegame.dialogue.inputs import Told
from voicegame.dialogue.respond import respond
from voicegame.family.settings import Settings


def said(conversation, words, spoken=True):
    return _said(conversation.theme, conversation.moment.seats, conversation.expect, words, spoken)


@cache
def _said(theme, seats, expect, words, spoken):
    return Told(parser_of(theme, seats).parse(words, expect), Manner(spoken=spoken))


def check_invitations(conversation, text):
    for words in invited(text):
        heard = said(conversation, words)
        assert heard.command, f"{words!r} is not understood"
        answer = respond(conversation, heard)
        assert not answer.ignored, words
        if heard.command.verb in MOVES:
            assert answer.events, f"{words!r} is not obeyed after {text!r}: {words_of(answer)}"


def test_every_move_that_is_invited_is_made_at_once(runs):
    for exchange in exchanges(runs(56, 2000)):
        check_invitations(exchange.reply.conversation, words_of(exchange.reply))


@pytest.mark.parametrize("spoken", [True, False])
def test_the_words_for_a_choice_make_that_choice(spoken, runs):
    for exchange in exchanges(runs(56, 2000))[::3]:
        now = exchange.reply.conversation
        if now.playing and not now.state.asides:
            for words, command in zip(invited(words_of(exchange.reply))[::-1], now.offered[::-1], strict=False):
                assert respond(now, said(now, words, spoken)).events == respond(now, Told(command)).events, words


def test_the_last_word_or_two_of_every_invitation_work(runs):
    """They do what the whole does, unless they are the plain form of something else that was offered or is asked."""
    for exchange in exchanges(runs(56, 2000))[::2]:
        now, text = exchange.reply.conversation, words_of(exchange.reply)
        for words in invited(text)[-1:]:
            whole = respond(now, said(now, words))
            for end in {" ".join(words.split()[-most:]) for most in (1, 2)} - {words}:
                told = read_line(now, end, as_spoken=True)
                answer = respond(now, against_invitations(now, told, text))
                offered = [respond(now, Told(choice)).events for choice in now.offered]
                assert answer.events in (whole.events, *offered) and answer.heard, (end, text, words_of(answer))
                assert answer.events or answer.conversation.state == whole.conversation.state, (end, text)


def test_what_is_invited_outside_a_turn_works_too():
    family = Family()
    for line in ("help", "how do I play", "one", "yes", "pause", "resume", "screen reader on", "quit", "no"):
        check_invitations(family.conversation, family.text)
        family.say(line)
    family.finish()
    check_invitations(family.conversation, family.text)


CHILDREN = {
    "repeats the last choice": lambda text, chance: (invited(text) or ["yes"])[-1],
    "repeats its last word": lambda text, chance: (invited(text) or ["yes"])[-1].split()[-1],
    "repeats its last two": lambda text, chance: " ".join((invited(text) or ["yes"])[-1].split()[-2:]),
    "says only yes": lambda text, chance: "yes",
    "says roll and yes": lambda text, chance: chance.choice(["roll", "roll", "yes"]),
}


@pytest.mark.parametrize("child", CHILDREN)
@pytest.mark.parametrize(("people", "robot"), [(None, False), *TABLES])
def test_a_child_with_few_words_finishes_every_game(child, people, robot, runs):
    for seed in range(runs(3, 200)):
        family = Family(people, seed=seed, robot=robot, settings=Settings(less_talking=seed % 3 == 2))
        chance = random.Random(seed)
        for _ in range(1500):
            if not family.over:
                family.hear(CHILDREN[child](family.text, chance))
        assert family.over


@pytest.mark.parametrize(("people", "robot"), TABLES)
def test_after_a_few_answers_one_yes_makes_one_move(people, robot):
    family, idle = Family(people, robot=robot), 0
    while not family.over:
        before = family.conversation.match
        family.hear("yes")
        idle += family.conversation.match == before
    assert idle == 2 * people


def test_the_choices_come_back_with_any_other_words_and_typing_never_loses_them():
    typist, speaker = Family(1, "HHSWC" * 4), Family(1, "HHSWC" * 4)
    typist.say(*["yes"] * 4)
    speaker.hear(*["yes"] * 4)
    assert (len(typist.conversation.state.asides), len(speaker.conversation.state.asides)) == (0, 1)
    assert not speaker.hear("no").startswith("Okay. Do you want")
    speaker.hear("roll")
    assert not speaker.conversation.state.asides
