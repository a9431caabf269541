// The form that makes or changes a theme. To match a box, it shows only the face and the tokens that we guessed.

import { byId, html, times, unseen } from "/js/dom.js";
import { portrait, WILD } from "/js/pictures.js";
import { openDialog } from "./dialogs.js";
import { button, named, onSubmit, textField } from "./fields.js";
import { change } from "./game.js";
import { markChanged } from "./leaving.js";
import { base64, fetched } from "./photos.js";
import { described, pickPicture } from "./picture-picker.js";

const GUESSED_FACE = 4;
const DETAILS = {
  nicknames: ["Nicknames", "With commas between: Mom, Mama."],
  looks: ["Looks", "For “the green one”: green, claws."],
  plural: ["Plural", "Only if the game says it wrongly."],
};
const dialog = byId("theme-dialog");
let draft;

export function makeTheme() {
  const heroes = times(WILD + 1, () => ({ name: "", picture: "", nicknames: "", looks: "", plural: "" }));
  open({ key: "", form: { heroes, team_tokens: "", villain: "", villain_picture: "" }, heroes: [] }, "Make your own theme", "Six names are enough: your family, your pets, your toys. Pictures are up to you.");
}

export const changeTheme = (theme) => open(theme, `Change ${theme.title}`, "The last face is the wild, which counts as any of the others.");

export function matchBox(theme) {
  open(theme, "Match our box", "The printed rules name only five faces, and don’t list the team tokens. We guessed the rest. Look in your box, and put them right here.", true);
}

function open(theme, heading, note, box = false) {
  const heroes = theme.form.heroes.map((hero, face) => ({ ...hero, image: theme.heroes[face]?.image }));
  draft = { key: theme.own ? theme.key : "", seen: theme.fingerprint, box, heroes };
  dialog.classList.toggle("box", box);
  byId("theme-heading").textContent = heading;
  byId("theme-note").textContent = note;
  byId("theme-faces").replaceChildren(...heroes.map(faceFields));
  const tokens = textField("team-tokens", "Team tokens", theme.form.team_tokens, "The number on each token, with commas between, or “none”. Up to 20 tokens, each from 1 to 10. They change at once, unless one has been drawn in this game.");
  byId("theme-tokens").replaceChildren(box ? tokens : html("details", {}, html("summary", {}, "Team tokens"), tokens), villainFields(theme.form, box));
  heroes.forEach((_, face) => preview(face));
  openDialog(dialog);
  byId(`name-${box ? GUESSED_FACE : 0}`).focus();
}

function villainFields({ villain: name, villain_picture: picture }, box) {
  return html("details", { hidden: box ? "" : null }, html("summary", {}, "The villain"),
    textField("villain", "Name of the villain", name, "Who sneaks up on the cake when you play together."),
    textField("villain-picture", "Emoji for the villain", picture, "Leave it empty for our jelly."));
}

function faceFields(hero, face) {
  const label = face === WILD ? "The wild" : draft.box && face === GUESSED_FACE ? "The sixth face" : `Face ${face + 1}`;
  const whose = ` of ${label.toLowerCase()}`;
  const details = Object.entries(DETAILS).map(([field, [words, note]]) => textField(`${field}-${face}`, [words, unseen(whose)], hero[field], note));
  const fields = html("div", { class: "face-fields", "data-face": face, "data-whose": whose, hidden: draft.box && face !== GUESSED_FACE ? "" : null },
    button({ id: `picture-${face}`, class: "pick" }, () => pick(face, label)),
    textField(`name-${face}`, label, hero.name),
    html("details", {}, html("summary", {}, "Nicknames, looks and plural", unseen(whose)), ...details));
  byField(fields, `name-${face}`).addEventListener("input", () => renamed(face));
  return fields;
}

const byField = (fields, id) => fields.querySelector(`#${id}`);

/** In the box's form a new name is a new hero, who doesn't inherit the old one's drawing or nicknames. */
function renamed(face) {
  const hero = draft.heroes[face];
  if (draft.box && !draft.key && !hero.replaced) {
    for (const field of Object.keys(DETAILS)) if (byId(`${field}-${face}`).value === hero[field]) byId(`${field}-${face}`).value = "";
    Object.assign(hero, { picture: "", image: null, replaced: true });
  }
  preview(face);
}

function pick(face, label) {
  pickPicture(["A picture for ", named(byId(`name-${face}`).value.trim() || label.toLowerCase())], ({ picture = "", photo }) => {
    Object.assign(draft.heroes[face], { picture, photo, image: photo && URL.createObjectURL(photo), replaced: true });
    markChanged(dialog);
    preview(face);
  });
}

function preview(face) {
  const { picture, image } = draft.heroes[face];
  const initial = [...byId(`name-${face}`).value.trim()][0]?.toUpperCase();
  const shown = picture ? described(picture) : { drawing: `buddies.svg#buddy-${face}`, initial, image };
  const pick = byId(`picture-${face}`);
  pick.replaceChildren(portrait(shown), "Picture", unseen(`${pick.parentElement.dataset.whose}: ${picture || (image ? "a photo" : "none yet")}`));
}

async function filledIn(hero, face) {
  const photo = hero.photo ?? (hero.image && (await fetched(hero.image).catch((refusal) => {
    throw Object.assign(refusal, { field: `picture-${face}` });
  })));
  const texts = ["name", ...Object.keys(DETAILS)].map((field) => [field, byId(`${field}-${face}`).value]);
  return { ...Object.fromEntries(texts), picture: hero.picture, photo: photo ? await base64(photo) : "" };
}

onSubmit(dialog.firstElementChild, async () => {
  const heroes = await Promise.all(draft.heroes.map(filledIn));
  try {
    await change("themes/save", { key: draft.key, seen: draft.seen, box: draft.box, heroes, team_tokens: byId("team-tokens").value, villain: byId("villain").value, villain_picture: byId("villain-picture").value }, "Your theme is saved, and in use.");
  } catch (refusal) {
    byId(refusal.field)?.closest(".face-fields")?.removeAttribute("hidden");
    throw refusal;
  }
  dialog.close();
});
