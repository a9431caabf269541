from dataclasses import replace

import pytest

from tests.dialogue.family import Family
from voicegame.dialogue.adjusting import adjust_player, adjust_settings, seat_player, settings_in_force, use_theme
from voicegame.dialogue.inputs import Adjusted
from voicegame.problem import Problem
from voicegame.rules.house_rules import RULES
from voicegame.themes.loading import default_theme, load_theme

ANIMALS = load_theme("animals")
OUR_BOX = replace(default_theme(), team_tokens=(9, 9))


def choose(family, theme):
    return family.give(Adjusted(lambda reply: use_theme(reply, "ours", theme)))


def set_up(family, **changes):
    rules = {rule: changes.pop(rule) for rule in RULES if rule in changes}

    def changed(settings):
        return replace(settings, rules=settings.rules | rules, **changes)

    return family.give(Adjusted(lambda reply: adjust_settings(reply, changed)))


def test_new_heroes_are_introduced_and_the_dice_stay():
    family = Family(2, "SSSHW")
    family.say("roll")
    before = family.game
    text = choose(family, ANIMALS)
    assert all(hero.name in text for hero in ANIMALS.heroes) and "Storm" not in text
    assert family.game == before
    family.say("new game", "yes")
    assert family.conversation.match.theme == ANIMALS


def test_the_game_on_offer_gets_the_new_heroes_too():
    earlier = Family(2)
    earlier.say("roll")
    family = Family(saved=earlier.conversation.match)
    choose(family, ANIMALS)
    family.say("yes")
    assert (family.conversation.theme, family.game) == (ANIMALS, earlier.game)


def test_new_team_tokens_hold_at_once_and_through_an_undo():
    family = Family(2, "HSWCG")
    family.say("roll")
    choose(family, OUR_BOX)
    family.say("undo", "roll", "score team")
    assert family.game.totals == (9, 0)


def test_new_team_tokens_wait_for_the_next_game_once_one_has_been_drawn():
    family = Family(2, "HSWCG")
    family.say("roll", "score team")
    pile = family.game.pile
    choose(family, OUR_BOX)
    assert family.game.pile == pile
    family.say("new game", "yes")
    assert family.game.pile == (9, 9)


@pytest.mark.parametrize(
    ("setting", "words"),
    [("equal_turns", "equal turns on"), ("short_game", "short game"), ("real_dice", "real dice on")],
)
def test_a_house_rule_does_what_its_words_do(setting, words):
    on_the_page, aloud = Family(2), Family(2)
    set_up(on_the_page, **{setting: True})
    aloud.say(words)
    assert on_the_page.game == aloud.game != Family(2).game


def test_equal_turns_from_the_command_line_are_shown_and_can_be_switched_off():
    family = Family(2, equal_turns=True)
    assert settings_in_force(family.conversation).rules.equal_turns
    set_up(family, equal_turns=False)
    assert not (family.game.rules.equal_turns or settings_in_force(family.conversation).rules.equal_turns)


def test_a_setting_answers_no_question():
    family = Family()
    family.say("1")
    set_up(family, clever_robot=True)
    assert family.conversation.match is None and family.conversation.settings.clever_robot


@pytest.mark.parametrize("lines", [(), ("roll",)])
def test_a_head_start_holds_at_once(lines):
    family = Family(2, names=("Maya", "Dad"))
    family.say(*lines)
    family.give(Adjusted(lambda reply: adjust_player(reply, "Maya", lambda maya: replace(maya, head_start=4))))
    assert family.game.totals == (4, 0)


@pytest.mark.parametrize(("seat", "name"), [(2, "Maya"), (1, "Maya"), (1, "Nobody")])
def test_a_seat_takes_only_a_remembered_player_who_has_none(seat, name):
    with pytest.raises(Problem, match="Choose again"):
        Family(2, names=("Maya",)).give(Adjusted(lambda reply: seat_player(reply, seat, name)))
