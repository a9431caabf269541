// The one line that says what is going on.

import { byId, redraw } from "./dom.js";
import { icon, WILD } from "./pictures.js";
import { optionsOf, seatInTurn } from "./state.js";

const LONG = 28; // letters

const pieces = (...names) => names.map((piece) => ({ piece }));
const tokenOf = ({ colour, shape, robot }) => (robot ? { piece: "robot" } : { colour, shape });

export const drawHeadline = (scene, heroes) => showHeadline(...headline(scene, heroes), heroes);

export function showHeadline(text, pictures, heroes) {
  redraw(byId("headline-text"), text, () => [text]);
  redraw(byId("headline-pictures"), [pictures, heroes], () => pictures.map((wanted) => icon(wanted, heroes)));
  byId("headline-pictures").style.setProperty("--count", pictures.length);
  byId("headline").classList.toggle("long", text.length > LONG);
}

function headline(scene, heroes) {
  const [winner, seat, { asking }] = [scene.seats[scene.winner], seatInTurn(scene), scene];
  if (scene.goodnight) return ["Goodnight!", pieces("bed")];
  if (scene.phase === "over" && !scene.paused && (!asking || asking.topic === "again")) return result(scene, winner);
  if (asking) return [bare(asking.text), asking.pictures];
  if (scene.paused) return ["Paused", pieces("pause")];
  if (!seat) return ["Let’s play!", pieces("roll")];
  if (scene.phase === "tiebreak") {
    return [`A tie! Most ${heroes[WILD].plural} wins. ${seat.name}’s turn`, [tokenOf(seat), { hero: WILD }, ...pieces("crown")]];
  }
  const telling = optionsOf(scene, "face").length > 0;
  const text = `${scene.last_round ? "Last round! " : ""}${seat.name}${telling ? ", what did you roll?" : "’s turn"}`;
  return [text, [tokenOf(seat), ...(telling ? pieces("cup") : []), ...(scene.last_round ? pieces("flag") : []), ...(scene.last_game ? pieces("bed") : [])]];
}

/** The question without what to say to it, which the buttons show. */
function bare(question) {
  return question.slice(0, question.lastIndexOf("?") + 1) || question;
}

function result(scene, winner) {
  const again = scene.asking ? " Play again?" : "";
  if (scene.chase) return [`${scene.chase.won ? "You saved the cake!" : "Cake for everybody!"}${again}`, pieces("cake")];
  if (scene.seats.length > 1) return [`${winner.name} wins!${again}`, [...pieces("crown"), tokenOf(winner)]];
  const news = `${winner.name} got ${winner.total}!${scene.new_best ? " A new best!" : ""}`;
  return [news + again, [...pieces(scene.new_best ? "trophy" : "flag"), tokenOf(winner)]];
}
