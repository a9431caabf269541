// The robot, who stands where the buttons are on a person's turn. The narration says all that it shows.

import { byId, html, redraw, setAttributes, times } from "./dom.js";
import { ponder, pop } from "./motion.js";
import { piece, portrait, toy } from "./pictures.js";
import { seatInTurn } from "./state.js";

const robot = byId("robot");

export function drawRobot(scene, heroes) {
  robot.hidden = !seatInTurn(scene)?.robot || scene.options.length > 0 || ["setup", "over"].includes(scene.phase);
  const kept = scene.dice.filter((die) => die.held);
  if (robot.hidden) setAttributes(robot, { "data-mood": null });
  else if (scene.throwing || scene.phase !== "choice") showMood("throwing", [piece("roll")]);
  else showMood("choosing", kept.length ? kept.map((die) => portrait(heroes[die.face])) : [piece("hint")]);
}

export function robotThinks() {
  const dots = times(3, () => html("span", { class: "dot" }));
  if (showMood("thinking", dots)) ponder(robot.firstChild, dots);
}

export const robotChooses = (picture) => showMood("choosing", [picture]);

function showMood(mood, thought) {
  if (robot.hidden) return false;
  const changed = robot.dataset.mood !== mood;
  robot.dataset.mood = mood;
  redraw(robot, [mood, thought.map((each) => each.outerHTML)], () => [toy(`robot-${mood}`), html("span", { class: "thought" }, ...thought)]);
  if (changed && mood === "choosing") pop(robot.lastChild);
  return true;
}
