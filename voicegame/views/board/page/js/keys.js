// The keyboard. index.html lists these keys for the player.

import { byId } from "./dom.js";
import { forgetKey, isDoubleKey } from "./doubles.js";
import { firstChoice, focusOn, moveFocus } from "./focus.js";
import { post } from "./link.js";
import { ask, move, roll, takeBackDie, tapDie, tellDie, toggleSetting, undo } from "./moves.js";
import { preferences } from "./preferences.js";
import { optionsOf, state } from "./state.js";
import { catchUp } from "./story.js";
import { isSwitch, isTextBox, pressSwitch } from "./switches.js";
import { review } from "./talk.js";
import { openDialog } from "./tools.js";

const QUESTIONS = { d: "dice", c: "card", s: "scores", t: "turn", h: "hint", a: "repeat", v: "villain", b: "album", w: "what_now" };
const ANSWERS = { y: "yes", n: "no" };
const ARROWS = { ArrowLeft: -1, ArrowRight: 1 };
const REVIEW = { ",": -1, ".": 1 };

export function listenToKeys() {
  addEventListener("keydown", onKey);
  // Firefox clicks a button when Space comes up, even if its going down was cancelled.
  addEventListener("keyup", (event) => event.key === " " && (isSwitch(event) || event.target.matches("button")) && event.preventDefault());
}

function onKey(event) {
  if (event.ctrlKey || event.altKey || event.metaKey || byId("away").open || (isTextBox(event.target) && !isSwitch(event))) return;
  document.body.dataset.keys = "";
  if (event.key === "Escape") {
    catchUp();
    return post({ hush: true });
  }
  const [repeatable, once] = [repeatableFor(event), onceFor(event)];
  if (repeatable || once) event.preventDefault();
  if (!once) {
    forgetKey();
    if (!event.repeat) repeatable?.();
  } else if (!isDoubleKey(event)) once();
}

/** Keys that are pressed several times running on purpose. */
function repeatableFor(event) {
  const { key } = event;
  const effects = event.shiftKey ? "effects_" : "";
  if (key === "F1") return () => openDialog("keys");
  if (key === "F7") return () => ask(`${effects}quieter`);
  if (key === "F8") return () => ask(`${effects}louder`);
  if (key === " " && preferences.switches === "two") return () => pressSwitch(key);
  if (key in ARROWS && byId("play").contains(event.target)) return () => moveFocus(ARROWS[key], [...byId("play").querySelectorAll("button")]);
  if (!lettersWork()) return null;
  if (key in REVIEW) return () => review(REVIEW[key]);
  if (key === "Backspace" && state.scene.real_dice && !state.scene.asking) return takeBackDie;
  if (state.scene.asking || !optionsOf(state.scene, "face").length) return null;
  const digit = digitOf(event);
  return digit ? () => tellDie(digit - 1) : null;
}

/** Keys whose double press is one move. */
function onceFor(event) {
  if (repeatableFor(event)) return null;
  if (isSwitch(event)) return () => pressSwitch(event.key);
  if ([" ", "Enter"].includes(event.key) && event.target.matches("button")) return () => event.target.click();
  if (event.key === "Enter" && event.target === byId("choices")) return () => focusOn(firstChoice());
  if (event.key === "F2") return () => toggleSetting("screen_reader", "screen_reader_on", "screen_reader_off");
  if (!lettersWork()) return null;
  const letter = letterOf(event);
  if (letter === "r") return roll;
  if (letter === "u") return undo;
  if (letter === "p") return () => toggleSetting("paused", "pause", "resume");
  if (letter in QUESTIONS) return () => ask(QUESTIONS[letter]);
  if (letter in ANSWERS) return () => move(optionsOf(state.scene, ANSWERS[letter])[0]?.tap ?? ANSWERS[letter]);
  const [digit, place] = [digitOf(event), placeOf(event)];
  if (!digit) return place && place <= 6 ? () => move(place === 6 ? "score_team" : `score:${place - 1}`) : null;
  const numbered = optionsOf(state.scene, optionsOf(state.scene, "number").length ? "number" : "player");
  if (numbered.length) return () => move(numbered.find(({ number }) => number === digit)?.tap);
  return digit <= 5 ? () => tapDie(digit - 1) : null;
}

const placeOf = (event) => Number(/^Digit(\d)$/.exec(event.code)?.[1] ?? 0);

/** A key that types a digit is that digit, even where it takes Shift, as in France. So is its key without Shift. */
const digitOf = (event) => (/^\d$/.test(event.key) ? Number(event.key) : event.shiftKey ? 0 : placeOf(event));

/** On a Greek or Russian keyboard, the letter that an English one has in that place. */
function letterOf({ key, code }) {
  return (/^\p{L}$/u.test(key) && !/^[a-z]$/i.test(key) ? (/^Key(.)$/.exec(code)?.[1] ?? "") : key).toLowerCase();
}

function lettersWork() {
  return preferences.letters === "on" && state.scene && !document.querySelector("dialog[open]");
}
