// Switch access. A switch is Space or Enter. With one, the focus moves by itself and either key picks;
// with two, Space moves and Enter picks.

import { moveFocus } from "./focus.js";
import { preferences } from "./preferences.js";

const SCAN_MS = { slow: 3000, medium: 1800, fast: 1000 };
let scan = null;

export const isSwitch = (event) => preferences.switches !== "none" && [" ", "Enter"].includes(event.key);

export function pressSwitch(key) {
  if (preferences.switches === "two" && key === " ") return advance();
  document.activeElement.closest("button")?.click();
  restartScan();
}

/** The button in focus gets its full time again. */
export function restartScan() {
  clearInterval(scan);
  document.body.toggleAttribute("data-scanning", preferences.switches !== "none");
  if (preferences.switches === "one") scan = setInterval(advance, SCAN_MS[preferences.scan]);
}

function advance() {
  moveFocus(1, document.querySelector("dialog[open]") ?? document.querySelector("main"));
}
