"""A family with something to show in every part of the page, and a walk through all its screens."""

from rigs.chromium import button
from tests.views.parents.household import TWO_HULKS
from tests.views.parents.photos import photo_file

PARTS = ("Players", "Theme", "House rules", "Settings", "Sound", "Unfinished games", "Backup")
LONG_NAME = "Wolfeschlegelsteinhausenberger"
FIVE_OF_THREE = ",".join(hero for hero in ("hulk", "storm", "wolverine") for _ in range(10))


def busy_family(start, home):
    game = start("--players", "2", "--names", "Maya,Dad", "--dice", f"{FIVE_OF_THREE},{TWO_HULKS}")
    game.type("short game")
    for hero in ("hulk", "hulk", "storm", "storm", "wolverine"):
        game.type("roll", f"score {hero}")
    game = start("--players", "3", "--names", "Maya,小明", "--dice", FIVE_OF_THREE)
    game.type("roll", "score hulk", "roll", "score hulk", "new game", "yes", "roll", "score storm")
    game.post("players/add", name=LONG_NAME)
    pictures = {"Mommy": "👩", "Daddy": "", "Rex": "lion", "Teddy": "🧸", "Baby": "", "Grandma": "👵"}
    game.post("themes/save", heroes=[{"name": name, "picture": each} for name, each in pictures.items()], box=False)
    (home / "themes" / "broken.txt").write_text("Cat\nDog\n")
    return game


def screens(page):
    """Yields a name while each screen is showing."""
    for part in PARTS:
        page.get_by_role("navigation").get_by_role("link", name=part).click()
        page.get_by_role("heading", name=part, exact=True).wait_for()
        yield part
    for part, opener, inner in (
        ("Players", "Change Maya", "Delete this player"),
        ("Theme", "Make your own", "Picture of the wild"),
        ("Theme", "Match our box", None),
    ):
        page.get_by_role("navigation").get_by_role("link", name=part).click()
        button(page, opener).click()
        if opener == "Make your own":
            page.locator("#theme-faces summary").first.click()
            button(page, "Save and use").click()
            page.locator("#mistake").wait_for()
        yield opener
        if inner:
            button(page, inner).click()
            yield inner
            if opener == "Make your own":
                page.get_by_label("A photo", exact=True).set_input_files(photo_file(page))
                page.get_by_role("slider", name="Zoom").press("ArrowRight")
                yield "Fit the photo"
                page.keyboard.press("Escape")
                yield "Throw away"
                button(page, "Throw away").click()
            button(page, "(Keep|Cancel)").last.click()
        button(page, "Cancel").click()
