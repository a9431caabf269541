"""What the page shows, and that it is true."""

from dataclasses import replace

from playwright.sync_api import expect

from rigs.chromium import button, die, table, until
from tests.views.board.watching import drawings, shown
from voicegame.themes.loading import default_theme, load_theme
from voicegame.themes.theme import Hero, Theme

MARKUP = "<img src=x onerror=alert(1)>"


def test_a_held_die_is_set_apart(stage, page):
    stage.say("hold die 2")
    expect(die(page, 2)).to_have_attribute("aria-pressed", "true")
    held, loose = die(page, 2).locator(".cube"), die(page, 1).locator(".cube").bounding_box()
    until(lambda: (box := held.bounding_box())["y"] + box["height"] < loose["y"])


def test_teams_zeros_and_shapes_are_shown(stage, page):
    red, blue = stage.scene.seats
    zero = (0, None, None, None, None)
    seats = replace(red, spaces=zero, team_tokens=(3, 5), total=8), replace(blue, spaces=zero)
    stage.board.show(replace(stage.scene, seats=seats, team_tokens_left=8))
    expect(page.get_by_role("rowheader").first).to_have_accessible_name("Hulk, Red scored 0, Blue scored 0")
    assert drawings(page.locator(".zeros")) == ["heart", "square", "zero"]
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
    shown(stage, page)
    seen = page.locator("main").aria_snapshot()
    page.reload()
    for tab in (page, visit(stage.url)):
        until(lambda tab=tab: tab.locator("main").aria_snapshot() == seen)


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
        expect(die(page, 5)).to_have_accessible_name(f"Die 5: {theme.wild.name}, wild, joins {theme.heroes[1].name}")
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
