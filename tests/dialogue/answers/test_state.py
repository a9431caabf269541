import pytest

from tests.dialogue.family import Family, invited, parser_of
from voicegame.commands.command import QUESTIONS, Command, Pick, Verb
from voicegame.commands.topics import Feeling, Topic
from voicegame.dialogue.inputs import Told
from voicegame.narration.cues import Say, Sound
from voicegame.narration.narrate import narrate
from voicegame.sound.effects import effect

NAMES = ("Ada", "Ben")
# Ada has four Hulks and a team. Ben slid to three on Hulk, and has kept two Storms and a wild.
DICE, LINES = "HHHHS HHHHW HSWCG SSHW* CG", ("roll", "score hulk", "roll", "score hulk", "roll", "score team", "roll")


def in_mid_game():
    family = Family(2, DICE, names=NAMES, pile=(5, 3, 4))
    family.say(*LINES, "keep storm")
    return family


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("status", "Ada has nine spaces. Ben has three spaces. Ben still needs Storm, Wolverine, Captain America, and"),
        ("Ada's card", "Ada has scored Hulk for four and a team for five. That's nine spaces."),
        ("what does blue need", "Ben has scored Hulk for three."),
        ("who is on Hulk", "On Hulk, Ben is on three and Ada is on four. All the other spaces are free."),
        ("who is on Storm", "Nobody is on Storm yet"),
        ("spaces", "On Hulk, Ben is on three and Ada is on four. All the other spaces are free."),
        ("what can I score", "You can score three Storms, two Captain Americas, two Spider-Girls, or one Wolverine."),
        ("how many rolls left", "One roll left."),
        ("what am I keeping", "You're keeping two Storms and Spider-Man."),
        ("what just happened", "Ben rolled two Storms, a Captain America, a Spider-Girl, and Spider-Man."),
        ("team tokens", "There are two team tokens left."),
        ("did I win", "Nobody has won yet. Ada is ahead, with nine spaces."),
        ("how much longer", "About four turns each."),
        ("how many Storms", "The dice show two Storms. With Spider-Man, that's three."),
        ("where's Hulk", "There's no Hulk on the dice"),
        ("is that good", "Yes, three Storms is good."),
    ],
)
def test_a_question_gets_a_true_answer(question, answer):
    assert in_mid_game().say(question).startswith(answer)


def test_heroes_whom_only_the_wild_stands_for_are_told_as_one():
    answer = Family(2, "SSSH*").say("roll", "what can I score")
    assert answer.startswith("You can score four Storms, or two Hulks. Any other hero that you need is worth one.")


def test_what_happened_takes_in_the_robots_turn():
    family = Family(1, "SSSSS HHHHH", robot=True)
    answer = family.say("roll", "score storm", "what happened")
    assert answer.startswith("You scored Storm for five. Robot scored Hulk for five.")


def test_why_is_about_what_was_said_last():
    assert "slide back" in Family(2, DICE).say(*LINES[:4], "why")
    assert "three rolls" in Family(2, "HHSWC HHS S").say("roll", "keep hulk", "keep hulk", "roll", "why")


def test_each_sound_is_played_and_then_named():
    family = in_mid_game()
    family.say("what do the sounds mean")
    cues = narrate(family.reply.statements[:1])
    assert len(cues) > 20 and all(isinstance(cue, Say) for cue in cues[1::2])
    assert all(isinstance(cue, Sound) and len(effect(cue.name)) for cue in cues[::2])


def every_question():
    yield from (Command(Verb.EXPLAIN, topic=topic) for topic in Topic)
    yield from (Command(Verb.FEEL, topic=feeling) for feeling in Feeling)
    yield from (Command(Verb.HOW_MANY, (Pick(face),)) for face in (0, 5))
    yield from (Command(Verb.CARD, number=seat) for seat in (0, 2, 9))
    yield from (Command(verb) for verb in QUESTIONS - {Verb.EXPLAIN, Verb.FEEL, Verb.HOW_MANY, Verb.HUSH})


def finished(people):
    family = Family(people)
    family.finish()
    return family


@pytest.mark.parametrize("table", [Family, lambda: Family(1), in_mid_game, lambda: finished(1), lambda: finished(3)])
def test_a_question_changes_nothing_and_invites_only_words_that_work(table):
    family = table()
    match, parser = family.conversation.match, parser_of(family.conversation.theme)
    for command in every_question():
        answer = family.give(Told(command))
        assert answer and family.conversation.match == match
        assert all(parser.parse_spoken(words, family.conversation.expect) for words in invited(answer)), answer
