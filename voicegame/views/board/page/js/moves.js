// Turns presses into taps, one at a time. What a press means ("hold" or "free", "roll" or "roll all") depends on
// the presses before it, so it is worked out only when the game has answered those. A tap is the name of a command.

import { post } from "./link.js";
import { optionsOf, state } from "./state.js";

const ANSWER_MS = 3000;
const MOST_WAITING = 8;
let presses = []; // the first has been sent
let timer = null;

/** A question or a setting, which is welcome at any moment. */
export const ask = (tap) => press(tap, () => tap);
export const toggleSetting = (name, on, off) => press(name, (scene) => (scene[name] ? off : on));
export const undo = () => press("undo", (scene) => scene.undo?.tap ?? "undo");
export const toggleRule = (index) => press(`rule ${index}`, (scene) => scene.rules[index].tap);

/** A move or an answer, which counts only once the last move has been shown. */
export const move = (tap) => play(tap, () => tap);
export const roll = () => play("roll", (scene) => optionsOf(scene, "roll")[0]?.tap ?? "roll");
export const tapDie = (index) => play(`die ${index}`, (scene) => scene.dice[index]?.tap ?? `hold:${index + 1}`);

/** One of the family's real dice. Two alike in a row are two dice. */
export const tellDie = (face) => play(Symbol(), (scene) => optionsOf(scene, "face")[face]?.tap);
export const takeBackDie = () => play(Symbol(), (scene) => optionsOf(scene, "back")[0]?.tap);

export function answered() {
  clearTimeout(timer);
  presses.shift();
  sendFirst();
}

export function forgetPresses() {
  clearTimeout(timer);
  presses = [];
}

function play(name, meaning) {
  if (!state.telling) press(name, (scene) => !state.telling && meaning(scene));
}

function press(name, meaning) {
  // Pressing again because the game is slow to answer is still one move.
  if (!state.scene || presses.length >= MOST_WAITING || presses.at(-1)?.name === name) return;
  if (presses.push({ name, meaning }) === 1) sendFirst();
}

function sendFirst() {
  if (!presses.length) return;
  const tap = presses[0].meaning(state.scene);
  if (!tap) return answered();
  post({ tap, seen: state.latest });
  timer = setTimeout(forgetPresses, ANSWER_MS);
}
