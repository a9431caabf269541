// Dialogs, and lists that are drawn again without losing the focus.

import { byId, redraw } from "/js/dom.js";
import { clearMistake, onSubmit } from "./fields.js";
import { closeOrAsk } from "./leaving.js";

for (const cancel of document.querySelectorAll("[data-closes]")) {
  cancel.addEventListener("click", () => closeOrAsk(cancel.closest("dialog")));
}

const focusTitle = () => document.querySelector("section:not([hidden]) > h2").focus();

/** When it closes, the focus goes back to the button that opened it, even if that has been drawn again. */
export function openDialog(dialog) {
  const opener = document.activeElement;
  clearMistake();
  dialog.onclose = () => {
    if (opener.isConnected || document.querySelector("dialog[open]")) return;
    if (byId(opener.id)) byId(opener.id).focus();
    else focusTitle();
  };
  dialog.showModal();
  dialog.scrollTop = 0;
  document.activeElement.scrollIntoView({ block: "nearest" });
}

export function redrawList(list, facts, draw) {
  const focused = document.activeElement;
  redraw(list, facts, draw);
  if (focused.isConnected) return;
  if (byId(focused.id)) byId(focused.id).focus();
  else focusTitle();
}

let deleting;

export function confirmDeleting(heading, note, work, labels = ["Keep", "Delete"]) {
  byId("confirm-dialog").querySelectorAll("button").forEach((button, place) => (button.textContent = labels[place]));
  byId("confirm-heading").replaceChildren(...heading);
  byId("confirm-note").textContent = note;
  deleting = work;
  openDialog(byId("confirm-dialog"));
}

onSubmit(byId("confirm-dialog").firstElementChild, async () => {
  await deleting();
  for (const dialog of [...document.querySelectorAll("dialog[open]")].reverse()) dialog.close();
  focusTitle();
});
