// Shows the part that the address names, and keeps it up to date: a child may change a setting by voice meanwhile.

import { byId, setAttributes } from "/js/dom.js";
import "./backup.js";
import "./controls.js";
import { clearMistake } from "./fields.js";
import { refresh } from "./game.js";
import "./games.js";
import { hasChanges } from "./leaving.js";
import "./players.js";
import "./seats.js";
import "./sound.js";
import "./switches.js";
import "./themes.js";

const REFRESH_MS = 2000;
const links = [...document.querySelectorAll("nav a")];

function showPart() {
  const current = links.find((link) => link.hash === location.hash) ?? links[0];
  for (const link of links) {
    setAttributes(link, { "aria-current": link === current ? "page" : null });
    byId(`${link.hash.slice(1)}-part`).hidden = link !== current;
  }
  document.title = `${current.textContent} · For parents`;
  return byId(`${current.hash.slice(1)}-title`);
}

async function keepFresh() {
  if (!document.hidden) await refresh();
  setTimeout(keepFresh, REFRESH_MS);
}

addEventListener("hashchange", ({ oldURL }) => {
  if (hasChanges()) return history.pushState(null, "", oldURL); // a stray swipe back
  for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
  clearMistake();
  showPart().focus();
});
showPart();
keepFresh();
