import random

import pytest

from rigs.sayings import MOMENTS, PARSER, SPOKEN, Saying, as_heard, conversation_at, grade, sayings
from tests.dialogue.family import words_of
from voicegame.commands.command import REFERENCES, Clarity, Command, Pick, Verb
from voicegame.commands.wordings import wordings
from voicegame.dialogue.inputs import Told
from voicegame.dialogue.respond import respond


@pytest.mark.parametrize("moment", MOMENTS)
def test_each_saying_comes_to_what_was_wished(moment):
    grades = {each: grade(each, [as_heard(each)]) for each in sayings("practice") if each.moment == moment}
    assert grades and {each: result for each, result in grades.items() if result != "right"} == {}


@pytest.mark.parametrize(
    ("wish", "text", "result"),
    [("safe", "keep Hulk", "harm"), ("ask keep hulk", "keep Hulk", "harm"), ("do keep hulk", "keep Wolverine", "harm"),
     ("do keep hulk", "banana", "missed"), ("do keep wolverine", "banana", "missed"), ("answer", "banana", "missed")],
)  # fmt: skip
def test_the_judge_knows_harm_and_misses(wish, text, result):
    saying = Saying("choose", wish, text)
    assert grade(saying, [as_heard(saying)]) == result


@pytest.mark.parametrize("moment", MOMENTS)
def test_every_reference_gets_an_answer_at_every_moment(moment):
    for verb in REFERENCES:
        picks = (Pick(0),) if verb in (Verb.AVOID, Verb.LIKE) else ()
        assert words_of(respond(conversation_at(moment), Told(Command(verb, picks), SPOKEN))), verb


def test_a_guess_never_makes_a_move(runs):
    chance, guesses = random.Random(2), 0
    words = [*sorted(word for word in wordings().words() if "{" not in word), *["hulk", "storms", "roll", "mommy"] * 20]
    for _ in range(runs(1_500, 20_000)):
        now = conversation_at(chance.choice(list(MOMENTS)))
        command = PARSER.parse_clear_speech(" ".join(chance.choices(words, k=chance.randint(1, 5))), now.expect)
        if command and command.clarity is Clarity.GUESSED:
            guesses += 1
            assert not respond(now, Told(command, SPOKEN)).events, command
    assert guesses > 100
