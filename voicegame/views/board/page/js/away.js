// Says, over everything else, that the program has gone or doesn't answer.

import { byId, redraw } from "./dom.js";
import { piece } from "./pictures.js";
import { state } from "./state.js";

const TROUBLES = {
  gone: { picture: "door", title: "The game has stopped.", remedy: "Start it again, and this page will come back by itself." },
  frozen: { picture: "asleep", title: "The game is not answering.", remedy: "Wait a moment. If this stays, close the game and start it again." },
};
const dialog = byId("away");
let trouble = null;

dialog.addEventListener("close", () => trouble && !dialog.open && dialog.showModal()); // Escape doesn't mend it

export function showAway(kind) {
  if (trouble === kind) return;
  trouble = kind;
  const { picture, title, remedy } = TROUBLES[kind];
  const inPlay = state.scene && !["setup", "over"].includes(state.scene.phase);
  const saving = state.unsaved ? "This game could not be saved." : "Your game is saved.";
  byId("away-title").textContent = title;
  byId("away-words").textContent = inPlay ? `${saving} ${remedy}` : remedy;
  const pieces = inPlay ? [picture, state.unsaved ? "unsaved" : "saved"] : [picture];
  redraw(byId("away-pictures"), pieces, () => pieces.map((name) => piece(name)));
  if (!dialog.open) dialog.showModal(); // over any other dialog, which keeps what was typed in it
}

export function showBack() {
  trouble = null;
  dialog.close();
}
