"""Real Chromium: the system's where there is one, else Playwright's own."""

import re
import shutil
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from rigs import needs
from rigs.sound_server import wait_for

PATIENCE = 60  # seconds; only a failing test waits so long
LAPTOP = {"width": 1366, "height": 768}


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        path = shutil.which("chromium") or shutil.which("chromium-browser") or playwright.chromium.executable_path
        if not Path(path).exists():
            needs.missing("Chromium")
        browser = playwright.chromium.launch(executable_path=path)
        yield browser
        browser.close()


def until(condition):
    """Playwright's own `wait_for_function` needs `eval`, which the page's policy forbids."""
    return wait_for(condition, PATIENCE)


def button(page, name):
    return page.get_by_role("button", name=re.compile(f"^{name}"))


def die(page, number):
    return button(page, f"Die {number}:")


def focused(page):
    return page.evaluate("document.activeElement.ariaLabel ?? document.activeElement.textContent")


def table(page):
    """The board's rows, as a screen reader gets them."""
    cells = page.locator("tbody .unseen").all_text_contents()
    return [cells[start : start + 6] for start in range(0, len(cells), 6)]


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def in_view(locator):
    """Whether there are such elements, and each is wholly inside the window."""
    return locator.evaluate_all(
        """all => all.length > 0 && all.map(each => each.getBoundingClientRect()).every(box =>
             box.top >= -1 && box.left >= -1 && box.bottom <= innerHeight + 1 && box.right <= innerWidth + 1)"""
    )


def ready_choices(page):
    """The names of the buttons under the dice, once the last move has been shown and it is a person's turn."""
    ready = page.locator("body:not([data-telling]) #choices button:enabled")
    return until(lambda: ready.evaluate_all("all => all.map(button => button.ariaLabel)"))


def open_parents_page(page):
    """Through the board's door. By keys, since quick taps at one place would count as a double tap."""
    for name in ("More", "Parents"):
        button(page, name).press("Enter")
        page.keyboard.press("Shift")  # another key, so that the next Enter is no bounce
    for digit in "72":
        page.locator("#door[open] header button").press(digit)
    page.wait_for_url("**/parents/")
