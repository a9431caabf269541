// Elements are built, never parsed from text, so a name can't turn into markup.

export const byId = (id) => document.getElementById(id);
export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
export const counted = (count, thing) => `${count} ${thing}${count === 1 ? "" : "s"}`;
export const unseen = (text) => html("span", { class: "unseen" }, text);

// In Safari, Tab passes over these unless they have a tabindex.
const CONTROLS = "button, a, summary, input, select";
const tabbable = (element) => element.matches(CONTROLS) && !element.hasAttribute("tabindex") && element.setAttribute("tabindex", 0);
document.querySelectorAll(CONTROLS).forEach(tabbable);

export function html(tag, attributes, ...children) {
  const element = fill(document.createElement(tag), attributes, children);
  tabbable(element);
  return element;
}

/** A name is never cut off: the style makes a long one smaller, and lets it wrap. */
export function nameTag(name) {
  const tag = html("bdi", { class: "name" }, name);
  tag.style.setProperty("--letters", [...name].length);
  return tag;
}

export function svg(tag, attributes, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** Null removes an attribute. An unchanged one is left alone, or a screen reader might say it again. */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, value);
  }
}

const drawnFrom = new WeakMap();

/** Rebuilds an element's children only when the facts that they show have changed. */
export function redraw(element, facts, draw) {
  const key = JSON.stringify(facts);
  if (drawnFrom.get(element) === key) return;
  drawnFrom.set(element, key);
  element.replaceChildren(...draw().filter(Boolean));
}

function fill(element, attributes, children) {
  setAttributes(element, attributes);
  element.append(...children.filter(Boolean));
  return element;
}
