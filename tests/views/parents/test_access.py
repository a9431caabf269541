"""Every screen of the page, for those who use keys, a screen reader, other colours or a large zoom."""

import pytest

from tests.views.board.test_access import violations
from tests.views.parents.screens import busy_family, screens

pytestmark = pytest.mark.slow

ZOOMED_FOUR_TIMES = {"width": 320, "height": 256}
MOST_TABS = 12
LOOKS = {
    "light": {"color_scheme": "light"},
    "dark": {"color_scheme": "dark"},
    "forced colours": {"color_scheme": "dark", "forced_colors": "active"},
}
SCROLLS_SIDEWAYS = """[document.documentElement, ...document.querySelectorAll("dialog[open]")]
    .some(each => each.scrollWidth > each.clientWidth)"""
WATCH_THE_FOCUS = """() => {
    window.hidden = [];
    addEventListener("keyup", () => {
        const focus = document.activeElement, box = focus.getBoundingClientRect();
        const middle = document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2);
        if (focus !== document.body && !focus.contains(middle)) hidden.push(focus.outerHTML);
    });
}"""


def test_axe_finds_nothing_on_any_screen(start, open_part, home):
    page = open_part(busy_family(start, home), "players")
    for screen in screens(page):
        for look, media in LOOKS.items():
            page.emulate_media(**{"forced_colors": "none", **media})
            assert violations(page) == [], (screen, look)


def test_at_400_percent_nothing_scrolls_sideways_and_the_focus_is_in_view(start, open_part, home):
    page = open_part(busy_family(start, home), "players", viewport=ZOOMED_FOUR_TIMES)
    page.evaluate(WATCH_THE_FOCUS)
    for screen in screens(page):
        assert not page.evaluate(SCROLLS_SIDEWAYS), screen
        for _ in range(MOST_TABS):
            page.keyboard.press("Tab")
        assert page.evaluate("hidden") == [], screen
