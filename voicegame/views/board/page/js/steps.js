// Acts out a move. The page already holds the result; this only changes how it looks, and `settle` undoes all of
// it, so a step that never comes can't leave the board wrong.

import { showAlbums } from "./album.js";
import { dice } from "./dice.js";
import { cheerPrizes, showRace } from "./ending.js";
import { bringIntoView, keepFocus } from "./focus.js";
import { showHeadline } from "./headline.js";
import { burst, carry, cheer, confetti, land, pop, takeABow } from "./motion.js";
import { icon, piece, portrait, token, toy } from "./pictures.js";
import { robotChooses, robotThinks } from "./robot.js";
import { seatOf, showTotal } from "./seats.js";
import { state } from "./state.js";
import { cellAt, tokenOf } from "./table.js";
import { clearCaptions } from "./talk.js";
import { moveVillain } from "./villain.js";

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
    robotThinks();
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
    if (number <= 1) {
      unmark("counted");
      rejoice(hero);
    }
    cell.classList.add("counted");
    if (travellers.includes(traveller)) carry(traveller, cell, { arc: 45 });
    else pop(cell.querySelector(".token") ?? cell.querySelector(".space"));
  },
  team({ player }) {
    robotChooses(piece("team"));
    dice.forEach((die, index) => cheer(die.lastChild.firstChild, { delay: 90 * index }));
    pop(seatOf(player)?.querySelector(".coin:last-child"));
  },
  total({ player, number }) {
    pop(showTotal(player, number));
  },
  race({ number }) {
    showHeadline("That’s the end!", [{ piece: "flag" }], state.heroes);
    state.scene.seats.forEach((seat, player) => showTotal(player, seat.total));
    showRace(state.scene.seats, number);
    clearCaptions({ keep: 1 });
    follow();
  },
  yahtzee({ hero }) {
    const face = state.heroes[hero ?? state.scene.dice[0]?.face];
    dice.forEach((die, index) => {
      die.classList.add("cheering");
      cheer(die.lastChild.firstChild, { times: 3, delay: 90 * index });
    });
    if (face) takeABow(portrait(face));
    confetti((index) => (index % 2 && face ? portrait(face) : token({ colour: "yellow", shape: "star" })));
  },
  win({ player }) {
    const winner = state.scene.seats[player];
    clearCaptions({ keep: 1 }); // who won, without the count
    const crowned = state.scene.seats.length > 1;
    if (winner && crowned) confetti((index) => (index % 3 ? token(winner) : piece("crown")));
  },
  villain: ({ number }) => moveVillain(number),
  album: () => showAlbums(state.scene, state.heroes),
  sticker({ player, number }) {
    const sticker = state.scene.albums[player]?.stickers[number];
    if (sticker) confetti((index) => (index % 2 ? icon(sticker.picture, state.heroes) : piece("album")));
  },
  prizes() {
    cheerPrizes();
    if (state.scene.chase?.won) confetti((index) => (index % 3 ? toy("sparkle") : piece("cake")));
    if (state.scene.new_best) confetti((index) => (index % 3 ? toy("sparkle") : piece("trophy")));
  },
};

/** The hero who has been scored, on the board and on the dice. */
function rejoice(hero) {
  const cell = cellAt(hero, 0);
  cell.classList.add("cheering");
  cheer(cell.firstChild, { times: 2 });
  burst(cell.firstChild, () => toy("sparkle"));
  dice.forEach((die, index) => state.scene.dice[index]?.face === hero && cheer(die.lastChild.firstChild, { times: 2 }));
  robotChooses(portrait(state.heroes[hero]));
}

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
  ["tumbling", "awaited", "counted", "cheering"].forEach(unmark);
  state.scene?.seats.forEach((seat, player) => showTotal(player, seat.total));
}

function unmark(name) {
  document.querySelectorAll(`.${name}`).forEach((element) => element.classList.remove(name));
}
