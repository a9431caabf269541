"""Themes from their names."""

from voicegame.themes.theme import Hero, Theme


def default_theme() -> Theme:
    return Theme(
        (
            Hero("Hulk", "Hulks", ("Incredible Hulk", "green guy"), "hulk"),
            Hero("Storm", "Storms", ("Stormy",), "storm"),
            Hero("Wolverine", "Wolverines", ("Wolvie", "Logan"), "wolverine"),
            Hero("Captain America", "Captain Americas", ("Captain", "Cap", "America"), "captain-america"),
            Hero("Spider-Girl", "Spider-Girls", ("Spidey Girl",), "spider-girl"),
            Hero("Spider-Man", "Spider-Mans", ("Spidey", "Spiderman", "Spider-Men"), "spider-man"),
        )
    )


def theme_from_names(names: str) -> Theme:
    return Theme(tuple(Hero(name.strip(), name.strip() + "s") for name in names.split(",")))
