// The players' cards and the pile of team tokens.

import { byId, counted, html, redraw, times, unseen } from "./dom.js";
import { coin, piece, SHAPES } from "./pictures.js";

const FEWEST_BEADS = 25;

export const seatOf = (player) => byId("seats").querySelectorAll(".seat")[player];

export function drawSeats(scene) {
  const turn = ["setup", "over"].includes(scene.phase) ? null : scene.player;
  redraw(byId("seats"), [scene.seats, turn, scene.winner], () =>
    scene.seats.length ? scene.seats.map((seat, player) => card(seat, player === turn, player === scene.winner)) : [welcome()],
  );
  byId("seats").style.setProperty("--beads", Math.max(FEWEST_BEADS, ...scene.seats.map((seat) => seat.total)));
  const left = scene.team_tokens_left;
  byId("pile").hidden = scene.seats.length < 2 || scene.phase === "setup";
  redraw(byId("pile"), left, () => [piece("team"), String(left), unseen(` team ${left === 1 ? "token" : "tokens"} left`)]);
}

/** The number on show, which follows the narrator's count. A screen reader always gets the true one. */
export function showTotal(player, total) {
  const seat = seatOf(player);
  if (!seat) return null;
  const number = seat.querySelector(".total");
  number.textContent = total;
  seat.style.setProperty("--total", total);
  return number;
}

function card(seat, inTurn, winner) {
  const shown = (kind, ...parts) => html("span", { class: kind, "aria-hidden": true }, ...parts);
  return html(
    "li",
    { class: winner ? "seat winner" : "seat", "data-colour": seat.colour, "aria-current": inTurn },
    shown("badge", piece(seat.colour), seat.robot && piece("robot", "robot"), winner && piece("crown", "crown")),
    shown("name", seat.name),
    shown("pieces", ...times(seat.tokens_left, () => piece(seat.colour)), ...seat.team_tokens.map(coin)),
    shown("total", String(seat.total)),
    shown("track"),
    unseen(describe(seat, winner)),
  );
}

function describe(seat, winner) {
  const teams = seat.team_tokens.length ? ` Team tokens: ${seat.team_tokens.join(", ")}.` : "";
  const who = `${seat.name}, ${seat.colour} ${SHAPES[seat.colour]}${winner ? ", the winner" : ""}`;
  return `${who}: total ${seat.total}, ${counted(seat.tokens_left, "token")} left.${teams}`;
}

function welcome() {
  return html("li", { class: "welcome" }, piece("red"), piece("blue"), "Let’s play!", piece("green"), piece("yellow"));
}
