// The end of a game takes the whole screen: the count as a race of tokens, and then everybody with their prize.
// It is for the eye. The players' cards and the board stay in the page for a screen reader.

import { byId, html, nameTag, redraw, setAttributes, times } from "./dom.js";
import { cheer } from "./motion.js";
import { piece, portrait, token, toy, WILD } from "./pictures.js";
import { villain } from "./villain.js";

const ending = byId("ending");
const runner = (seat) => (seat.robot ? piece("robot") : token(seat));

export function drawEnding(scene, heroes) {
  const over = scene.phase === "over";
  setAttributes(document.body, { "data-ending": over ? "prizes" : null });
  if (!over) return redraw(ending, null, () => []);
  if (scene.chase) return redraw(ending, [scene.seats, scene.chase], () => [party(scene)]);
  redraw(ending, [scene.seats, scene.winner, scene.new_best, heroes], () => {
    const stands = scene.seats.map((seat, player) => stand(seat, player === scene.winner, scene, heroes));
    const [first] = stands.splice(scene.winner, 1);
    return stands.toSpliced(Math.floor(stands.length / 2), 0, first);
  });
}

/** Each token runs as far as the count has come, or its own total. */
export function showRace(seats, count) {
  document.body.dataset.ending = "race";
  redraw(ending, ["race", seats], () => seats.map(lane));
  ending.style.setProperty("--spaces", Math.max(1, ...seats.map((seat) => Math.max(seat.total, seat.best ?? 0))));
  ending.getBoundingClientRect(); // so that new lanes are seen to start from the line
  seats.forEach((seat, player) => {
    const [reached, row] = [Math.min(count, seat.total), ending.children[player]];
    row.style.setProperty("--reached", reached);
    row.querySelector(".reached").textContent = reached;
  });
}

export function cheerPrizes() {
  ending.querySelectorAll(".figure").forEach((figure) => cheer(figure, { times: figure.closest(".first") ? 5 : 2 }));
}

/** Won or lost, everybody stands round the cake. */
function party({ seats, chase }) {
  const guests = seats.map((seat) => html("div", { class: "figure" }, runner(seat), chase.won && piece("crown", "crown")));
  const cake = html("div", { class: "first" }, chase.won && toy("rays", "rays"), html("div", { class: "figure" }, piece("cake")));
  return html("div", { class: "party" }, ...[...guests, html("div", { class: "figure" }, villain(chase))].toSpliced(Math.ceil(seats.length / 2), 0, cake));
}

function lane(seat) {
  const road = html("div", { class: "road" }, html("div", { class: "trail" }), html("div", { class: "runner" }, runner(seat)));
  return html("div", { class: "lane", "data-colour": seat.colour }, nameTag(seat.name), road, piece("flag"), html("b", { class: "reached" }));
}

/** Alone there is nobody to beat, so there is no crown, and a trophy only for a new best. */
function stand(seat, first, scene, heroes) {
  const crowned = first && scene.seats.length > 1;
  const prize = crowned || scene.new_best ? piece("trophy") : rosette(seat, heroes);
  const figure = html("div", { class: "figure" }, runner(seat), crowned && piece("crown", "crown"), html("div", { class: "prize" }, prize));
  const wilds = seat.tied && html("span", { class: "wilds" }, ...times(seat.wilds ?? 0, () => portrait(heroes[WILD])));
  const block = html("div", { class: "block" }, html("b", {}, String(seat.total)), nameTag(seat.name), wilds);
  return html("div", { class: first ? "stand first" : "stand", "data-colour": seat.colour }, html("div", { class: "top" }, first && toy("rays", "rays"), figure), block);
}

/** With the hero who took this player furthest. */
function rosette({ spaces, team_tokens }, heroes) {
  const most = Math.max(0, ...spaces);
  const inside = team_tokens.some((points) => points > most) ? piece("team") : most ? portrait(heroes[spaces.indexOf(most)]) : toy("sparkle");
  return html("div", { class: "rosette" }, toy("rosette"), inside);
}
