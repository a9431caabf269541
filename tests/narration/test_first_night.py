"""What a small child hears, and a player who can't see the dice."""

import pytest

from tests.dialogue.family import Family, invited, words_of
from voicegame.family.player import Player
from voicegame.family.roster import Roster
from voicegame.family.settings import Settings
from voicegame.language.messages import tables


@pytest.mark.parametrize("robot", ["yes", "no"])
def test_a_child_alone_is_you(robot):
    family = Family()
    assert "Find matching heroes" in family.say("one", robot)
    family.say("roll", "scores", "card", "turn", "status", "what happened", "who won", "spaces")
    family.finish()
    assert [text for text in map(words_of, family.replies) if "Red" in text] == []


def test_what_do_i_do_gets_one_thing_to_say():
    family = Family(2, "HHSWC")
    assert family.hear("what do I do?") == 'Red, say "roll".'
    assert family.hear("roll", "what do I do?") == 'Say "keep Hulk".'


def test_a_later_game_tells_its_news_in_other_words_and_invites_in_the_same():
    def told(games):
        family = Family(1, "HHSWC" + "HSW", settings=Settings(roster=Roster((Player("Red", games=games),))))
        family.say("roll")
        return family.say("keep hulk")

    replies = [told(games) for games in range(5)]
    assert len(set(replies)) == 5 and len({tuple(invited(text)) for text in replies}) == 1


def test_no_invitation_or_explanation_has_two_wordings():
    for table, sentences in tables().items():
        for name, found in sentences.items():
            if isinstance(found, list):
                assert table not in ("prompt", "wild", "worth", "lesson", "rules") and not invited("".join(found)), name


@pytest.mark.parametrize("line", ["read all the dice", "screen reader on"])
@pytest.mark.parametrize("less_talking", [False, True])
def test_all_five_dice_are_told_at_every_roll(line, less_talking):
    family = Family(1, "HHSWC" + "HS*" + "SSSSW", robot=True, settings=Settings(less_talking=less_talking))
    assert "Two Hulks, Storm, Wolverine, Captain America!" in family.say(line, "roll")
    assert "Three Hulks, Storm, Spider-Man!" in family.say("keep hulk")
    assert "Four Storms, Wolverine!" in family.say("score hulk")
