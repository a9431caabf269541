"""What the page shows, and that it is true."""

from dataclasses import replace

from playwright.sync_api import expect

from rigs.chromium import button, die, middle, table, until
from voicegame.narration.cues import Step
from voicegame.themes.loading import default_theme, load_theme
from voicegame.themes.theme import Hero, Theme

STORM = 1
MARKUP = "<img src=x onerror=alert(1)>"


def narrate(stage, page, step):
    """Returns when the page has acted the step out."""
    stage.board.step(step)
    stage.board.heard(str(step), "roll")
    expect(page.locator("#heard")).to_contain_text(str(step))
    page.clock.run_for(400)


def drawings(locator):
    return locator.locator("use").evaluate_all("uses => uses.map(use => use.getAttribute('href').split('#')[1])")


def test_the_wild_is_drawn_and_named_as_what_it_counts_for(stage, page):
    stage.say("hold die 3")
    expect(die(page, 5)).to_have_accessible_name("Die 5: Spider-Man, wild, counts as Hulk")
    assert drawings(die(page, 5).locator(".cube"))[:2] == ["hulk", "spider-man"]


def test_a_held_die_is_set_apart(stage, page):
    stage.say("hold die 2")
    expect(die(page, 2)).to_have_attribute("aria-pressed", "true")
    held, loose = die(page, 2).locator(".cube"), die(page, 1).locator(".cube").bounding_box()
    until(lambda: (box := held.bounding_box())["y"] + box["height"] < loose["y"])


def test_tapping_whatever_has_a_bulb_makes_the_recommended_move(stage, page):
    lit = page.locator("button:has(.best:visible)")
    for number in (1, 2, 5):
        expect(lit.first).to_have_attribute("aria-keyshortcuts", str(number))
        lit.first.click()
        assert stage.answer() == f"hold die {number}"
    expect(button(page, "Roll")).to_have_accessible_name("Roll, 2 left, recommended")
    expect(lit).to_have_count(1)


def test_a_token_hops_with_the_count_to_its_space(stage, page):
    stage.say("score storm")
    expect(page.get_by_role("heading")).to_have_text("Blue\N{RIGHT SINGLE QUOTATION MARK}s turn")
    token, cells = page.locator("tbody .token"), page.locator("tbody tr").nth(STORM).locator("th, td")
    total = page.locator(".total").first
    assert table(page)[STORM] == ["Storm", "free", "free", "Red", "free", "free"]
    for space in range(4):
        if space:
            narrate(stage, page, Step("hop", 0, STORM, space))
        until(lambda space=space: abs(middle(token)[0] - middle(cells.nth(space))[0]) < 2)
    expect(total).to_have_text("0")
    narrate(stage, page, Step("total", 0, number=3))
    expect(total).to_have_text("3")


def test_a_count_that_is_cut_short_leaves_the_truth(stage, page):
    stage.say("score storm")
    narrate(stage, page, Step("hop", 0, STORM, 1))
    stage.board.waiting()
    expect(page.locator(".total").first).to_have_text("3")
    space = page.get_by_role("cell", name="Red")
    until(lambda: abs(middle(space.locator(".token"))[0] - middle(space)[0]) < 2)


def test_only_the_thrown_dice_tumble_and_only_until_they_land(stage, page):
    stage.say("keep storm")
    narrate(stage, page, Step("rattle", 0, thrown=(2, 3)))
    tumbling = "cubes => cubes.map(cube => getComputedStyle(cube).animationName === 'tumble')"
    assert page.locator(".cube").evaluate_all(tumbling) == [False, False, True, True, False]
    narrate(stage, page, Step("land", 0, thrown=(2, 3)))
    assert not any(page.locator(".cube").evaluate_all(tumbling))


def test_with_reduced_motion_nothing_moves(stage, visit):
    stage.say("2")
    page = visit(stage.url, frozen=True, reduced_motion="reduce")
    page.evaluate("() => { Element.prototype.animate = () => { throw new Error('moved'); }; }")
    stage.say("roll", "score storm")
    for step in (Step("rattle", thrown=(0,)), Step("land", thrown=(0,)), Step("hop", 0, STORM, 1), Step("win", 0)):
        narrate(stage, page, step)
        assert page.evaluate("document.getAnimations().length") == 0


def test_teams_zeros_and_shapes_are_shown(stage, page):
    red, blue = stage.scene.seats
    zero = (0, None, None, None, None)
    seats = replace(red, spaces=zero, team_tokens=(3, 5), total=8), replace(blue, spaces=zero)
    stage.board.show(replace(stage.scene, seats=seats, team_tokens_left=8))
    expect(page.get_by_role("rowheader").first).to_have_accessible_name("Hulk, Red scored 0, Blue scored 0")
    assert drawings(page.locator(".zeros")) == ["red", "blue"]
    expect(page.locator(".coin")).to_have_text(["3", "5"])
    expect(page.get_by_role("listitem").first).to_contain_text("red heart: total 8, 5 tokens left. Team tokens: 3, 5.")
    expect(page.locator("#pile")).to_have_text("8 team tokens left")


def test_captions_what_was_heard_and_listening_are_shown(stage, page):
    stage.board.heard("keep the dorms", None)
    stage.board.caption("Did you say Storm?")
    expect(page.locator("#captions")).to_have_text("Did you say Storm?")
    expect(page.locator("#heard")).to_contain_text("keep the dorms")
    for listening, words in (("hearing", "I hear you"), ("off", "Not listening"), ("on", "Listening")):
        stage.board.status(listening, narrator_speaks=True)
        expect(page.locator("#ear")).to_have_text(words)


def test_a_reload_and_a_second_tab_show_the_same_game(stage, page, visit):
    stage.say("score storm", "roll", "hold die 2")
    stage.board.caption("The last word.")
    expect(page.locator("#captions")).to_contain_text("The last word.")
    seen = page.locator("main").aria_snapshot()
    page.reload()
    for tab in (page, visit(stage.url)):
        until(lambda tab=tab: tab.locator("main").aria_snapshot() == seen)


def test_the_page_says_when_the_game_has_stopped(stage, page):
    stage.board.close()
    expect(page.get_by_role("heading")).to_contain_text("The game has stopped")
    expect(page.locator("#choices button")).to_have_count(0)
    expect(die(page, 1)).to_be_disabled()


def test_names_stay_text_and_get_a_picture_each(new_stage, visit):
    stage = new_stage(names=(MARKUP,))
    stage.say("2", "roll")
    stage.board.retheme(Theme(tuple(Hero(f"{MARKUP}{face}", "") for face in range(6))))
    page = visit(stage.url)
    expect(page.get_by_role("heading")).to_contain_text(MARKUP)
    assert [row[0] for row in table(page)] == [f"{MARKUP}{face}" for face in range(5)]
    assert page.locator("img").count() == 0
    assert len(set(drawings(page.get_by_role("rowheader")))) == 5


def test_every_drawing_of_every_theme_can_be_drawn(stage, page):
    nameless = Theme(tuple(Hero(name, name) for name in "abcdef"))
    for theme in (load_theme("animals"), nameless, default_theme()):
        stage.board.retheme(theme)
        expect(die(page, 5)).to_have_accessible_name(
            f"Die 5: {theme.wild.name}, wild, counts as {theme.heroes[1].name}"
        )
        until(
            lambda: page.locator("use").evaluate_all("all => all.every(u => !u.checkVisibility() || u.getBBox().width)")
        )


def test_a_family_s_own_pictures_are_shown_and_a_lost_one_is_replaced(stage, page, tmp_path):
    photo = tmp_path / "rex.png"
    button(page, "Hint").screenshot(path=photo)
    pictures = (str(photo), "\N{DOG FACE}", str(tmp_path / "lost.png"), "", "", "")
    stage.board.retheme(Theme(tuple(Hero(name, name, (), each) for name, each in zip("ABCDEF", pictures, strict=True))))
    heads = page.get_by_role("rowheader")
    expect(heads.nth(1).locator("text")).to_have_text("\N{DOG FACE}")
    expect(heads.nth(2).locator("text")).to_have_text("C")
    address = heads.first.locator("image").get_attribute("href")
    assert page.request.get(stage.url + address[1:]).body() == photo.read_bytes()
