"""Choosing, making and deleting themes."""

import hashlib
from dataclasses import replace
from pathlib import Path
from typing import Any

from voicegame.problem import Problem
from voicegame.storage.theme_shelf import Shelved, ThemeShelf
from voicegame.themes.theme import Theme
from voicegame.views.parents.desk import Desk, Household
from voicegame.views.parents.forms import Form, mistakes_in
from voicegame.views.parents.pictures import Pictures
from voicegame.views.parents.theme_form import filled_in, made_theme, refuse_clashes

USUAL_TITLE = "Our theme"
BOX_TITLE = "Our box"


class Themes:
    def __init__(self, desk: Desk, pictures: Pictures) -> None:
        self._desk, self._pictures = desk, pictures
        self._shelf = ThemeShelf()

    def described(self, household: Household) -> list[dict[str, Any]]:
        """Exactly one is in use. If it came from the command line or with an old game, it is not on the shelf."""
        shelf = self._shelf.themes()
        alike = [each for each in shelf if each.theme == household.theme]
        in_use = max(alike, key=lambda each: each.key == household.settings.theme, default=None)
        described = [self._described(each, each is in_use) for each in shelf]
        if in_use is None:
            described.append({"title": "This game's heroes", "in_use": True, **self._faces(household.theme)})
        return described

    def use(self, form: Form) -> None:
        theme = self._shelf.open(key := self._key(form, own_only=False))
        refuse_clashes(theme)
        self._check_hearing(theme)
        self._desk.use_theme(key, theme)

    def save(self, form: Form) -> None:
        made = made_theme(form, self._shelf)
        self._check_hearing(made.theme)
        title = BOX_TITLE if form.choice("box", (False, True)) else USUAL_TITLE
        key = self._key(form, own_only=True) if form.text("key") else self._shelf.free_key(title)
        if form.text("key") and form.text("seen") != _fingerprint(self._shelf.open(key)):
            raise Problem("This theme was changed while the form was open. Choose Cancel, and then Change again.")
        self._desk.save_theme(key, made.theme, made.photos)

    def delete(self, form: Form) -> None:
        self._desk.delete_theme(self._key(form, own_only=True))

    def _check_hearing(self, theme: Theme) -> None:
        for face in range(len(theme.heroes)):
            with mistakes_in(f"name-{face}"):  # of two that sound the same, the later is the newcomer
                self._desk.check_names(replace(theme, heroes=theme.heroes[: face + 1]))

    def _key(self, form: Form, own_only: bool) -> str:
        """Only what is on the shelf, so the page can't name any other file."""
        key = form.text("key")
        if not any(each.key == key and (each.own or not own_only) for each in self._shelf.themes()):
            raise Problem("That theme is not there any more. Choose one from the list.")
        return key

    def _described(self, shelved: Shelved, in_use: bool) -> dict[str, Any]:
        title = Path(shelved.key).stem if shelved.own else shelved.key.title()
        faces = self._faces(shelved.theme) if shelved.theme else {"trouble": shelved.trouble}
        return {
            "key": shelved.key,
            "title": title,
            "own": shelved.own,
            "box": title == BOX_TITLE,
            "in_use": in_use,
            **faces,
        }

    def _faces(self, theme: Theme) -> dict[str, Any]:
        return {"heroes": self._pictures.described(theme), "form": filled_in(theme), "fingerprint": _fingerprint(theme)}


def _fingerprint(theme: Theme) -> str:
    return hashlib.sha256(ascii(theme).encode()).hexdigest()
