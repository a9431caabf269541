// The shared board, as a table whose cells stay the same, so that a screen reader keeps its place.

import { byId, html, redraw, times, unseen } from "./dom.js";
import { move } from "./moves.js";
import { piece, portrait, space, token } from "./pictures.js";

const rows = times(5, (hero) => html("tr", { "data-face": hero }, html("th", { scope: "row" }), ...times(5, () => html("td", {}))));
byId("rows").append(...rows);

/** Space 0 is the hero's picture. */
export const cellAt = (hero, number) => rows[hero]?.children[number];
export const tokenOf = (player, hero) => rows[hero]?.querySelector(`.token.player-${player}`);

export function drawTable(scene, heroes) {
  rows.forEach((row, hero) => {
    const offer = !scene.paused && scene.options.find((option) => option.kind === "score" && option.hero === hero);
    [...row.children].forEach((cell, number) => {
      const owners = scene.seats.map(({ name, colour, shape }, player) => ({ name, colour, shape, player }));
      const here = owners.filter(({ player }) => scene.seats[player].spaces[hero] === number);
      if (number) redraw(cell, here, () => drawSpace(number, here[0]));
      else redraw(cell, [here, heroes[hero]], () => drawHero(heroes[hero], here));
      cell.classList.toggle("taken", here.length > 0);
      // A child may well tap the space itself. The same move has a button for everyone else.
      const offered = offer?.number === number;
      cell.classList.toggle("offered", offered);
      cell.onclick = offered ? () => move(offer.tap) : null;
    });
  });
}

const placed = (owner) => token(owner, `token player-${owner.player}`);

function drawSpace(number, owner) {
  return [space(number), owner && placed(owner), unseen(owner?.name ?? "free")];
}

function drawHero(hero, zeros) {
  const words = [hero.name, ...zeros.map((owner) => `${owner.name} scored 0`)].join(", ");
  return [portrait(hero), html("span", { class: "zeros" }, ...zeros.map(placed), zeros.length && piece("zero")), unseen(words)];
}
