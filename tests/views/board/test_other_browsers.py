"""Whole games in Firefox and in WebKitGTK, against the real command."""

import time

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By

from rigs.chromium import until
from rigs.running import only, open_game, read_log
from rigs.webdrivers import firefox, webkit

pytestmark = pytest.mark.platform

DICE = ",".join(["hulk", "storm", *["hulk"] * 4, *["storm"] * 5, *["wolverine"] * 5])
# Each button of a short game alone, with its key. The signs are Shift with 1, 2 and 3.
MOVES = [
    ("Roll", "r"),
    *((f"Die {number}", number) for number in "1345"),
    ("Roll, 2 left", "r"),
    ("Score Hulk", "!"),
    *(("Roll", "r"), ("Score Storm", "@"), ("Roll", "r"), ("Score Wolverine", "#")),
    *(("No", "n"), ("Quit", 2 * Keys.ARROW_RIGHT + Keys.ENTER)),  # past Album
]
LONGER_THAN_A_DOUBLE_TAP = 0.45
WATCH_FOR_ERRORS = "window.errors = []; addEventListener('error', (event) => errors.push(event.message));"
ALL_DRAWN = "return [...document.querySelectorAll('#rows use')].every((use) => use.getBBox().width > 0)"


@pytest.fixture(scope="module", params=[firefox, webkit])
def driver(request):
    with request.param() as driver:
        yield driver


def click(_driver, button, _key):
    button.click()


def press(driver, _button, key):
    keys = ActionChains(driver)
    (keys.key_down(Keys.SHIFT).send_keys(key).key_up(Keys.SHIFT) if key in "!@#" else keys.send_keys(key)).perform()


@pytest.mark.parametrize("play", [click, press])
def test_a_whole_game(driver, play, tmp_path, home):
    home.mkdir()
    (home / "settings.txt").write_text("short game: yes\n")
    log = tmp_path / "log.jsonl"

    def text(name):
        return driver.find_element(By.ID, name).get_attribute("textContent")

    with open_game(log, "--board", "--players", "1", "--dice", DICE):
        driver.get(only(read_log(log), "board")[0]["url"])
        driver.execute_script(WATCH_FOR_ERRORS)
        for name, key in MOVES:
            time.sleep(LONGER_THAN_A_DOUBLE_TAP)
            ready = f'body:not([data-telling]) button[aria-label^="{name}"]:enabled'
            button, heard = until(lambda ready=ready: driver.find_elements(By.CSS_SELECTOR, ready))[0], text("heard")
            if name == "No":
                assert "got 15" in text("headline") and driver.execute_script(ALL_DRAWN)
                assert len(driver.find_elements(By.CSS_SELECTOR, "#rows td:last-child .token")) == 3
            play(driver, button, key)
            until(lambda heard=heard: text("heard") != heard)
        until(lambda: driver.find_element(By.ID, "away").is_displayed())
    assert only(read_log(log), "game_over")[0]["totals"] == [15]
    assert driver.execute_script("return errors") == []
