"""Keeping a page, whose clock may be frozen, in step with a stage."""

from itertools import count

from playwright.sync_api import expect

from tests.views.board.stage import HUSH

LONGEST_STRIDE_MS = 1800  # well short of the time after which a page gives the game up for frozen
_marks = count()


def shown(stage, page):
    """Returns when the page has skipped to the end of all that it was sent."""
    stage.board.heard(mark := f"mark {next(_marks)}", "mark")
    expect(page.locator("#heard")).to_contain_text(mark)
    page.evaluate("import('/js/story.js').then(story => story.catchUp())")


def answered(stage, page):
    line = stage.answer()
    shown(stage, page)
    return line


def let_pass(stage, page, milliseconds=0):
    """Lets the page get all that it was sent, and then show it for so long at its own pace."""
    while True:
        for listening in ("hearing", "on"):
            stage.board.status(listening, narrator_speaks=True)
            page.locator(f"#ear[data-listening={listening}]").wait_for(state="attached")
        if milliseconds <= 0:
            return
        page.clock.run_for(min(milliseconds, LONGEST_STRIDE_MS))
        milliseconds -= LONGEST_STRIDE_MS


def asks_nothing_more(stage, page):
    page.evaluate("import('/js/link.js').then(link => link.post({ hush: true }))")  # anything else would come first
    return stage.asked() is HUSH


def drawings(locator):
    return locator.locator("use").evaluate_all("uses => uses.map(use => use.getAttribute('href').split(':')[1])")


def choices(page):
    return page.locator("#choices button:enabled").evaluate_all("all => all.map(button => button.ariaLabel)")


def hold_confetti_in_the_air(page):
    """It falls in real time, whatever the page's clock says."""
    page.evaluate("() => { Element.prototype.animate = () => ({ cancel() {} }); }")
