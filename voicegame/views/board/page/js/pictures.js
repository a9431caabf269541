// Every picture is 100 by 100, and hidden from screen readers: the words are beside it.

import { addressOf, loadArt } from "./art.js";
import { svg } from "./dom.js";

export const WILD = 5;

const FILLS = { red: "#ff5252", blue: "#4d9bff", green: "#34c759", yellow: "#ffd21f", purple: "#b872f2", orange: "#ff9a2e", pink: "#ff9ecb" };
const PIPS = [
  [[50, 50]],
  [[35, 50], [65, 50]],
  [[29, 71], [50, 50], [71, 29]],
  [[34, 34], [66, 34], [34, 66], [66, 66]],
  [[29, 29], [71, 29], [50, 50], [29, 71], [71, 71]],
];
const missing = []; // photos that did not come, each with the drawing that stands in for it
const ruler = document.createElement("canvas").getContext("2d");

const frame = (kind, ...parts) => svg("svg", { class: `picture ${kind}`, viewBox: "0 0 100 100", "aria-hidden": true }, ...parts);
const drawing = (name, fill) => svg("use", { href: addressOf(name), fill });
const letters = (text, y, size) => svg("text", { x: 50, y, "font-size": size }, String(text));

export const piece = (name, kind = "") => frame(kind, drawing(`pieces.svg#${name}`));
export const toy = (name, kind = "") => frame(kind, drawing(`toys.svg#${name}`));
export const token = ({ colour, shape }, kind = "") => frame(kind, drawing(`pieces.svg#${shape}`, FILLS[colour]));
export const coin = (points) => frame("coin", drawing("pieces.svg#coin"), letters(points, 52, points > 9 ? 46 : 62));

/** A picture that the game asks for: a piece, a hero, a player's token, or so many dots. */
export function icon(wanted, heroes) {
  if (wanted.piece) return piece(wanted.piece);
  if (wanted.shape) return token(wanted);
  return wanted.dots ? space(wanted.dots, "dots") : portrait(heroes[wanted.hero]);
}

export function space(number, kind = "space") {
  const dots = PIPS[number - 1].map(([x, y]) => `M${x} ${y}h.1`).join("");
  return frame(kind, svg("path", { d: dots, "stroke-width": 17 }));
}

export function portrait(hero, kind = "") {
  if (hero.text) return frame(kind, letters(hero.text, 54, sizeToFit(hero.text)));
  const drawn = [drawing(hero.drawing), ...(hero.initial ? [letters(hero.initial, 76, 30)] : [])];
  if (!hero.image) return frame(kind, ...drawn);
  const photo = svg("image", { href: hero.image, width: 100, height: 100, preserveAspectRatio: "xMidYMid slice", "clip-path": "inset(0 round 18%)" });
  return frame(kind, withStandIn(photo, svg("g", {}, ...drawn)));
}

/** For when the program is back: asks again for whatever could not be fetched while it was away. */
export function mendPictures() {
  loadArt();
  for (const { photo, standIn } of missing.splice(0)) {
    if (standIn.isConnected) standIn.replaceWith(withStandIn(photo.cloneNode(), standIn));
  }
}

function withStandIn(photo, standIn) {
  photo.addEventListener("error", () => {
    photo.replaceWith(standIn);
    missing.push({ photo, standIn });
  });
  return photo;
}

/** Measured, not counted: a font that lacks a joined emoji draws its parts side by side. */
function sizeToFit(text) {
  ruler.font = `700 100px ${getComputedStyle(document.body).fontFamily}`;
  return Math.min(76, (96 * 100) / ruler.measureText(text).width);
}
