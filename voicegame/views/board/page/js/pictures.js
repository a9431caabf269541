// Every picture is 100 by 100, and hidden from screen readers: the words are beside it.

import { svg } from "./dom.js";

export const WILD = 5;
export const COLOURS = ["red", "blue", "green", "yellow"];
export const SHAPES = { red: "heart", blue: "square", green: "triangle", yellow: "star" };

const PIPS = [
  [[50, 50]],
  [[35, 50], [65, 50]],
  [[29, 71], [50, 50], [71, 29]],
  [[34, 34], [66, 34], [34, 66], [66, 66]],
  [[29, 29], [71, 29], [50, 50], [29, 71], [71, 71]],
];

const frame = (kind, ...parts) => svg("svg", { class: `picture ${kind}`, viewBox: "0 0 100 100", "aria-hidden": true }, ...parts);
const drawing = (name) => svg("use", { href: `art/${name}` });
const letters = (text, y, size) => svg("text", { x: 50, y, "font-size": size }, String(text));

export const piece = (name, kind = "") => frame(kind, drawing(`pieces.svg#${name}`));
export const coin = (points) => frame("coin", drawing("pieces.svg#coin"), letters(points, 52, points > 9 ? 46 : 62));

export function space(number) {
  const dots = PIPS[number - 1].map(([x, y]) => `M${x} ${y}h.1`).join("");
  return frame("space", svg("path", { d: dots, "stroke-width": 17 }));
}

export function portrait(hero, kind = "") {
  if (hero.text) return frame(kind, letters(hero.text, 54, 76));
  const drawn = [drawing(hero.drawing), ...(hero.initial ? [letters(hero.initial, 76, 30)] : [])];
  if (!hero.image) return frame(kind, ...drawn);
  const photo = svg("image", { href: hero.image, width: 100, height: 100, preserveAspectRatio: "xMidYMid slice", "clip-path": "inset(0 round 18%)" });
  photo.addEventListener("error", () => photo.replaceWith(...drawn));
  return frame(kind, photo);
}
