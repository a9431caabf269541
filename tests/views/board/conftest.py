import pytest
from playwright.sync_api import expect

from rigs.chromium import LAPTOP, PATIENCE, chromium
from tests.views.board.stage import Stage

expect.set_options(timeout=PATIENCE * 1000)


@pytest.fixture(autouse=True)
def no_window_opens(monkeypatch):
    monkeypatch.setenv("BROWSER", "no-such-browser")


@pytest.fixture(scope="module")  # no wider: Playwright keeps an event loop running on this thread
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def visit(browser):
    """Opens a page, and fails the test if it ever throws or asks for anything beyond its own server."""
    contexts, faults = [], []

    def visit(url, *, frozen=False, moving=False, **options):
        motion = "no-preference" if moving else "reduce"  # drawing it without a graphics card is slow
        contexts.append(browser.new_context(**{"viewport": LAPTOP, "reduced_motion": motion, **options}))
        page = contexts[-1].new_page()
        page.set_default_timeout(PATIENCE * 1000)
        page.on("pageerror", faults.append)
        page.on("console", lambda message: "Content Security" in message.text and faults.append(message.text))
        own = ("http://127.0.0.1:", "blob:")
        page.on("request", lambda request: request.url.startswith(own) or faults.append(request.url))
        if frozen:  # time passes only when the test says so, however slow the machine
            page.clock.install(time=0)
            page.clock.pause_at(3600)
        page.goto(url)
        page.locator("#choices button").first.wait_for()
        return page

    yield visit
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def new_stage():
    stages = []

    def new_stage(**options):
        stages.append(Stage(**options))
        return stages[-1]

    yield new_stage
    for stage in stages:
        stage.close()


@pytest.fixture
def stage(new_stage):
    return new_stage()


@pytest.fixture
def page(stage, visit):
    """Red's first roll of a game for two, on a frozen clock."""
    stage.say("2", "roll")
    return visit(stage.url, frozen=True)
