// The villain's path to the cake, with a stone to count for each step that is left.

import { byId, counted, html, redraw, setAttributes, times } from "./dom.js";
import { cheer } from "./motion.js";
import { piece, portrait } from "./pictures.js";
import { state } from "./state.js";

const path = byId("chase");

export const villain = ({ emoji }) => (emoji ? portrait({ text: emoji }, "villain") : piece("villain", "villain"));

export function drawChase({ chase }) {
  path.hidden = !chase;
  if (!chase) return;
  const { name, steps, left } = chase;
  setAttributes(path, { "aria-label": `${name} is ${counted(left, "step")} from the cake` });
  const stone = (toGo) => html("span", { class: toGo > left ? "stone behind" : "stone" }, toGo === left && villain(chase), toGo < left && String(left - toGo));
  redraw(path, chase, () => [...times(steps, (at) => stone(steps - at)), html("span", { class: "stone goal" }, piece("cake"), left > 0 && String(left))]);
}

/** A step, or with as many steps left as before, a wobble on the spot. */
export function moveVillain(left) {
  if (!state.scene.chase) return;
  drawChase({ chase: { ...state.scene.chase, left } });
  cheer(path.querySelector(".villain"));
}
