// The open question, in pictures.

import { piece, portrait } from "./pictures.js";
import { seatInTurn } from "./state.js";

const PIECES = { resume: "play", robot: "robot", again: "again", "new-game": "again", "equal-turns": "equal", quit: "door" };

/** What "yes" would bring. */
export function questionPictures(scene, heroes) {
  const { topic, command, hero } = scene.asking ?? {};
  if (topic === "same-players") return scene.seats.map((seat) => piece(seat.robot ? "robot" : seat.colour));
  if (topic === "move") return movePictures(command ?? "", heroes[hero], seatInTurn(scene));
  return topic in PIECES ? [piece(PIECES[topic])] : [];
}

function movePictures(command, hero, seat) {
  const [verb, object] = command.split(" ");
  const action = { roll: "roll", reroll: "roll", keep: "lock", hold: "lock", score: seat?.colour, undo: "undo" }[verb];
  return [action && piece(action), hero ? portrait(hero) : object === "team" && piece("team")].filter(Boolean);
}
