"""What a child who can't read is told in pictures, and that it is true."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from rigs.chromium import button, die, middle
from tests.views.board.watching import answered, choices, drawings, shown
from voicegame.rules.game import Token
from voicegame.themes.loading import load_theme
from voicegame.themes.theme import Hero, Theme

pytestmark = pytest.mark.slow

HULK, STORM, WOLVERINE, CAPTAIN, GIRL, WILD = range(6)


def resumed(new_stage, visit, *lines, dice=(), **changes):
    """A game for two, resumed from a position, and a page that has then seen these lines."""
    first = new_stage(dice=(HULK,) * 5 + dice)
    first.say("2", "roll", "score hulk")
    match = first.conversation.match
    stage = new_stage(saved=replace(match, table=replace(match.table, game=replace(match.table.game, **changes))))
    page = visit(stage.url, frozen=True)
    stage.say("yes", *lines)
    shown(stage, page)
    return stage, page


def held(page):
    return [number for number in range(1, 6) if die(page, number).get_attribute("aria-pressed") == "true"]


@pytest.mark.parametrize("keeping", [("keep storm",), ("hold die 1", "hold die 2", "roll")])
def test_no_die_holds_itself_so_a_tap_on_a_new_match_holds_it(new_stage, visit, keeping):
    stage = new_stage(dice=(STORM, STORM, HULK, HULK, GIRL, STORM, WILD, HULK, GIRL, GIRL))
    stage.say("2", "roll", *keeping)
    page = visit(stage.url, frozen=True)
    assert held(page) == [1, 2]
    die(page, 3).click()
    assert (answered(stage, page), held(page)) == ("hold die 3", [1, 2, 3])


def test_roll_throws_just_the_dice_that_lie_loose(new_stage, visit):
    stage = new_stage(dice=(STORM, STORM, HULK, HULK, GIRL, STORM, WILD, HULK, GIRL, GIRL, GIRL))
    stage.say("2", "roll", "keep storm")
    button(visit(stage.url, frozen=True), "Roll").click()
    stage.answer()
    assert stage.conversation.match.table.last_dice == (STORM, STORM, GIRL, GIRL, GIRL)


@pytest.mark.parametrize(("dice", "joins"), [((STORM, STORM, HULK, GIRL), "Storm"), ((STORM, STORM, HULK, HULK), "")])
def test_the_wild_is_drawn_as_itself_and_joins_a_hero_only_when_the_narrator_names_one(new_stage, visit, dice, joins):
    stage = new_stage(dice=(*dice, WILD))
    stage.say("2", "roll")
    page = visit(stage.url, frozen=True)
    expect(die(page, 5)).to_have_accessible_name("Die 5: Spider-Man, wild" + (joins and f", joins {joins}"))
    assert drawings(die(page, 5).locator(".cube"))[:2] == ["spider-man", joins.lower() or "lock"]


def test_the_wild_never_joins_a_hero_who_is_already_scored(new_stage, visit):
    _, page = resumed(new_stage, visit, "roll", "hold die 1", dice=(HULK, HULK, HULK, WILD, GIRL), player=0)
    name = die(page, 4).get_attribute("aria-label")
    assert name.startswith("Die 4: Spider-Man, wild") and "Hulk" not in name


def test_tapping_whatever_has_the_hand_makes_the_recommended_move(stage, page):
    stage.say("hold die 3")
    shown(stage, page)
    expect(die(page, 3)).to_have_accessible_description("recommended to free")
    assert "down" in drawings(die(page, 3))
    lit = page.locator("button:has(.hand)")
    for line in ("hold die 1", "hold die 2", "free die 3", "hold die 5"):
        lit.click()
        assert answered(stage, page) == line
    expect(lit).to_have_accessible_name("Roll, 2 left, recommended")


def test_a_tiebreak_shows_who_is_in_it_and_whose_wilds_won(new_stage, visit):
    dice = (WILD, HULK, HULK, HULK, HULK, WILD, WILD, WILD, HULK, HULK)
    stage, page = resumed(new_stage, visit, dice=dice, tied=(0, 1), player=0)

    def cards():
        return [drawings(row)[1:] for row in page.locator(".pieces").all()]

    assert drawings(page.get_by_role("heading")) == ["heart", "spider-man", "crown"]
    assert cards() == [["unknown"], ["unknown"]]
    stage.say("roll", "roll")
    shown(stage, page)
    assert cards() == [["spider-man"], ["spider-man"] * 3]
    expect(page.locator(".seat", has_text="the winner")).to_contain_text("Tiebreak: 3 Spider-Mans")


def test_a_zero_is_a_picture_on_its_button_and_on_the_board(new_stage, visit):
    tokens = tuple(Token(0, hero, 2) for hero in (HULK, STORM, WOLVERINE))
    stage, page = resumed(new_stage, visit, "roll", "roll all", "roll all", dice=(HULK,) * 15, player=0, tokens=tokens)
    assert drawings(button(page, "Score Captain America, 0 spaces"))[:2] == ["captain-america", "zero"]
    page.get_by_role("rowheader", name="Captain America").click()
    answered(stage, page)
    assert drawings(page.get_by_role("rowheader", name="Red scored 0")) == ["captain-america", "heart", "zero"]


def test_alone_the_best_is_a_trophy_to_reach_and_a_new_best_wins_it(new_stage, visit):
    stage = new_stage(dice=(WILD, HULK, STORM, STORM, STORM) * 5 + (WILD,) * 25)
    for lines, picture in ((("1", "no"), "flag"), (("yes",), "trophy")):
        stage.say(*lines)
        stage.play_to_the_end()
        page = visit(stage.url, frozen=True)
        assert drawings(page.get_by_role("heading")) == [picture, "heart"]
    expect(page.get_by_role("heading")).to_contain_text("A new best!")
    assert "trophy" in drawings(page.locator("#ending"))
    stage.say("yes")
    shown(stage, page)
    track = page.locator(".track").bounding_box()
    assert track["x"] < middle(page.locator(".record"))[0] < track["x"] + track["width"]


def test_the_question_about_equal_turns_shows_both_players_with_as_many_dice(stage, visit):
    stage.say("2")
    stage.play_to_the_end()
    stage.say("yes")
    page = visit(stage.url, frozen=True)
    assert drawings(button(page, "Yes")) == ["heart", "die", "equal", "square", "die", "yes", "hand"]


def test_after_no_there_is_still_a_way_to_play_again(stage, visit):
    stage.say("2", "equal turns on", "starter rotates")
    stage.play_to_the_end()
    page = visit(stage.url, frozen=True)
    button(page, "No").click()
    answered(stage, page)
    assert choices(page) == ["Play again", "Album", "Quit"]
    page.clock.run_for(500)
    button(page, "Play again").click()
    answered(stage, page)
    assert stage.scene.phase != "over"


def test_the_offer_to_resume_shows_the_saved_heroes_and_keeps_a_change_of_equal_turns(new_stage, visit):
    first = new_stage(theme=load_theme("animals"))
    first.say("2", "roll")
    stage = new_stage(saved=first.conversation.match)
    page = visit(stage.url, frozen=True)
    assert drawings(page.locator("#rows th"))[0] == "lion"
    for name in ("More", "Equal turns", "Close", "Yes"):
        button(page, name).click()
        page.clock.run_for(500)
        if name in ("Equal turns", "Yes"):
            answered(stage, page)
    assert stage.conversation.match.table.game.rules.equal_turns
    expect(page.locator("#rules button", has_text="Equal turns")).to_have_attribute("aria-pressed", "true")


def test_heroes_with_joiners_in_their_names_can_be_scored_and_two_emoji_fit_a_die(new_stage, visit):
    astronaut, persian = "\U0001f469\u200d\U0001f680", "\u0645\u0627\u0647\u200c\u0628\u0627\u0646\u0648"
    names, two = (astronaut, persian, "Rex", "Nana", "Tom", "Baby"), "\N{DOG FACE}\N{CAT FACE}"
    stage = new_stage(theme=Theme(tuple(Hero(name, name, (), two) for name in names)), dice=(0, 0, 0, 1, 1) * 2)
    stage.say("2", "roll")
    page = visit(stage.url, frozen=True)
    picture, cube = (die(page, 1).locator(part).bounding_box() for part in ("text", ".cube"))
    assert picture["width"] < cube["width"]
    for name in (astronaut, persian):
        button(page, f"Score {name}").click()
        stage.answer()
        stage.say("roll")
        shown(stage, page)
        page.clock.run_for(500)
    assert [seat.total for seat in stage.scene.seats] == [3, 2]
