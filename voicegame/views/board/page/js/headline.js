// The one line that says what is going on.

import { byId, redraw } from "./dom.js";
import { piece } from "./pictures.js";
import { questionPictures } from "./questions.js";
import { seatInTurn } from "./state.js";

export const GOODBYE = "The game has stopped. You can close this page.";
const LONG = 28; // letters

export function drawHeadline(scene, heroes) {
  const winner = scene.seats[scene.winner];
  const seat = seatInTurn(scene);
  if (scene.paused) show("Paused", ["pause"]);
  else if (winner && (!scene.asking || scene.asking.topic === "again")) show(result(scene, winner), ["crown", winner.colour]);
  else if (scene.asking) write(bare(scene.asking.text), [scene.asking, scene.seats, heroes], () => questionPictures(scene, heroes));
  else if (seat) show(`${scene.phase === "tiebreak" ? "Tiebreak! " : ""}${seat.name}’s turn`, [seat.colour]);
  else show("Let’s play!", ["roll"]);
}

export function drawGoodbye() {
  show(GOODBYE, ["door"]);
}

/** The question without what to say to it, which the buttons show. */
function bare(question) {
  return question.slice(0, question.lastIndexOf("?") + 1) || question;
}

function result(scene, winner) {
  const news = scene.seats.length > 1 ? `${winner.name} wins!` : `${winner.name} got ${winner.total}!`;
  return scene.asking ? `${news} Play again?` : news;
}

function show(text, pieces) {
  write(text, pieces, () => pieces.map((name) => piece(name)));
}

function write(text, facts, pictures) {
  redraw(byId("headline-text"), text, () => [text]);
  redraw(byId("headline-pictures"), facts, pictures);
  byId("headline").classList.toggle("long", text.length > LONG);
}
