"""The manual keeps up with the game."""

import re
from pathlib import Path

import pytest

from voicegame.commands.command import Verb
from voicegame.commands.notation import plain_verb
from voicegame.dialogue.states import Gathering, Stage

ROOT = Path(__file__).parents[1]
PAGES = [*sorted(ROOT.glob("*.md")), *sorted((ROOT / "docs").rglob("*.md"))]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        assert target.exists(), file
        assert not anchor or anchor in anchors(target), f"{file}#{anchor}"


def test_every_plain_form_is_listed():
    listed = (ROOT / "docs" / "command-line.md").read_text("utf-8")
    assert [verb for verb in Verb if not re.search(rf"`{plain_verb(verb)}[ `]", listed)] == []


def test_every_stage_is_explained():
    explained = (ROOT / "docs" / "architecture.md").read_text("utf-8")
    stages = {*Stage.__subclasses__(), *Gathering.__subclasses__()} - {Gathering}
    assert [stage for stage in stages if f"`{stage.__name__}`" not in explained] == []
