// A picture button for each legal move or answer. A button lasts as long as its move, so focus stays on it.

import { byId, counted, html, redraw, setAttributes, times } from "./dom.js";
import { command, roll } from "./moves.js";
import { COLOURS, piece, portrait } from "./pictures.js";
import { questionPictures } from "./questions.js";
import { optionOf, seatInTurn } from "./state.js";

const ROLLS = 3;
const ANSWERS = ["yes", "no", "number"];
const row = byId("choices");
const buttons = new Map();

const pips = (full, all) => html("span", { class: "pips" }, ...times(all, (index) => html("span", { class: index < full ? "pip full" : "pip" })));

const LOOKS = {
  roll: (_, scene) => ({
    name: scene.phase === "choice" ? `Roll, ${scene.rolls_left} left` : "Roll",
    pictures: [piece("roll")],
    words: ["Roll"],
    pips: scene.phase !== "tiebreak" && pips(scene.rolls_left, ROLLS),
  }),
  score: ({ hero, number }, scene, heroes) => ({
    name: `Score ${heroes[hero].name}, ${counted(number, "space")}`,
    pictures: [portrait(heroes[hero])],
    words: [piece(seatInTurn(scene).colour), `+${number}`],
    pips: pips(number, number),
  }),
  team: () => ({ name: "Score team", pictures: [piece("team")], words: ["Team"] }),
  number: ({ number }) => ({
    name: counted(number, "player"),
    pictures: COLOURS.slice(0, number).map((colour) => piece(colour)),
    words: [String(number)],
  }),
  yes: (option, scene, heroes) => ({
    name: option.label ?? "Yes",
    pictures: option.piece ? [piece(option.piece)] : [...questionPictures(scene, heroes), piece("yes")],
    words: [option.label ?? "Yes"],
  }),
  no: () => ({ name: "No", pictures: [piece("no")], words: ["No"] }),
};

export function drawChoices(scene, heroes) {
  const hadFocus = row.contains(document.activeElement) || document.activeElement === byId("play");
  const wanted = new Map(offered(scene).map((option) => [option.kind === "roll" ? "roll" : option.command, option]));
  for (const [key, button] of buttons) {
    if (wanted.has(key)) continue;
    button.remove();
    buttons.delete(key);
  }
  [...wanted].forEach(([key, option], index) => {
    if (!buttons.has(key)) buttons.set(key, row.insertBefore(newButton(option), row.children[index] ?? null));
    drawButton(buttons.get(key), option, scene, heroes);
  });
  if (hadFocus && !row.contains(document.activeElement)) focusFirstChoice();
}

export function focusFirstChoice() {
  (row.firstElementChild ?? byId("play")).focus({ preventScroll: true });
}

function offered(scene) {
  if (scene.paused) return [{ kind: "yes", command: "resume", label: "Carry on", piece: "play" }];
  const answers = ANSWERS.flatMap((kind) => scene.options.filter((option) => option.kind === kind));
  if (answers.length || ["setup", "gone"].includes(scene.phase)) return answers;
  if (scene.phase === "over") return [{ kind: "yes", command: "new game", label: "Play again", piece: "again" }];
  const scores = scene.options.filter((option) => option.kind !== "roll");
  const rowOf = (option) => option.hero ?? Infinity;
  return [optionOf(scene, "roll") ?? { kind: "roll", barred: true }, ...scores.sort((one, other) => rowOf(one) - rowOf(other))];
}

function newButton(option) {
  const button = html("button", { "data-kind": option.kind, "data-face": option.kind === "score" ? option.hero : null });
  button.addEventListener("click", () => {
    if (button.ariaDisabled === "true") return;
    if (option.kind === "roll") roll();
    else command(option.command);
  });
  return button;
}

function drawButton(button, option, scene, heroes) {
  const look = LOOKS[option.kind](option, scene, heroes);
  const best = option.recommended && scene.phase === "choice" && !ANSWERS.includes(option.kind);
  setAttributes(button, {
    "aria-label": best ? `${look.name}, recommended` : look.name,
    "aria-describedby": scene.asking && "headline-text",
    "aria-disabled": Boolean(option.barred),
  });
  redraw(button, [look.name, best, scene.asking, seatInTurn(scene)?.colour, scene.phase, heroes], () => {
    const pictures = html("span", { class: "pictures" }, ...look.pictures);
    pictures.style.setProperty("--count", look.pictures.length);
    return [pictures, html("span", { class: "words" }, ...look.words), look.pips, best && piece("hint", "best")];
  });
}
