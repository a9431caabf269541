// Turns presses into commands, one at a time. What a press means ("hold" or "free", "roll" or "roll all")
// depends on the presses before it, so it is worked out only when the game has answered those.

import { post } from "./link.js";
import { optionOf, state } from "./state.js";

const ANSWER_MS = 3000;
const MOST_WAITING = 8;
let presses = []; // the first has been sent
let timer = null;

export const command = (line) => press(line, () => line);

export const roll = () => press("roll", (scene) => optionOf(scene, "roll")?.command ?? "roll");

export const toggleDie = (index) =>
  press(`die ${index}`, (scene) => `${scene.dice[index]?.held ? "free" : "hold"} die ${index + 1}`);

export const togglePause = () => press("pause", (scene) => (scene.paused ? "resume" : "pause"));
export const toggleSetting = (name, on, off) => press(name, (scene) => (scene[name] ? off : on));

export function answered() {
  clearTimeout(timer);
  presses.shift();
  sendFirst();
}

export function forgetPresses() {
  clearTimeout(timer);
  presses = [];
}

function press(name, meaning) {
  // Pressing again because the game is slow to answer is still one move.
  if (!state.scene || presses.length >= MOST_WAITING || presses.at(-1)?.name === name) return;
  if (presses.push({ name, meaning }) === 1) sendFirst();
}

function sendFirst() {
  if (!presses.length) return;
  post({ command: presses[0].meaning(state.scene), seen: state.version });
  timer = setTimeout(forgetPresses, ANSWER_MS);
}
