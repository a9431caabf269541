// What the game has learned of a player's voice, with the ways to teach it and to make it forget.

import { counted, html, unseen } from "/js/dom.js";
import { confirmDeleting } from "./dialogs.js";
import { attempt, button, named } from "./fields.js";
import { change } from "./game.js";

function learnedSoFar({ learned, keeps_voice }) {
  const known = learned.examples ? `The game has ${counted(learned.examples, "example")} of how this player talks.` : "The game learns how this player talks as they play.";
  return `${known} ${keeps_voice ? "It keeps what it learns." : "It forgets that when it ends."}`;
}

const result = ({ tries, before, after }) => `Say it after me: of ${tries} new ${tries === 1 ? "try" : "tries"}, it heard ${before} before learning and ${after} after.`;

function forget(name) {
  const note = "The game forgets how this player talks and stops keeping it. It also deletes any damaged or earlier copy of its files that holds a voice. Their name and games stay.";
  confirmDeleting(["Forget the voice of ", named(name), "?"], note, () => change("players/forget-voice", { name }, "The voice is forgotten."), ["Keep", "Forget"]);
}

export function voiceOf(player) {
  const { name, learned } = player;
  const practise = (pressed) => attempt(pressed, () => change("players/practise", { name }, "It has begun. The board shows the pictures."));
  return [
    html("p", { class: "note" }, learnedSoFar(player)),
    learned.practice && html("p", {}, result(learned.practice)),
    html("div", { class: "row" },
      button({ id: `practise ${name}` }, practise, "Say it after me!", unseen(` with ${name}`)),
      (learned.examples > 0 || player.keeps_voice) && button({ id: `forget-voice ${name}` }, () => forget(name), "Forget this voice", unseen(` of ${name}`))),
  ];
}
