// The themes to choose from.

import { byId, html, unseen } from "/js/dom.js";
import { portrait } from "/js/pictures.js";
import { confirmDeleting, redrawList } from "./dialogs.js";
import { attempt, button, named } from "./fields.js";
import { change, watch } from "./game.js";
import { changeTheme, makeTheme, matchBox } from "./theme-form.js";

function card(theme) {
  const { key, title, heroes } = theme;
  const action = (words, press, kind) => button({ id: `${words} ${key}`, class: kind }, press, words, unseen(` ${title}`));
  const use = (pressed) => attempt(pressed, () => change("themes/use", { key }, `${title} is now in use.`));
  const remove = () => confirmDeleting(["Delete ", named(title), "?"], "Its photos are deleted too, and its unfinished games go on with the usual heroes. This can’t be undone.", () => change("themes/delete", { key }, `${title} is deleted.`));
  const actions = [
    heroes && !theme.in_use && action("Use", use),
    heroes && theme.own && action("Change", () => changeTheme(theme)),
    theme.own && action("Delete", remove, "danger"),
  ].filter(Boolean);
  return html("li", { class: theme.in_use ? "card chosen" : "card" },
    html("div", { class: "title" }, html("h3", {}, named(title)), theme.in_use && html("span", { class: "tag" }, "In use")),
    heroes && html("div", { class: "faces" }, ...heroes.map((hero, face) => html("span", { class: "face", "data-face": face }, portrait(hero)))),
    heroes ? html("p", {}, ...heroes.flatMap((hero, face) => [["", ", ", ", ", ", ", ", ", " and the wild, "][face], named(hero.name)]), ".") : html("p", { class: "mistake" }, theme.trouble),
    actions.length > 0 && html("div", { class: "row" }, ...actions));
}

let box; // the family's own, once they have matched it

watch(({ themes }) => {
  box = themes.find((theme) => theme.box && theme.heroes) ?? themes[0];
  redrawList(byId("theme-list"), themes, () => themes.map(card));
});
byId("make-theme").addEventListener("click", makeTheme);
for (const id of ["match-box", "match-box-too"]) byId(id).addEventListener("click", () => box && matchBox(box));
