"""Whom words are said to."""

import pytest

from voicegame.commands.addressing import Addressee, addressee
from voicegame.commands.manner import Earlier, Manner, Voice
from voicegame.commands.moment import Expect, Moment
from voicegame.commands.parser import Parser
from voicegame.commands.wordings import HEROES_SLOT, NAME_SLOT, NUMBER_SLOT, PLAYER_SLOT, wordings
from voicegame.themes.loading import default_theme

SEATS = ("Ada", "Ben")
PARSER = Parser(default_theme(), SEATS)
GAME, EITHER, PERSON = Addressee
CHILD, PARENT, PARENT_WHO_PLAYS = Voice(0.1, True), Voice(0.9, True), Voice(0.9, False)


def whom(text, expect=Expect.CHOICE, **manner):
    said = PARSER.parse_clear_speech(text, expect)
    return addressee(said, Manner(spoken=True, words=text, **manner), Moment(expect, seats=SEATS))


def test_every_wording_is_for_the_game():
    fillings = {HEROES_SLOT: "the storms", NUMBER_SLOT: "two", PLAYER_SLOT: "ben", NAME_SLOT: "sam"}
    texts = {" ".join(fillings.get(word, word) for word in each.words): each.only_at for each in wordings().commands}
    assert [text for text, at in texts.items() if whom(text, at or Expect.CHOICE) is PERSON] == []


@pytest.mark.parametrize(
    "text",
    ["say keep Hulk", "now tell the computer score Hulk", "she wants you to roll", "you might keep Hulk", "Ben, roll",
     "keep Hulk, Ada", "I'd keep Hulk", "shall we score Hulk", "roll your dice", "go on, sweetie", "let her choose"],
)  # fmt: skip
def test_coaching_is_for_a_person(text):
    assert whom(text) is PERSON


@pytest.mark.parametrize("text", ["keep Hulk", "he wants Hulk", "Ben says keep Hulk", "score Hulk for Ada", "roll"])
@pytest.mark.parametrize("voice", [PARENT, PARENT_WHO_PLAYS])
def test_a_grown_up_who_plays_or_plays_for_a_child_is_heard(text, voice):
    assert whom(text, voice=voice) is (EITHER if voice is PARENT and len(text.split()) > 2 else GAME)


@pytest.mark.parametrize(("voice", "expected"), [(CHILD, GAME), (Voice(), EITHER), (PARENT, PERSON)])
@pytest.mark.parametrize("text", ["say roll", "can you roll", "maybe roll"])
def test_where_the_words_fit_both_the_voice_tells(text, voice, expected):
    assert whom(text, Expect.ROLL, voice=voice) is expected


@pytest.mark.parametrize(
    ("earlier", "expected"),
    [
        (Earlier("now say", 0.6, 0.9), PERSON),
        (Earlier("which one do you want", 0.8, 0.9), PERSON),
        (Earlier("the clever thing is", 0.6, 0.9), EITHER),
        (Earlier("now say", 0.6, 0.1), PERSON),  # the pitch of one word is often wrong
        (Earlier("now say", 0.1, 0.1), GAME),  # another voice has broken in
        (Earlier("What do you say?", 0.6, 0.1), GAME),
        (Earlier("you should keep Hulk", 0.6, 0.5), GAME),
        (Earlier("now say", 3.0, 0.9), GAME),
    ],
)
def test_a_command_after_a_breath_belongs_to_its_sentence(earlier, expected):
    assert whom("keep Hulk", voice=PARENT_WHO_PLAYS, earlier=earlier) is expected


@pytest.mark.parametrize("text", ["Storm", "play again"])
def test_the_end_of_an_open_sentence_is_asked_about_in_any_voice(text):
    assert whom(text, voice=CHILD, earlier=Earlier("tomorrow we are going to", 0.6, 0.1)) is EITHER
    assert whom(text, voice=CHILD, earlier=Earlier("tomorrow we are going out", 0.6, 0.1)) is GAME


def test_a_you_that_one_recognizer_adds_to_a_short_answer_makes_no_talk_of_it():
    said = PARSER.parse("yes")
    assert addressee(said, Manner(spoken=True, words="Yes, you."), Moment(Expect.YES_NO)) is GAME
