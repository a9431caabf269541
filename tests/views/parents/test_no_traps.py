"""Nothing is lost without a question, no head is cut off, and nobody is stranded."""

import pytest
from playwright.sync_api import expect

from rigs.chromium import button, focused, middle, until
from rigs.touch import Fingers
from tests.views.parents.photos import photo_file

pytestmark = pytest.mark.slow

HEIC = b"\0\0\0\x18ftypheic\0\0\0\0mif1heic" + bytes(200)
SHARE_OF_HEAD = """async picture => {
    const pen = new OffscreenCanvas(40, 40).getContext("2d");
    await picture.decode?.();
    pen.drawImage(picture, 0, 0, 40, 40);
    return pen.getImageData(0, 0, 40, 40).data.filter((level, at) => at % 4 === 2 && level < 100).length / 1600;
}"""
WOULD_ASK = "!dispatchEvent(new Event('beforeunload', { cancelable: true }))"


def pick_photo(page, photo):
    page.get_by_label("A photo", exact=True).set_input_files(photo)


def test_a_half_made_theme_outlasts_escape_a_stray_tap_and_going_back(start, open_part):
    page = open_part(start(), "players", has_touch=True)
    page.get_by_role("link", name="Theme").click()
    button(page, "Make your own").click()
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)  # there was nothing to lose
    button(page, "Make your own").click()
    button(page, "Picture of face 1").click()
    button(page, "dog").click()
    for _ in range(4):
        page.keyboard.press("Escape")
    page.locator("#name-0").fill("Rex")
    Fingers(page).slide((3, 3))
    page.evaluate("history.back()")
    button(page, "Cancel").tap()
    assert focused(page) == "Keep working" and page.evaluate(WOULD_ASK)
    page.keyboard.press("Enter")
    expect(page.locator("#name-0")).to_have_value("Rex")
    expect(button(page, "Picture of face 1")).to_contain_text("\N{DOG FACE}")
    page.keyboard.press("Escape")
    button(page, "Throw away").tap()
    until(lambda: not page.evaluate(WOULD_ASK))
    expect(page.get_by_role("dialog")).to_have_count(0)

    page.get_by_role("link", name="Players").click()
    page.get_by_label("Add a player").fill("Maya")
    page.get_by_role("link", name="Back to the game").tap()
    expect(page.get_by_role("alertdialog")).to_contain_text("has not been saved")


def test_a_photo_is_fitted_by_keys_and_by_a_finger_and_heic_is_explained(start, open_part):
    page = open_part(start(), "theme", has_touch=True)
    button(page, "Make your own").click()
    button(page, "Picture of face 1").click()
    pick_photo(page, {"name": "renamed.jpg", "mimeType": "image/jpeg", "buffer": HEIC})
    expect(page.locator("#mistake")).to_contain_text("To get a JPEG")
    pick_photo(page, photo_file(page))
    crop = page.locator("#crop")
    expect(crop).to_be_visible()
    assert crop.evaluate(SHARE_OF_HEAD) == pytest.approx((400 / 1500) ** 2, abs=0.01)  # all of it
    page.get_by_role("slider", name="Zoom").press("End")
    page.get_by_role("slider", name="Left or right").press("Home")
    assert crop.evaluate(SHARE_OF_HEAD) == pytest.approx(0.6, abs=0.05)
    Fingers(page).slide(middle(crop), right=-120)
    until(lambda: crop.evaluate(SHARE_OF_HEAD) > 0.95)
    button(page, "Use this photo").click()
    assert page.locator("#picture-0 image").evaluate(SHARE_OF_HEAD) > 0.95


@pytest.mark.parametrize("switches", ["one", "two"])
def test_switches_work_the_page_and_find_the_way_back(start, visit, switches):
    game = start()
    page = visit(game.url, frozen=True)
    page.context.add_cookies([{"name": "voicegame-switches", "value": switches, "url": game.url}])
    page.goto(f"{game.url}parents/#settings")
    speed = page.get_by_role("slider", name="Speed of the voice")
    speed.wait_for()
    assert "Back to the game" in focused(page)
    expect(page.locator(":is(a, button, input, select, summary):not([tabindex='0'])")).to_have_count(0)

    def pick(control):
        while not control.evaluate("control => control === document.activeElement"):
            page.keyboard.press("Space") if switches == "two" else page.clock.run_for(1800)
        page.clock.run_for(500)
        page.keyboard.press("Enter")

    pick(speed)
    expect(page.locator("#news")).to_contain_text("4 of 7")
    pick(page.locator("#back"))
    page.wait_for_url(game.url)
