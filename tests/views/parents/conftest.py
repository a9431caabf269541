from contextlib import ExitStack

import pytest

from tests.storage.conftest import cache
from tests.views.board.conftest import browser, no_window_opens, visit
from tests.views.parents.household import household

__all__ = ["browser", "cache", "no_window_opens", "visit"]


@pytest.fixture
def start(tmp_path):
    """Starts a typed game with its board. Any earlier one is killed first."""
    with ExitStack() as stack:

        def start(*options):
            stack.close()
            return stack.enter_context(household(tmp_path / "log.jsonl", *options))

        yield start


@pytest.fixture
def open_part(visit):
    def open_part(game, part, **options):
        page = visit(game.url, **options)
        page.goto(f"{game.url}parents/#{part}")
        page.locator("#theme-list li").first.wait_for(state="attached")
        return page

    return open_part
