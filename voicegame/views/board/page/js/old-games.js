// The unfinished games, each as its players' tokens and totals, so that a child who can't read can pick one.

import { byId, html, nameTag, redraw } from "./dom.js";
import { ask } from "./moves.js";
import { icon } from "./pictures.js";
import { state } from "./state.js";
import { openDialog } from "./tools.js";

const WHEN = new Intl.DateTimeFormat("en", { weekday: "long", day: "numeric", month: "long", hour: "numeric", minute: "2-digit" });

export function askForOldGame() {
  if (state.scene?.old_games.length > 1) openDialog("old-games");
  else ask("old_game");
}

export function drawOldGames(scene, heroes) {
  redraw(byId("old-game-list"), scene.old_games, () => scene.old_games.map((game) => gameButton(game, heroes)));
}

function gameButton({ played, names, pictures, totals, tap }, heroes) {
  const players = names.map((name, at) => html("span", { class: "standing" }, icon(pictures[at], heroes), nameTag(name), " ", html("b", {}, `${totals[at]} `)));
  const button = html("button", {}, ...players, html("small", {}, WHEN.format(played * 1000)));
  button.addEventListener("click", () => {
    byId("old-games").close();
    ask(tap);
  });
  return button;
}

byId("open-old-games").addEventListener("click", askForOldGame);
