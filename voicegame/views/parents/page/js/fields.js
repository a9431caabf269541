// Labelled fields, and a mistake shown beside the field that it is in.

import { byId, html, unseen } from "/js/dom.js";
import { Refusal } from "./game.js";

export const capitalized = (text) => text[0].toUpperCase() + text.slice(1);
/** Set apart, so that a name written from right to left can't turn its sentence around. */
export const named = (name) => html("bdi", {}, name);

export function button(attributes, press, ...children) {
  const element = html("button", { type: "button", ...attributes }, ...children);
  element.addEventListener("click", () => press(element));
  return element;
}

export function textField(id, label, value, note, beside) {
  const input = html("input", { id, type: "text", value, autocomplete: "off", spellcheck: false, dir: "auto", "aria-describedby": note ? `${id}-note` : null });
  const line = beside ? html("div", { class: "row" }, input, beside) : input;
  return html("div", { class: "field" }, html("label", { for: id }, ...[label].flat()), line, note && html("p", { id: `${id}-note`, class: "note" }, note));
}

/** Each option is [value, words], or [value, words, picture] where only the picture is seen. */
export function choices(name, legend, options, chosen, note) {
  const labels = options.map(([value, words, picture]) => {
    const radio = html("input", { type: "radio", name, value: JSON.stringify(value), checked: value === chosen ? "" : null });
    return html("label", { class: "choice", title: picture ? words : null }, radio, picture, picture ? unseen(words) : words);
  });
  const explanation = note && html("p", { id: `${name}-note`, class: "note" }, note);
  return html("fieldset", { "aria-describedby": explanation?.id }, html("legend", {}, legend), html("div", { class: "choices" }, ...labels), explanation);
}

export const chosen = (form, name) => JSON.parse(form.elements[name].value);

export function clearMistake() {
  const mistake = byId("mistake");
  for (const field of document.querySelectorAll("[aria-describedby~=mistake]")) {
    field.removeAttribute("aria-invalid");
    field.setAttribute("aria-describedby", field.getAttribute("aria-describedby").replace("mistake", "").trim());
  }
  mistake?.remove();
}

/** Does the work. A refusal is shown at the field that it names, or else at `element`, which is then focused. */
export async function attempt(element, work) {
  clearMistake();
  try {
    await work();
  } catch (refusal) {
    if (!(refusal instanceof Refusal)) throw refusal;
    const field = byId(refusal.field);
    showMistake(field && field.closest("dialog") === element.closest("dialog") ? field : element, refusal.message);
  }
}

function showMistake(field, text) {
  clearMistake();
  const mistake = html("p", { id: "mistake", class: "mistake", role: "alert" }, text);
  (field.closest(".row, .setter") ?? field).after(mistake);
  field.closest("details")?.setAttribute("open", "");
  field.setAttribute("aria-describedby", `mistake ${field.getAttribute("aria-describedby") ?? ""}`);
  if (field.matches("input")) field.setAttribute("aria-invalid", true);
  field.focus();
  mistake.scrollIntoView({ block: "nearest" });
}

/** A second press while the first is on its way does nothing. */
export function onSubmit(form, work) {
  let busy = false;
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (busy) return;
    busy = true;
    await attempt(event.submitter, work).finally(() => (busy = false));
  });
}
