// Every drawing is fetched once and kept in the page, so none depends on the program being there when it is first shown.

import { svg } from "./dom.js";

const SHEETS = ["pieces.svg", "toys.svg", "heroes.svg", "animals.svg", "buddies.svg"];
const store = document.body.appendChild(svg("svg", { hidden: "" }));
const asked = new Set();

/** From "pieces.svg#heart" to its address in this page. */
export const addressOf = (drawing) => `#${drawing.replace("#", ":")}`;

/** Fetches the sheets that have not come yet. */
export function loadArt() {
  for (const sheet of SHEETS.filter((each) => !asked.has(each))) {
    asked.add(sheet);
    const request = new XMLHttpRequest(); // unlike `fetch`, it parses, which the page's policy lets no script do
    request.open("GET", `/art/${sheet}`);
    request.onloadend = () => (request.responseXML ? keep(sheet, request.responseXML.documentElement) : asked.delete(sheet));
    request.send();
  }
}

function keep(sheet, root) {
  root.querySelectorAll("[id]").forEach((part) => (part.id = `${sheet}:${part.id}`));
  root.querySelectorAll("use").forEach((use) => use.setAttribute("href", addressOf(sheet + use.getAttribute("href"))));
  store.append(...root.children);
}

loadArt();
