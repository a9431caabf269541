// A box for a name that the game can't catch, or that nobody wants to say aloud.

import { byId } from "./dom.js";
import { post } from "./link.js";
import { openDialog } from "./tools.js";

const box = byId("naming-box");
let purpose = null; // the tap that the name goes with

export function askForName(tap) {
  purpose = tap;
  box.value = "";
  openDialog("naming");
}

function finish() {
  if (!box.value.trim()) return box.focus();
  post({ tap: purpose, name: box.value });
  byId("naming").close();
}

byId("naming-done").addEventListener("click", finish);
box.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault(); // or it would go on to press the button that gets the focus back
  event.stopPropagation();
  finish();
});
