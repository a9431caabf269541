from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.dialogue.family import Family
from voicegame.family.settings import Settings
from voicegame.rules.house_rules import HouseRules
from voicegame.storage.save_format import Damaged, TooNew, dumps, loads

LINES = ["roll", "roll", "yes", "yes", "keep hulk", "keep team", "hold die 2", "undo", "equal turns"]


@given(st.integers(1, 4), st.integers(), st.lists(st.sampled_from(LINES), max_size=30), st.text(min_size=1))
def test_any_game_comes_back_as_it_was(people, seed, lines, name):
    family = Family(people, "HH*", seed, names=(name,))
    family.say(*lines)
    assert loads(dumps(family.conversation.match).encode()) == family.conversation.match


@given(st.data())
def test_a_changed_byte_never_opens_as_another_game(data):
    family = Family(2)
    family.say("roll", "roll")
    save = bytearray(dumps(family.conversation.match).encode())
    save[data.draw(st.integers(0, len(save) - 1))] = data.draw(st.integers(0, 255))
    try:
        opened = loads(bytes(save))
    except (Damaged, TooNew):
        return
    assert opened == family.conversation.match


@given(st.binary())
def test_junk_is_damage(junk):
    with pytest.raises(Damaged):
        loads(junk)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_save_that_an_editor_has_written_again_still_opens(encoding):
    match = Family(2).conversation.match
    assert loads(dumps(match).replace(", ", ",\r\n").encode(encoding)) == match


def test_the_house_rules_of_the_second_format_hold_and_can_be_undone():
    saved = loads((Path(__file__).parents[1] / "fixtures" / "game-v2-house-rules.json").read_bytes())
    family = Family(saved=saved, settings=Settings(rules=HouseRules(short_game=True)))
    family.say("yes")
    game = family.game
    assert (game.rules, game.starter, game.left) == (HouseRules(equal_turns=True, short_game=True), 1, {2})
    assert (game.totals, family.conversation.match.lineup.everybody) == ((3, 3, 0), ("Maya", "Dad", "Green"))
    family.say("undo")
    assert not (family.game.rules.short_game or family.conversation.next_rules.short_game)
    assert family.game.rolls == 1
