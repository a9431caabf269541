"""Whole games in Firefox and in WebKitGTK, against the real command."""

import time

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By

from rigs.chromium import until
from rigs.running import only, open_game, read_log
from rigs.webdrivers import firefox, webkit

pytestmark = pytest.mark.platform

HEROES = ("hulk", "storm", "wolverine", "captain-america", "spider-girl")
# The first turn takes two rolls, and every other one brings five of the next hero.
DICE = ",".join(["hulk", "storm", "hulk", "hulk", "hulk", "hulk", *(hero for hero in HEROES[1:] for _ in range(5))])
LONGER_THAN_A_DOUBLE_TAP = 0.45
WATCH_FOR_ERRORS = "window.errors = []; addEventListener('error', (event) => errors.push(event.message));"
DRAWN = "return [...document.querySelectorAll('#rows use')].every((use) => use.getBBox().width > 0)"


@pytest.fixture(scope="module", params=[firefox, webkit])
def driver(request):
    with request.param() as driver:
        yield driver


def find(driver, name):
    """The button, once the page takes presses for it."""
    selector = f'body:not([data-telling]) button[aria-label^="{name}"]:enabled'
    found = until(lambda: driver.find_elements(By.CSS_SELECTOR, selector))[0]
    time.sleep(LONGER_THAN_A_DOUBLE_TAP)
    return found


def click(driver, name, _key):
    find(driver, name).click()


def press(driver, name, key):
    find(driver, name)
    keys = ActionChains(driver)
    (keys.key_down(Keys.SHIFT).send_keys(key[1]).key_up(Keys.SHIFT) if key[0] == "+" else keys.send_keys(key)).perform()


@pytest.mark.parametrize("play", [click, press])
def test_a_whole_game(driver, play, tmp_path):
    log = tmp_path / "log.jsonl"
    with open_game(log, "--board", "--players", "1", "--dice", DICE):
        driver.get(only(read_log(log), "board")[0]["url"])
        driver.execute_script(WATCH_FOR_ERRORS)
        play(driver, "Roll", "r")
        for number in "1345":
            play(driver, f"Die {number}", number)
        play(driver, "Roll, 2 left", "r")
        for row in range(1, 6):
            play(driver, f"Score {HEROES[row - 1][:3].title()}", f"+{row}")
            if row > 1:  # the first count is watched to its end
                until(lambda: driver.find_elements(By.CSS_SELECTOR, "[data-phase=counting]"))
                ActionChains(driver).send_keys(Keys.ESCAPE).perform()
            play(driver, *(("Roll", "r") if row < 5 else ("Yes", Keys.ARROW_RIGHT)))
        assert only(read_log(log), "game_over")[0]["totals"] == [25]
        if play is press:
            assert "got 25" in driver.find_element(By.ID, "headline").text
            assert driver.switch_to.active_element.get_attribute("aria-label") == "No"
            assert len(driver.find_elements(By.CSS_SELECTOR, "#rows td:last-child .token")) == 5
        assert driver.execute_script(DRAWN)
    until(lambda: "The game has stopped" in driver.find_element(By.ID, "away").text)
    assert driver.execute_script("return errors") == []
