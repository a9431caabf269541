// The players' cards and the pile of team tokens.

import { byId, counted, html, nameTag, redraw, times, unseen } from "./dom.js";
import { move } from "./moves.js";
import { coin, piece, portrait, token, WILD } from "./pictures.js";

const FEWEST_BEADS = 25;

export const seatOf = (player) => byId("seats").querySelectorAll(".seat")[player];

export function drawSeats(scene, heroes) {
  const turn = ["setup", "over"].includes(scene.phase) ? null : scene.player;
  redraw(byId("seats"), [scene.seats, turn, scene.winner, heroes], () =>
    scene.seats.length ? scene.seats.map((seat, player) => card(seat, player === turn, player === scene.winner && scene.seats.length > 1, heroes[WILD])) : [welcome(heroes)],
  );
  byId("seats").dataset.count = scene.seats.length;
  byId("seats").style.setProperty("--beads", Math.max(FEWEST_BEADS, ...scene.seats.map((seat) => Math.max(seat.total, (seat.best ?? 0) + 2))));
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

const shown = (kind, ...parts) => html("span", { class: kind, "aria-hidden": true }, ...parts);

function card(seat, inTurn, winner, wild) {
  const corner = seat.left ? piece("door", "corner") : seat.robot && token(seat, "corner");
  const track = shown("track", seat.best !== null && piece("trophy", "record"));
  track.style.setProperty("--best", seat.best);
  return html(
    "li",
    { class: `seat${seat.left ? " left" : ""}`, "data-colour": seat.colour, "aria-current": inTurn },
    shown("badge", seat.robot ? piece("robot") : token(seat), corner),
    shown("who", nameTag(seat.name)),
    shown("pieces", ...(seat.tied ? tiebreak(seat, wild) : holdings(seat))),
    shown("total", String(seat.total)),
    track,
    seat.tap && seatButton(seat),
    unseen(describe(seat, winner, wild)),
  );
}

function seatButton({ name, starts, left, tap }) {
  const button = left
    ? html("button", { class: "starter", "aria-label": `${name} comes back` }, piece("plus"))
    : html("button", { class: "starter", "aria-label": `${name} starts`, "aria-pressed": starts }, piece("first"));
  button.addEventListener("click", () => move(tap));
  return button;
}

function holdings(seat) {
  const start = seat.head_start ? [piece("head-start"), shown("amount", String(seat.head_start))] : [];
  const best = seat.best === null ? [] : [piece("trophy"), shown("amount", String(seat.best))];
  return [...times(seat.left ? 0 : seat.tokens_left, () => token(seat)), ...start, ...best, ...seat.team_tokens.map(coin)];
}

/** A wild for each that the player threw, so that the longest row is seen to win. */
function tiebreak({ wilds }, wild) {
  if (wilds === null) return [piece("equal"), piece("unknown", "to-throw")];
  return [piece("equal"), ...(wilds ? times(wilds, () => portrait(wild, "thrown")) : [piece("zero")])];
}

function describe(seat, winner, wild) {
  const who = [seat.name, `${seat.colour} ${seat.shape}`, winner && "the winner", seat.left && "has left"];
  return [
    `${who.filter(Boolean).join(", ")}: total ${seat.total}, ${counted(seat.tokens_left, "token")} left.`,
    seat.team_tokens.length && `Team tokens: ${seat.team_tokens.join(", ")}.`,
    seat.head_start && `Head start: ${seat.head_start}.`,
    seat.best !== null && `Best before: ${seat.best}.`,
    seat.tied && `Tiebreak: ${seat.wilds === null ? "still to throw" : `${seat.wilds} ${seat.wilds === 1 ? wild.name : wild.plural}`}.`,
  ].filter(Boolean).join(" ");
}

function welcome(heroes) {
  const pictures = heroes.map((hero) => portrait(hero));
  return html("li", { class: "welcome" }, ...pictures.toSpliced(3, 0, "Let’s play!"));
}
