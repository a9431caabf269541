// A card for each player, with a plain summary of their games.

import { byId, counted, html, redraw, unseen } from "/js/dom.js";
import { token } from "/js/pictures.js";
import { redrawList } from "./dialogs.js";
import { button, named, onSubmit } from "./fields.js";
import { change, watch } from "./game.js";
import { changePlayer } from "./player-form.js";
import { voiceOf } from "./voices.js";

const listed = (parts) => parts.flatMap((part, place) => [place === 0 ? "" : place === parts.length - 1 ? " and " : ", ", ...[part].flat()]);

function summary({ games, wins, best, best_solo, yahtzees }) {
  if (!games) return "No games yet.";
  const deeds = [`played ${counted(games, "game")}`, wins && `won ${wins}`, yahtzees && `scored ${counted(yahtzees, "Yahtzee")}`];
  const bests = [best !== null && ` Best total: ${best}.`, best_solo !== null && ` Best alone: ${best_solo}.`];
  return ["Has ", ...listed(deeds.filter(Boolean)), ".", ...bests.filter(Boolean)].join("");
}

function practice({ counts, sums, adds, stickers }) {
  const lately = (tries) => `without help ${tries.filter(Boolean).length} of the last ${counted(tries.length, "time")}.`;
  return [
    stickers > 0 && `Has ${counted(stickers, "sticker")}.`,
    counts.length > 0 && `Counted the dice ${lately(counts)}`,
    sums.length > 0 && `Added to the total ${lately(sums)}`,
    counts.length + sums.length > 0 && (adds ? "Is now practising adding." : "Is now practising counting to five."),
  ].filter(Boolean).join(" ");
}

function played({ total, yahtzees, others, won, together }) {
  if (together) return html("li", {}, `${won ? "Beat the villain" : "Shared the cake with the villain"}, and scored ${total}.`);
  const company = others.length ? [" against ", ...listed(others.map((name) => (name ? named(name) : "another player")))] : [" alone"];
  return html("li", {}, `${won ? "Won with" : "Scored"} ${total}`, ...company, yahtzees ? `, with ${counted(yahtzees, "Yahtzee")}.` : ".");
}

function wishes(player) {
  return [
    !player.named && "Plays under a colour, with no name yet.",
    player.say_like && `Said like “${player.say_like}”.`,
    player.head_start > 0 && `Head start of ${player.head_start}.`,
    { more: "More help.", less: "Less help." }[player.help],
    { true: "Less talking.", false: "Full talking." }[player.less_talking],
  ].filter(Boolean).join(" ");
}

function card(player, choices) {
  const { name, latest } = player;
  return html("li", { class: "card" },
    html("div", { class: "title" },
      token(player.token),
      html("div", {}, html("h3", {}, named(name), unseen(`, ${player.token.colour} ${player.token.shape}`)), html("p", { class: "note" }, wishes(player))),
      button({ id: `change-player ${name}` }, () => changePlayer(player, choices), "Change", unseen(` ${name}`))),
    !player.sayable && html("p", { class: "mistake" }, "The voice can’t say this name, so it says the colour. Choose Change, and fill in “Say it like”."),
    html("p", {}, summary(player)),
    practice(player) && html("p", {}, practice(player)),
    ...voiceOf(player),
    latest.length > 0 && html("details", {}, html("summary", {}, "Latest games", unseen(` of ${name}`)), html("ul", { class: "latest" }, ...latest.map(played))));
}

function headStarts(players) {
  const starts = players.filter((player) => player.head_start).map((player) => [named(player.name), ` starts with ${player.head_start}`]);
  return starts.length ? [...listed(starts), "."] : ["A little one can start with a few spaces. Nobody does now."];
}

watch(({ players, player_choices }) => {
  const nobody = html("li", { class: "note" }, "Nobody yet. Add a name here, or let a child say “My name is…” in the game.");
  redrawList(byId("player-list"), players, () => (players.length ? players.map((player) => card(player, player_choices)) : [nobody]));
  redraw(byId("head-starts"), players, () => headStarts(players));
});

onSubmit(byId("add-player"), async () => {
  const name = byId("new-name").value;
  await change("players/add", { name }, "The player is added.");
  if (byId("new-name").value === name) byId("new-name").value = "";
  byId("new-name").focus();
});
