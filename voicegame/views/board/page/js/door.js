// The door to the parents' page. Its words must be read, and a wrong number shuts it, so stray taps don't get through.

import { byId, html, times } from "./dom.js";

const CODE = "72"; // index.html says it in words
let pressed = "";

export function setUpDoor() {
  const keys = times(9, (index) => html("button", {}, String(index + 1)));
  keys.forEach((key) => key.addEventListener("click", () => press(key.textContent)));
  byId("door-keys").append(...keys);
  byId("door").addEventListener("keydown", (event) => {
    if (!/^\d$/.test(event.key)) return;
    event.stopPropagation(); // or the digit that shuts the door would go on to the game
    if (!event.repeat) press(event.key);
  });
  byId("door").addEventListener("close", () => (pressed = ""));
}

function press(digit) {
  pressed += digit;
  if (!CODE.startsWith(pressed) || pressed === CODE) byId("door").close();
  if (pressed === CODE) location.assign("parents/");
}
