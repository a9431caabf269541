// The form that changes or deletes one player.

import { byId, html } from "/js/dom.js";
import { token } from "/js/pictures.js";
import { confirmDeleting, openDialog } from "./dialogs.js";
import { attempt, button, capitalized, choices, chosen, named, onSubmit, textField } from "./fields.js";
import { ask, change, watch } from "./game.js";

const dialog = byId("player-dialog");
const form = dialog.firstElementChild;
let player;
let shown; // what the form held when it was opened
let hasSound;

export function changePlayer(who, { colours, shapes, head_starts }) {
  player = who;
  const hear = (pressed) => attempt(pressed, () => ask("players/say", { name: byId("player-say-like").value.trim() || byId("player-name").value }));
  const tokens = (key, values) => values.map((value) => [value, capitalized(value), token({ ...player.token, [key]: value })]);
  byId("player-heading").replaceChildren(named(player.name));
  byId("player-fields").replaceChildren(
    textField("player-name", "Name", player.name),
    textField("player-say-like", "Say it like", player.say_like, "If the voice says the name wrongly, spell it as it sounds: Shivawn.", hasSound && button({}, hear, "Hear it")),
    choices("colour", "Colour", tokens("colour", player.named ? colours : [player.token.colour]), player.token.colour),
    choices("shape", "Shape", tokens("shape", shapes), player.token.shape),
    choices("help", "Help", [["more", "More"], ["usual", "Usual"], ["less", "Less"]], player.help, "More gives one move to say back, and Usual a choice of two. Less gives advice only when asked."),
    choices("less_talking", "Talking", [[false, "Full"], [true, "Less"], [null, "As in Settings"]], player.less_talking),
    choices("head_start", "Head start", head_starts.map((spaces) => [spaces, String(spaces || "None")]), player.head_start, "Spaces to start each game with. This is a house rule of ours."),
    choices("keeps_voice", "What the game learns of this voice", [[false, "Forget at the end"], [true, "Keep"]], player.keeps_voice, "Keep saves up to 1 MB of numbers that are made from the child’s voice, on this computer only. No sound is saved."),
    html("label", { class: "tick", hidden: player.lessons ? null : "" }, html("input", { type: "checkbox", name: "teach_again" }), "Explain the rules again"),
  );
  shown = filledIn();
  openDialog(dialog);
}

function filledIn() {
  const picks = ["colour", "shape", "help", "less_talking", "head_start", "keeps_voice"].map((name) => [name, chosen(form, name)]);
  const texts = { new_name: byId("player-name").value, say_like: byId("player-say-like").value };
  return { ...texts, ...Object.fromEntries(picks), teach_again: form.elements.teach_again.checked };
}

/** The colours are shown in the chosen shape, and the shapes in the chosen colour. */
form.addEventListener("change", () => {
  const now = { colour: chosen(form, "colour"), shape: chosen(form, "shape") };
  for (const key of ["colour", "shape"]) {
    for (const radio of form.querySelectorAll(`[name=${key}]`)) radio.nextElementSibling.replaceWith(token({ ...now, [key]: JSON.parse(radio.value) }));
  }
});

/** Only what the parent has changed is sent, so whatever a child has chosen meanwhile stays. */
onSubmit(form, async () => {
  const changed = Object.entries(filledIn()).filter(([field, value]) => value !== shown[field]);
  await change("players/change", { name: player.name, ...Object.fromEntries(changed) }, "The player is saved.");
  dialog.close();
});

byId("delete-player").addEventListener("click", () => {
  const note = "The game forgets the name, with its wins, its best totals and what it has learned of the voice, and deletes any damaged or earlier copy of its files that has the name. This can’t be undone.";
  confirmDeleting(["Delete ", named(player.name), "?"], note, () => change("players/delete", { name: player.name }, "The player is deleted."));
});
watch((overview) => (hasSound = overview.has_sound));
