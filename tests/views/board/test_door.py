"""The way to the parents' page, and its guards."""

from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from aiohttp import web
from playwright.sync_api import expect

from rigs.chromium import PATIENCE, button, open_parents_page
from tests.views.board.watching import asks_nothing_more


@pytest.fixture
def stage(new_stage):
    async def answer(_):
        return web.Response(text="Welcome")

    parents = web.Application()
    parents.router.add_route("*", "/", answer)
    return new_stage(parents=parents)


def test_a_reader_gets_through(page):
    open_parents_page(page)
    expect(page.locator("body")).to_have_text("Welcome")


def test_a_wrong_number_shuts_the_door(stage, page):
    for name in ("More", "Parents", "7"):
        page.clock.run_for(500)
        button(page, name).click()
    page.keyboard.press("1")
    assert asks_nothing_more(stage, page)
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert page.url == stage.url


def test_only_the_game_s_own_page_may_change_anything(stage):
    def post(**headers):
        connection = HTTPConnection(urlsplit(stage.url).netloc, timeout=PATIENCE)
        connection.request("POST", "/parents/", headers=headers)
        status = connection.getresponse().status
        connection.close()
        return status

    assert [post(Origin=stage.url[:-1]), post(Origin="http://other.test"), post()] == [200, 403, 403]
