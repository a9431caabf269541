// Acts out a move in time with the narrator. The page already holds the result; this only changes how it looks,
// and `settle` undoes all of it, so a step that never comes can't leave the board wrong.

import { dice } from "./dice.js";
import { carry, confetti, land, pop } from "./motion.js";
import { seatOf, showTotal } from "./seats.js";
import { state } from "./state.js";
import { cellAt, tokenOf } from "./table.js";

const PATIENCE_MS = 12000;
const MOST_WAITING = 30;
// With no voice the steps come all at once, and these keep them apart.
const LEAST_MS = { rattle: 250, slide: 300, hop: 170, total: 60 };

let waiting = [];
let pause = null;
let patience = null;
let travellers = []; // tokens that are on their way to their space

const ACTS = {
  rattle({ thrown }) {
    thrown.forEach((index) => dice[index].classList.add("tumbling"));
  },
  land({ thrown }) {
    unmark("tumbling");
    thrown.forEach((index) => land(dice[index].lastChild, index));
  },
  slide({ hero, number }) {
    pop(cellAt(hero, number)?.querySelector(".token"));
  },
  hop({ player, hero, number }) {
    const [token, cell] = [tokenOf(player, hero), cellAt(hero, number)];
    if (!cell) return;
    if (number === 1) unmark("counted");
    cell.classList.add("counted");
    if (travellers.includes(token)) carry(token, cell, { arc: 45 });
    else pop(cell.querySelector(".token") ?? cell.querySelector(".space"));
  },
  team({ player }) {
    pop(seatOf(player)?.querySelector(".coin:last-child"));
  },
  total({ player, number }) {
    pop(showTotal(player, number));
  },
  win({ player }) {
    settle();
    const winner = state.scene.seats[player ?? state.scene.winner];
    if (winner) confetti(winner.colour);
  },
  settle,
};

export function takeStep(step) {
  if (waiting.push(step) > MOST_WAITING) waiting.shift();
  if (pause === null) actNext();
}

/** Drops what was being acted out, and lines up the tokens that the new scene has added. */
export function setStage(before, scene) {
  stopActing();
  if (!before || before.phase === "setup") return;
  scene.seats.forEach((seat, player) =>
    seat.spaces.forEach((number, hero) => {
      if (!number || before.seats[player]?.spaces[hero] !== null) return;
      travellers.push(tokenOf(player, hero));
      carry(travellers.at(-1), cellAt(hero, 0), {});
      cellAt(hero, number).classList.add("awaited");
      showTotal(player, before.seats[player].total);
    }),
  );
  bePatient();
}

export function stopActing() {
  clearTimeout(pause);
  [waiting, pause] = [[], null];
  settle();
}

function actNext() {
  const step = waiting.shift();
  pause = null;
  if (!step || !state.scene) return;
  ACTS[step.kind]?.(step);
  bePatient();
  pause = setTimeout(actNext, LEAST_MS[step.kind] ?? 0);
}

function bePatient() {
  clearTimeout(patience);
  patience = setTimeout(settle, PATIENCE_MS);
}

function settle() {
  for (const token of travellers.splice(0)) {
    if (token.isConnected) carry(token, token.closest("td"), { arc: 0 });
  }
  ["tumbling", "awaited", "counted"].forEach(unmark);
  state.scene?.seats.forEach((seat, player) => showTotal(player, seat.total));
}

function unmark(name) {
  document.querySelectorAll(`.${name}`).forEach((element) => element.classList.remove(name));
}
