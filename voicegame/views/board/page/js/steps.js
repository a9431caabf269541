// Acts out a move. The page already holds the result; this only changes how it looks, and `settle` undoes all of
// it, so a step that never comes can't leave the board wrong.

import { dice } from "./dice.js";
import { bringIntoView, keepFocus } from "./focus.js";
import { carry, confetti, land, pop } from "./motion.js";
import { piece, portrait, token } from "./pictures.js";
import { seatOf, showTotal } from "./seats.js";
import { state } from "./state.js";
import { cellAt, tokenOf } from "./table.js";

const travellers = []; // tokens that are on their way to their space

const follow = () => keepFocus(document.activeElement, { follow: true });

const ACTS = {
  rattle({ thrown }) {
    thrown.forEach((index) => dice[index].classList.add("tumbling"));
    follow();
  },
  land({ thrown }) {
    unmark("tumbling");
    thrown.forEach((index) => land(dice[index].lastChild, index));
  },
  slide({ hero, number }) {
    follow();
    pop(cellAt(hero, number)?.querySelector(".token"));
  },
  hop({ player, hero, number }) {
    const [traveller, cell] = [tokenOf(player, hero), cellAt(hero, number)];
    if (!cell) return;
    follow();
    if (!state.scene.screen_reader) bringIntoView(cell);
    if (number === 1) unmark("counted");
    cell.classList.add("counted");
    if (travellers.includes(traveller)) carry(traveller, cell, { arc: 45 });
    else pop(cell.querySelector(".token") ?? cell.querySelector(".space"));
  },
  team({ player }) {
    pop(seatOf(player)?.querySelector(".coin:last-child"));
  },
  total({ player, number }) {
    pop(showTotal(player, number));
  },
  race({ number }) {
    state.scene.seats.forEach((seat, player) => {
      const total = showTotal(player, Math.min(number, seat.total));
      if (number <= seat.total) pop(total);
    });
  },
  yahtzee({ hero }) {
    const face = state.heroes[hero ?? state.scene.dice[0]?.face];
    dice.forEach((die) => pop(die.lastChild));
    confetti((index) => (index % 2 && face ? portrait(face) : token({ colour: "yellow", shape: "star" })));
  },
  win({ player }) {
    const winner = state.scene.seats[player];
    if (winner) confetti((index) => (index % 3 ? token(winner) : piece("crown")));
  },
};

export function act(step) {
  if (state.scene) ACTS[step.kind]?.(step);
}

/** Puts the tokens and totals that the new scene has changed back where their count starts. */
export function lineUp(before, scene) {
  scene.seats.forEach((seat, player) => {
    const was = before.seats[player] ?? seat;
    showTotal(player, was.total);
    seat.spaces.forEach((number, hero) => {
      if (!number || was.spaces[hero] !== null) return;
      travellers.push(tokenOf(player, hero));
      carry(travellers.at(-1), cellAt(hero, 0), {});
      cellAt(hero, number).classList.add("awaited");
    });
  });
}

export function settle() {
  if (state.scene?.asking?.topic === "count" && travellers.length) return; // the last hop is the child's to count
  for (const traveller of travellers.splice(0)) {
    if (traveller.isConnected) carry(traveller, traveller.closest("td"), { arc: 0 });
  }
  ["tumbling", "awaited", "counted"].forEach(unmark);
  state.scene?.seats.forEach((seat, player) => showTotal(player, seat.total));
}

function unmark(name) {
  document.querySelectorAll(`.${name}`).forEach((element) => element.classList.remove(name));
}
