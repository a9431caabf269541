"""The heroes' reactions, the robot's face and the ending."""

import pytest
from playwright.sync_api import expect

from rigs.chromium import button, die, in_view, middle, until
from tests.views.board.watching import choices, drawings, let_pass, shown
from voicegame.narration.cues import Step

pytestmark = pytest.mark.slow

# Five Storms; and for the robot two Hulks, a third, and a fourth.
ROBOTS_HULKS = (1,) * 5 + (0, 0, 1, 1, 2) + (0, 1, 2) + (0, 1)
NOTE_WHAT_MOVES = """() => {
    window.moved = [];
    Element.prototype.animate = function () { moved.push(this); return { cancel() {} }; };
}"""


def has_moved(locator):
    return locator.evaluate("part => moved.some(each => part.contains(each))")


def mood(page):
    return page.locator("#robot").get_attribute("data-mood")


def test_the_next_thing_moves_and_then_the_whole_board_comes_to_rest(stage, visit):
    stage.say("2")
    page = visit(stage.url, moving=True)
    stage.board.waiting()
    until(lambda: page.locator(".hand").evaluate("hand => hand.getAnimations().length"))
    assert page.evaluate("document.getAnimations().every(each => each.effect.getComputedTiming().endTime < 5000)")


def test_a_hero_reacts_when_kept_when_scored_and_at_a_yahtzee(new_stage, visit):
    stage = new_stage(dice=(1, 1, 1, 1, 0, 1))
    stage.say("2", "roll")
    page = visit(stage.url, frozen=True, moving=True)
    page.evaluate(NOTE_WHAT_MOVES)
    stage.say("hold die 3")
    shown(stage, page)
    assert has_moved(die(page, 3)) and not has_moved(die(page, 4))
    stage.say("keep storm")
    shown(stage, page)
    assert drawings(page.locator(".bowing")) == ["storm"]
    stage.say("score storm")
    shown(stage, page)
    assert [has_moved(hero) for hero in page.get_by_role("rowheader").all()] == [False, True, False, False, False]


@pytest.fixture
def robots_turn(new_stage, visit):
    stage = new_stage(dice=ROBOTS_HULKS)
    stage.say("1", "yes", "roll")
    page = visit(stage.url, frozen=True)
    stage.say("score storm")
    while not mood(page):
        let_pass(stage, page, 400)
    return stage, page


def watch_the_robot(stage, page):
    """Each mood in turn, with the dice that are up and the caption as it ends."""
    seen = []
    while now := mood(page):
        if seen and seen[-1][0] == now:
            seen.pop()
        seen.append((now, page.locator(".die[aria-pressed=true]").count(), page.locator("#captions").inner_text()))
        let_pass(stage, page, 350)
    return seen


def test_the_robot_is_seen_to_think_and_choose_and_its_caption_is_about_the_dice_on_show(robots_turn):
    seen = watch_the_robot(*robots_turn)
    assert [(now, up) for now, up, _ in seen if now != "throwing"][:4] == [
        *(("thinking", 0), ("choosing", 2)),
        *(("thinking", 2), ("choosing", 3)),
    ]
    _, second, *_ = (words for now, _, words in seen if now == "thinking")
    assert "three Hulks" in second and "two Hulks" not in second


@pytest.mark.parametrize("question", ["Hint", "Repeat"])
def test_a_question_does_not_cut_the_robot_s_turn_short(robots_turn, question):
    stage, page = robots_turn
    button(page, question).click()
    stage.answer()
    let_pass(stage, page)
    assert [now for now, _, _ in watch_the_robot(stage, page)].count("thinking") == 3
    assert choices(page) == ["Roll"]


def before_the_last_move(stage, visit, *lines):
    stage.say(*lines)
    stage.play_to_the_end()
    stage.say("undo")
    page = visit(stage.url, frozen=True)
    stage.narrator.holding = True
    stage.play_to_the_end()
    stage.narrate(until=lambda cue: isinstance(cue, Step) and cue.kind == "win")
    return page


def test_the_ending_is_a_race_and_then_a_large_winner_and_a_prize_for_everybody(stage, visit):
    page = before_the_last_move(stage, visit, "4")
    let_pass(stage, page, 9000)
    totals = [seat.total for seat in stage.scene.seats]
    assert page.locator(".reached").all_inner_texts() == list(map(str, totals))
    places = [middle(runner)[0] for runner in page.locator(".runner .picture").all()]
    assert sorted(range(4), key=places.__getitem__) == sorted(range(4), key=totals.__getitem__)
    stage.narrate()
    let_pass(stage, page, 1200)
    winner = page.locator(".stand.first")
    expect(winner).to_contain_text(stage.scene.seats[stage.scene.winner].name)
    assert winner.locator(".figure").bounding_box()["height"] > 250 and "crown" in drawings(winner)
    assert ["rosette" in drawings(other) for other in page.locator(".stand:not(.first)").all()] == [True] * 3
    assert in_view(page.locator(".stand")) and "two, three" not in page.locator("#captions").inner_text()
    expect(page.get_by_role("table")).to_be_attached()  # still there for a screen reader
    stage.board.step(Step("race", number=1))  # as "repeat" sends it
    shown(stage, page)
    expect(button(page, "Yes")).to_be_visible()
    stage.say("undo")
    shown(stage, page)
    expect(page.locator("#ending")).to_be_hidden()


def test_a_first_game_alone_has_a_race_and_a_rosette_but_is_not_crowned_or_called_a_best(stage, visit):
    page = before_the_last_move(stage, visit, "1", "no")
    stage.narrate()
    while not page.locator(".lane").count():
        assert not choices(page)
        let_pass(stage, page, 300)
    shown(stage, page)
    assert "rosette" in drawings(page.locator("#ending"))
    assert not {"crown", "trophy"} & set(drawings(page.locator("main")))
    assert "best" not in page.locator("main").text_content().lower()


def test_a_poor_game_that_beats_a_poorer_one_is_not_cheered_as_a_best(new_stage, visit):
    stage = new_stage(dice=(0, 1, 1, 1, 2, 0, 0, 1, 1, 2))
    for start in (("1", "no"), ("yes",)):
        stage.say(*start, "roll", "last round", "score hulk")
    page = visit(stage.url, frozen=True)
    expect(page.get_by_role("heading")).to_contain_text("got 2!")
    assert "best" not in page.locator("#headline, #captions").evaluate_all("all => all.map(e => e.innerText).join()")
    assert "trophy" not in drawings(page.locator("#ending"))
