// A player who came here by switches can work the page with them, and starts on the way back.

import { byId } from "/js/dom.js";
import { isDoubleKey } from "/js/doubles.js";
import { preferences } from "/js/preferences.js";
import { isSwitch, pressSwitch, restartScan, stopScan } from "/js/switches.js";

addEventListener("keydown", (event) => {
  if (!isSwitch(event)) return stopScan(); // a grown-up has the keyboard
  event.preventDefault();
  const moves = event.key === " " && preferences.switches === "two";
  if (moves ? !event.repeat : !isDoubleKey(event)) pressSwitch(event.key);
});
// Firefox clicks a button when Space comes up, even if its going down was cancelled.
addEventListener("keyup", (event) => isSwitch(event) && event.preventDefault());
addEventListener("pointerdown", stopScan);

if (preferences.switches !== "none") {
  byId("back").focus();
  restartScan();
}
