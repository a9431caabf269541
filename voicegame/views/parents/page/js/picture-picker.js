// Picks one face's picture: a photo, a drawing of the board's, or an emoji.

import { byId } from "/js/dom.js";
import { portrait } from "/js/pictures.js";
import { cropPhoto } from "./crop.js";
import { openDialog } from "./dialogs.js";
import { attempt, button, onSubmit } from "./fields.js";
import { Refusal, watch } from "./game.js";
import { openPhoto, PHOTO_LIMITS } from "./photos.js";

const EMOJI = {
  "👩": "woman", "👨": "man", "👧": "girl", "👦": "boy", "👶": "baby", "👵": "grandma", "👴": "grandpa", "🧸": "teddy bear",
  "🐶": "dog", "🐱": "cat", "🐴": "horse", "🐷": "pig", "🐵": "monkey", "🦊": "fox", "🐟": "fish", "🦋": "butterfly",
  "🦖": "dinosaur", "🐉": "dragon", "👑": "crown", "🧚": "fairy", "🚒": "fire engine", "🚂": "train", "🚀": "rocket", "⚽": "ball",
  "🍓": "strawberry", "🍦": "ice cream", "🌈": "rainbow", "⭐": "star",
};
const dialog = byId("picture-dialog");
let drawings = {};
let picked;

/** `take` gets { picture }, which is a drawing's name, an emoji or nothing, or else { photo }. */
export function pickPicture(heading, take) {
  picked = (choice) => {
    take(choice);
    dialog.close();
  };
  const choice = (picture, words) => button({ "aria-label": words, title: words }, () => picked({ picture }), portrait(described(picture)));
  byId("picture-choices").replaceChildren(
    ...Object.entries(EMOJI).map(([emoji, words]) => choice(emoji, words)),
    ...Object.keys(drawings).map((name) => choice(name, `drawing of ${name.replace("-", " ")}`)),
  );
  byId("picture-heading").replaceChildren(...heading);
  dialog.firstElementChild.reset();
  openDialog(dialog);
}

/** As the board's `portrait` takes it. */
export const described = (picture) => (Object.hasOwn(drawings, picture) ? { drawing: drawings[picture] } : { text: picture });

byId("photo-note").textContent = PHOTO_LIMITS;
byId("no-picture").addEventListener("click", () => picked({ picture: "" }));
byId("photo").addEventListener("change", ({ target }) => {
  const [file] = target.files;
  target.value = ""; // so that the same file can be chosen again
  if (file) attempt(target, async () => cropPhoto(await openPhoto(file), (photo) => picked({ photo })));
});
onSubmit(dialog.firstElementChild, () => {
  const picture = byId("emoji").value.trim();
  const isOneEmoji = [...new Intl.Segmenter().segment(picture)].length === 1 && /[\p{So}\p{Me}]/u.test(picture);
  if (!isOneEmoji) throw new Refusal("Type or paste one emoji here.", "emoji");
  picked({ picture });
});
watch((overview) => (drawings = overview.drawings));
