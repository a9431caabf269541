// The unfinished games, each with a small picture of its board.

import { byId, html, times, unseen } from "/js/dom.js";
import { piece, portrait, token, WILD } from "/js/pictures.js";
import { confirmDeleting, redrawList } from "./dialogs.js";
import { attempt, button, named } from "./fields.js";
import { change, watch } from "./game.js";

const SPACES = 5;
const WHEN = new Intl.DateTimeFormat("en", { weekday: "long", day: "numeric", month: "long", hour: "numeric", minute: "2-digit" });

const tokenOf = (player) => (player.robot ? piece("robot") : token(player));

function smallBoard({ heroes, players, tokens }) {
  const cell = (hero, space) => {
    const placed = tokens.find((each) => each.hero === hero && each.space === space);
    return placed ? tokenOf(players[placed.player]) : html("span", { class: "free" });
  };
  const words = tokens.map(({ player, hero, space }) => `${players[player].name} has ${space} for ${heroes[hero].name}.`).join(" ");
  const rows = times(WILD, (face) => html("div", { "data-face": face }, portrait(heroes[face]), ...times(SPACES, (place) => cell(face, place + 1))));
  return html("div", { class: "small-board", role: "img", "aria-label": words || "No token is on the board yet." }, ...rows);
}

function card(game) {
  const { id, players } = game;
  const title = id ? WHEN.format(game.played * 1000) : "On the board now";
  const which = unseen(`: ${title}, ${players.map((player) => player.name).join(", ")}`);
  const goBack = (pressed) => attempt(pressed, () => change("games/open", { id }).then(() => location.assign("/")));
  const remove = () => confirmDeleting(["Delete this game?"], "This can’t be undone.", () => change("games/delete", { id }, "The game is deleted."));
  const standing = (player) => html("li", { class: "standing" }, tokenOf(player), named(player.name), " ", html("b", {}, String(player.total)));
  return html("li", { class: id ? "card" : "card chosen" },
    html("h3", {}, title),
    html("div", { class: "game" }, smallBoard(game), html("ul", { class: "standings" }, ...players.map(standing))),
    html("p", { class: "note" }, "It is ", named(players[game.turn].name), "’s turn."),
    id && html("div", { class: "row" },
      button({ id: `open ${id}`, class: "main" }, goBack, "Go back to this game", which),
      button({ id: `delete ${id}`, class: "danger" }, remove, "Delete", which.cloneNode(true))));
}

const more = byId("more-games");
more.addEventListener("click", () => attempt(more, () => change("games/more", {})));

watch(({ games, more_games }) => {
  const kept = "A game that is left for a new one is kept here until you finish it or delete it.";
  if (!more_games && document.activeElement === more) byId("games-title").focus();
  more.hidden = !more_games;
  byId("games-note").textContent = `${kept} ${games.some((game) => game.id) ? "Going back to one keeps the present game too." : "There is none yet."}`;
  redrawList(byId("game-list"), games, () => games.map(card));
});
