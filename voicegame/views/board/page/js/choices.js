// A picture button for each legal move or answer. A button lasts as long as its move, so focus stays on it.

import { byId, counted, html, nameTag, redraw, setAttributes, times } from "./dom.js";
import { move, roll, tellDie } from "./moves.js";
import { askForName } from "./naming.js";
import { askForOldGame } from "./old-games.js";
import { icon, piece, portrait } from "./pictures.js";
import { optionsOf } from "./state.js";

const ROLLS = 3;
const MOST_IN_A_ROW = 2; // pictures on a button
const MOVES = ["roll", "score", "team"];
const optionOf = new WeakMap(); // by button

const pips = (full, all) => html("span", { class: "pips" }, ...times(all, (index) => html("span", { class: index < full ? "pip full" : "pip" })));

const LOOKS = {
  roll: (_, scene) => ({
    name: scene.phase === "choice" ? `Roll, ${scene.rolls_left} left` : "Roll",
    pictures: [piece(scene.real_dice ? "cup" : "roll")],
    words: ["Roll"],
    pips: scene.phase !== "tiebreak" && pips(scene.rolls_left, ROLLS),
  }),
  score: ({ hero, number }, scene, heroes) => ({
    name: `Score ${heroes[hero].name}, ${counted(number, "space")}`,
    pictures: [portrait(heroes[hero])],
    words: [number ? `+${number}` : piece("zero")],
    pips: pips(number, number),
  }),
  team: () => ({ name: "Score team", pictures: [piece("team")], words: ["Team"] }),
};

/** Any other option comes with its own pictures and words. */
const ownLook = ({ kind, name, label, pictures }, _, heroes) => ({
  name: name || label,
  pictures: pictures.map((wanted) => icon(wanted, heroes)),
  words: [kind === "player" ? nameTag(label) : label],
});

export function drawChoices(scene, heroes) {
  const options = offered(scene);
  drawRow(byId("faces"), options.filter(({ kind }) => kind === "player"), scene, heroes);
  drawRow(byId("choices"), options.filter(({ kind }) => kind !== "player"), scene, heroes);
}

/** Answers come before moves, and Roll keeps its place even when there is no roll left. */
function offered(scene) {
  const others = scene.options.filter((option) => !MOVES.includes(option.kind));
  const moves = optionsOf(scene, "score", "team").toSorted((one, other) => (one.hero ?? Infinity) - (other.hero ?? Infinity));
  if (scene.asking) return [...optionsOf(scene, "yes"), ...others.filter(({ kind }) => !["yes", "face", "back"].includes(kind))];
  if (!optionsOf(scene, ...MOVES).length) return others;
  return [optionsOf(scene, "roll")[0] ?? { kind: "roll", barred: true }, ...moves, ...others];
}

function drawRow(row, options, scene, heroes) {
  const keyOf = (option) => (option.kind === "roll" ? "roll" : `${option.kind} ${option.key || option.tap}`);
  const keys = options.map(keyOf);
  [...row.children].filter((button) => !keys.includes(keyOf(optionOf.get(button)))).forEach((button) => button.remove());
  options.forEach((option, index) => {
    const kept = [...row.children].find((button) => keyOf(optionOf.get(button)) === keys[index]);
    const button = kept ?? row.insertBefore(newButton(), row.children[index] ?? null);
    optionOf.set(button, option);
    drawButton(button, option, scene, heroes);
  });
}

function newButton() {
  const button = html("button", {});
  button.addEventListener("click", () => {
    const { kind, hero, tap } = optionOf.get(button);
    if (kind === "roll") roll();
    else if (kind === "face") tellDie(hero);
    else if (kind === "name") askForName(tap);
    else if (tap === "old_game") askForOldGame();
    else move(tap);
  });
  return button;
}

function drawButton(button, option, scene, heroes) {
  const look = (LOOKS[option.kind] ?? ownLook)(option, scene, heroes);
  const best = option.recommended && scene.phase === "choice";
  button.disabled = Boolean(option.barred);
  setAttributes(button, {
    "aria-label": best ? `${look.name}, recommended` : look.name,
    "aria-describedby": ["yes", "no"].includes(option.kind) && scene.asking ? "headline-text" : null,
    "aria-pressed": option.chosen,
    "data-kind": option.kind,
    "data-face": option.hero,
    "data-recommended": option.recommended || null,
    "data-safe": option.safe || null,
  });
  redraw(button, [look.name, option, scene.phase, scene.real_dice, heroes], () => {
    const pictures = html("span", { class: "pictures" }, ...look.pictures);
    const rows = look.pictures.length > MOST_IN_A_ROW ? 2 : 1;
    pictures.style.setProperty("--rows", rows);
    pictures.style.setProperty("--count", Math.ceil(look.pictures.length / rows));
    return [pictures, html("span", { class: "words" }, ...look.words), look.pips, option.chosen && piece("yes", "ticked")];
  });
}
