// Switch access, for the board and the parents' page. A switch is Space or Enter. With one, the focus moves by
// itself and either key picks; with two, Space moves and Enter picks.

import { moveFocus, pageScrolls } from "./focus.js";
import { preferences } from "./preferences.js";

const SCAN_MS = { slow: 3000, medium: 1800, fast: 1000 };
const CONTROLS = "button, a[href], summary, select, input:is([type=checkbox], [type=radio], [type=range])";
let scan = null;

export const isTextBox = (element) => element.matches("input[type=text]");

/** In a box for text, Space after a word and Enter after some text are typing. Otherwise they are the way out. */
export function isSwitch({ key, target }) {
  if (preferences.switches === "none" || ![" ", "Enter"].includes(key)) return false;
  return !isTextBox(target) || !(key === " " ? /\S$/ : /\S/).test(target.value);
}

export function pressSwitch(key) {
  const stop = document.activeElement;
  if (isTextBox(stop) || (preferences.switches === "two" && key === " ")) advance();
  else if (stop.matches("select, [type=range]")) stepOn(stop);
  else if (stop.matches(CONTROLS)) stop.click();
  else readOn(stop);
  restartScan();
}

/** The button in focus gets its full time again. The scan never takes the focus from somebody who may be typing. */
export function restartScan() {
  stopScan();
  document.body.toggleAttribute("data-scanning", preferences.switches !== "none");
  if (preferences.switches === "one") scan = setInterval(() => isTextBox(document.activeElement) || advance(), SCAN_MS[preferences.scan]);
}

export const stopScan = () => clearInterval(scan);

const overflows = (element) => element.scrollHeight > element.clientHeight + 1 && getComputedStyle(element).overflowY === "auto";

/** What can only be read is a stop too, when it can't be seen without scrolling. */
function advance() {
  const dialog = document.activeElement.closest("dialog[open]") ?? [...document.querySelectorAll("dialog[open]")].at(-1);
  const stops = [...(dialog ?? document.body).querySelectorAll(`${CONTROLS}, [data-reading]`)];
  const hidesSome = dialog ? overflows(dialog) : pageScrolls();
  moveFocus(1, stops.filter((stop) => stop.matches(CONTROLS) || (stop.clientWidth > 1 && (hidesSome || overflows(stop)))));
}

/** To a slider's or a list's next value, and after the last the first. */
function stepOn(control) {
  if (control.matches("select")) control.selectedIndex = (control.selectedIndex + 1) % control.length;
  else control.value = control.value === control.max ? control.min : control.valueAsNumber + Math.ceil(control.max / 10);
  for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
}

/** Shows the next part of a text that doesn't fit, and after the last the first. */
function readOn(text) {
  const pane = [text, text.closest("dialog")].find((each) => each && overflows(each));
  if (!pane) return;
  const atEnd = pane.scrollTop + pane.clientHeight >= pane.scrollHeight - 1;
  pane.scrollTop = atEnd ? 0 : pane.scrollTop + 0.8 * pane.clientHeight;
}
