// Switch access. A switch is Space or Enter. With one, the focus moves by itself and either key picks;
// with two, Space moves and Enter picks.

import { moveFocus, pageScrolls } from "./focus.js";
import { preferences } from "./preferences.js";

const SCAN_MS = { slow: 3000, medium: 1800, fast: 1000 };
let scan = null;

export const isSwitch = (event) => preferences.switches !== "none" && [" ", "Enter"].includes(event.key);

export function pressSwitch(key) {
  if (preferences.switches === "two" && key === " ") return advance();
  const stop = document.activeElement;
  if (stop.matches("button")) stop.click();
  else readOn(stop);
  restartScan();
}

/** The button in focus gets its full time again. */
export function restartScan() {
  clearInterval(scan);
  document.body.toggleAttribute("data-scanning", preferences.switches !== "none");
  if (preferences.switches === "one") scan = setInterval(advance, SCAN_MS[preferences.scan]);
}

const overflows = (element) => element.scrollHeight > element.clientHeight + 1 && getComputedStyle(element).overflowY === "auto";

/** What can only be read is a stop too, when it can't be seen without scrolling. */
function advance() {
  const dialog = document.querySelector("dialog[open]");
  const stops = [...(dialog ?? document.querySelector("main")).querySelectorAll("button, [data-reading]")];
  const hidesSome = dialog ? overflows(dialog) : pageScrolls();
  moveFocus(1, stops.filter((stop) => stop.matches("button") || hidesSome || overflows(stop)));
}

/** Shows the next part of a text that doesn't fit, and after the last the first. */
function readOn(text) {
  const pane = [text, text.closest("dialog")].find((each) => each && overflows(each));
  if (!pane) return;
  const atEnd = pane.scrollTop + pane.clientHeight >= pane.scrollHeight - 1;
  pane.scrollTop = atEnd ? 0 : pane.scrollTop + 0.8 * pane.clientHeight;
}
