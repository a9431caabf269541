// The one next thing to do. A hand points at it; where the choice is the player's own, all the answers glow alike.

import { byId, setAttributes } from "./dom.js";
import { beckon } from "./motion.js";
import { toy } from "./pictures.js";
import { state } from "./state.js";

const hand = toy("hand", "hand");
const all = (selector) => [...byId("play").querySelectorAll(selector)].filter((button) => !button.disabled);
let shownFor = null;

export function drawNext(scene) {
  const next = state.telling ? [] : nextButtons(scene);
  const mark = next.length === 1 ? "only" : "any";
  byId("play").querySelectorAll("button").forEach((button) => setAttributes(button, { "data-next": next.includes(button) ? mark : null }));
  const place = next.length === 1 && (next[0].querySelector(".cube") ?? next[0]);
  if (!place) hand.remove();
  else if (hand.parentElement !== place) place.append(hand);
  if (shownFor !== scene) beckonNext();
  shownFor = scene;
}

/** It comes to rest by itself, so that a board that waits costs nothing. */
export function beckonNext() {
  beckon(hand.isConnected ? hand : null, all("[data-next]").map((button) => button.querySelector(".pictures, .cube > .picture")));
}

function nextButtons(scene) {
  const safe = all("[data-safe]");
  const yes = all("[data-kind=yes]");
  const advised = scene.asking ? [] : all(".die[data-advice], [data-recommended]");
  const one = [...safe, ...yes, ...advised, ...all("[data-kind=other]")][0];
  if (one) return [one];
  const faces = all("[data-kind=player]");
  return faces.length ? faces : all("[data-kind=number], [data-kind=face], [data-kind=roll], [data-kind=score], [data-kind=team]");
}
