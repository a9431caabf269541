// A box for a name that the game can't catch, or that nobody wants to say aloud. With switches it has letters to pick.

import { byId, html } from "./dom.js";
import { focusOn } from "./focus.js";
import { post } from "./link.js";
import { preferences } from "./preferences.js";
import { openDialog } from "./tools.js";

const GROUPS = ["ABCDE", "FGHIJ", "KLMNO", "PQRST", "UVWXYZ"];
const box = byId("naming-box");
const letters = byId("letters");
let purpose = null; // the tap that the name goes with

export function askForName(tap) {
  purpose = tap;
  box.value = "";
  letters.hidden = preferences.switches === "none";
  showGroups();
  openDialog("naming");
}

function finish() {
  if (!box.value.trim()) return box.focus();
  post({ tap: purpose, name: box.value });
  byId("naming").close();
}

/** First a group and then a letter, which takes far fewer steps than going through the alphabet. */
function showGroups() {
  const groups = GROUPS.map((group) => key([...group].join(" "), () => showLetters(group)));
  showKeys(...groups, key("Space", () => write(`${box.value} `)), key("Rub out", () => write([...box.value].slice(0, -1).join(""))));
}

function showLetters(group) {
  const add = (letter) => write(box.value + (/\S$/.test(box.value) ? letter.toLowerCase() : letter));
  showKeys(...[...group].map((letter) => key(letter, () => add(letter))), key("Other letters", showGroups));
}

function write(name) {
  box.value = name.slice(0, box.maxLength);
  showGroups();
}

function showKeys(...keys) {
  const hadFocus = letters.contains(document.activeElement);
  letters.replaceChildren(...keys);
  if (hadFocus) focusOn(keys[0]);
}

function key(words, press) {
  const button = html("button", {}, words);
  button.addEventListener("click", press);
  return button;
}

byId("naming-done").addEventListener("click", finish);
// A helper's typing goes into the box, wherever the scan has got to.
byId("naming").addEventListener("keydown", (event) => /^\S$/u.test(event.key) && box.focus());
box.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing || !box.value.trim()) return;
  event.preventDefault(); // or it would go on to press the button that gets the focus back
  event.stopPropagation();
  finish();
});
