"""The album."""

import json
from dataclasses import replace

from tests.dialogue.family import Family
from voicegame.family.changes import delete_player
from voicegame.family.player import Player
from voicegame.family.results import Result, Standing
from voicegame.family.roster import Roster
from voicegame.storage import players_format
from voicegame.table.old_game import OldGame


def test_a_sticker_is_new_once_and_undo_takes_it_back_even_after_a_restart():
    family = Family(1, "HHHHH", names=("Maya",))
    assert "A new sticker for you: Hulk Yahtzee!" in family.say("roll", "score hulk")
    assert "You have one sticker: Hulk Yahtzee." in family.say("what's in my album?")
    settings = family.conversation.settings
    assert "ready for its first" in Family(settings=settings, saved=family.conversation.match).say(
        "yes", "undo", "album"
    )
    again = Family(1, "HHHHH", names=("Maya",), settings=settings)
    assert "sticker" not in again.say("roll", "score hulk")
    assert "Hulk Yahtzee" in again.say("undo", "album")
    assert "yahtzee-0" not in players_format.dumps(delete_player(settings, "Maya").roster)


def test_undo_in_an_old_game_leaves_a_sticker_that_a_later_game_earned_too():
    family = Family(1, "HHHHH" * 2, names=("Maya",))
    family.say("roll", "score hulk")
    first = OldGame("1", 0.0, family.conversation.match)
    family.say("new game", "yes", "roll", "score hulk")
    family.conversation = replace(family.conversation, old_games=(first,))
    assert "Hulk Yahtzee" in family.say("old game", "undo", "album") and not family.game.tokens


def test_the_robot_has_no_album_and_a_name_brings_the_colours_stickers_along():
    family = Family(1, "HSWCG" + "HHHHH", robot=True)
    family.say("roll", "score team", "my name is Maya")
    assert {each.name: each.stickers for each in family.conversation.settings.roster.players} == {"Maya": {"team"}}


def test_albums_are_filled_from_the_records_of_version_1():
    roster = Roster((Player("Maya", games=2, yahtzees=1), Player("Sam")), (Result((Standing("Maya", 15, 1, 9),), 0),))
    saved = json.loads(players_format.dumps(roster)) | {"version": 1}
    for player in saved["players"]:
        del player["stickers"], player["counts"], player["sums"]
    filled = players_format.loads(json.dumps(saved).encode())
    assert [player.stickers for player in filled.players] == [{"game", "yahtzee", "best"}, set()]
