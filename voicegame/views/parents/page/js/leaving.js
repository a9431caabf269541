// Nothing that a parent has typed or picked is thrown away without a question.

import { byId } from "/js/dom.js";

const question = byId("leave-dialog");
const changed = new Set(); // open dialogs
let leave = null;

export const markChanged = (dialog) => changed.add(dialog);
export const hasChanges = () => changed.size > 0;

export function closeOrAsk(dialog) {
  if (changed.has(dialog)) askFirst(() => dialog.close());
  else dialog.close();
}

function askFirst(go) {
  leave = go;
  question.showModal();
}

for (const dialog of document.querySelectorAll("dialog")) {
  dialog.addEventListener("input", ({ target }) => target.type !== "file" && markChanged(dialog));
  dialog.addEventListener("close", () => dialog.open || changed.delete(dialog));
  dialog.addEventListener("cancel", (event) => {
    if (event.target !== dialog || !event.cancelable) return; // a file picker's own
    event.preventDefault();
    closeOrAsk(dialog);
  });
}

// The key itself, because a browser lets a page refuse only the first of several `cancel` events.
addEventListener("keydown", (event) => {
  const dialog = document.activeElement.closest("dialog[open]") ?? [...document.querySelectorAll("dialog[open]")].at(-1);
  if (event.key !== "Escape" || event.isComposing || !dialog) return;
  event.preventDefault();
  closeOrAsk(dialog);
});

byId("leave").addEventListener("click", () => {
  question.close();
  leave();
});

const nameIsTyped = () => byId("new-name").value.trim() !== "";

byId("back").addEventListener("click", (event) => {
  if (!nameIsTyped()) return;
  event.preventDefault();
  askFirst(() => {
    byId("new-name").value = "";
    location.assign("/");
  });
});

addEventListener("beforeunload", (event) => (hasChanges() || nameIsTyped()) && event.preventDefault());
