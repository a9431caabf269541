// The keyboard. index.html lists these keys for the player.

import { byId } from "./dom.js";
import { forgetKey, isDoubleKey } from "./doubles.js";
import { moveFocus } from "./focus.js";
import { post } from "./link.js";
import { command, roll, toggleDie, togglePause, toggleSetting } from "./moves.js";
import { preferences } from "./preferences.js";
import { optionOf, state } from "./state.js";
import { isSwitch, pressSwitch } from "./switches.js";
import { review } from "./talk.js";
import { openDialog } from "./tools.js";

const LETTERS = { d: "dice", c: "card", s: "scores", t: "turn", y: "yes", n: "no", h: "hint", u: "undo", a: "repeat" };
const ARROWS = { ArrowLeft: -1, ArrowRight: 1 };
const REVIEW = { ",": -1, ".": 1 };

export function listenToKeys() {
  addEventListener("keydown", onKey);
  // Firefox clicks a button when Space comes up, even if its going down was cancelled.
  addEventListener("keyup", (event) => isSwitch(event) && event.preventDefault());
}

function onKey(event) {
  if (event.ctrlKey || event.altKey || event.metaKey) return;
  if (event.key === "Escape") return post({ hush: true });
  const [repeatable, move] = [repeatableFor(event), moveFor(event)];
  if (repeatable || move) event.preventDefault();
  if (!move) {
    forgetKey();
    if (!event.repeat) repeatable?.();
  } else if (!isDoubleKey(event)) move();
}

/** Keys that are pressed several times running on purpose. */
function repeatableFor(event) {
  const { key } = event;
  const effects = event.shiftKey ? "effects " : "";
  if (key === "F1") return () => openDialog("keys");
  if (key === "F7") return () => command(`${effects}quieter`);
  if (key === "F8") return () => command(`${effects}louder`);
  if (key === " " && preferences.switches === "two") return () => pressSwitch(key);
  if (key in ARROWS && byId("play").contains(event.target)) return () => moveFocus(ARROWS[key], byId("play"));
  if (key in REVIEW && lettersWork()) return () => review(REVIEW[key]);
  return null;
}

/** Keys whose double press is one move. */
function moveFor(event) {
  if (repeatableFor(event)) return null;
  if (isSwitch(event)) return () => pressSwitch(event.key);
  if ([" ", "Enter"].includes(event.key) && event.target.matches("button")) return () => event.target.click();
  if (event.key === "F2") return () => toggleSetting("screen_reader", "screen reader on", "screen reader off");
  if (!lettersWork()) return null;
  const letter = event.key.toLowerCase();
  if (letter === "r") return roll;
  if (letter === "p") return togglePause;
  if (letter in LETTERS) return () => command(LETTERS[letter]);
  // By place as well as by sign: Shift changes the sign, and on a French keyboard the digits need Shift.
  const [, place] = /^Digit([1-6])$/.exec(event.code) ?? [];
  if (place && event.shiftKey) return () => command(`score ${place === "6" ? "team" : state.heroes[place - 1].id}`);
  const digit = Number(place ?? event.key);
  if (digit >= 1 && digit <= 5) return () => (optionOf(state.scene, "number") ? command(String(digit)) : toggleDie(digit - 1));
  return null;
}

function lettersWork() {
  return preferences.letters === "on" && state.scene && !document.querySelector("dialog[open]");
}
