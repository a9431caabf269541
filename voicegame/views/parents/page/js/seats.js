// Gives a seat that goes by its colour to a remembered player, for a child whose name the game could not catch.

import { byId, html, unseen } from "/js/dom.js";
import { token } from "/js/pictures.js";
import { redrawList } from "./dialogs.js";
import { attempt, button, capitalized, named } from "./fields.js";
import { change, watch } from "./game.js";

function row(seat, names) {
  const colour = capitalized(seat.colour);
  const choice = (name) => {
    const sit = (pressed) => attempt(pressed, () => change("players/seat", { seat: seat.place, name }, "The player is at the table."));
    return button({ id: `seat ${seat.place} ${name}` }, sit, unseen(`${colour} is `), named(name));
  };
  return html("div", { class: "row standing" }, token(seat), html("span", { "aria-hidden": true }, `${colour} is`), ...names.map(choice));
}

watch(({ seats, players }) => {
  const nameless = seats.map((seat, place) => ({ ...seat, place })).filter((seat) => !seat.name);
  const names = players.filter((player) => player.named && !seats.some((seat) => seat.name === player.name)).map((player) => player.name);
  redrawList(byId("seat-list"), [nameless, names], () => (names.length ? nameless.map((seat) => row(seat, names)) : []));
  byId("seats").hidden = !nameless.length || !names.length;
});
