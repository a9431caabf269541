// The buttons that index.html describes with data attributes, and the dialogs that they open.

import { byId, setAttributes } from "./dom.js";
import { command, toggleSetting } from "./moves.js";
import { piece } from "./pictures.js";
import { prefer, preferences } from "./preferences.js";
import { restartScan } from "./switches.js";

const all = (selector) => document.querySelectorAll(selector);

export function setUpTools() {
  all("[data-piece]").forEach((button) => button.prepend(piece(button.dataset.piece)));
  all("#tools button, dialog button").forEach((button) => button.addEventListener("click", () => use(button)));
  // An open dialog makes the rest of the page inert, which would silence the live region.
  all("dialog").forEach((dialog) => dialog.addEventListener("close", moveLiveRegion));
  drawPreferences();
}

export function drawTools(scene) {
  setAttributes(byId("undo"), { "aria-disabled": !scene.can_undo });
  setAttributes(byId("pause"), { "aria-disabled": scene.paused });
  all("[data-setting]").forEach((button) => setAttributes(button, { "aria-pressed": scene[button.dataset.setting] }));
}

export function openDialog(id) {
  all("dialog[open]").forEach((dialog) => dialog.close());
  byId(id).showModal();
  moveLiveRegion();
}

function moveLiveRegion() {
  const [live, home] = [byId("live"), document.querySelector("dialog[open]") ?? document.querySelector("main")];
  if (live.parentElement === home) return;
  live.replaceChildren();
  home.append(live);
}

function use(button) {
  if (button.ariaDisabled === "true") return;
  const data = button.dataset;
  if ("closes" in data) button.closest("dialog").close();
  if (data.opens) openDialog(data.opens);
  if (data.command) command(data.command);
  if (data.setting) toggleSetting(data.setting, data.on, data.off);
  if (data.prefer) {
    prefer(data.prefer, data.value);
    drawPreferences();
    restartScan();
  }
}

function drawPreferences() {
  all("[data-prefer]").forEach((button) => {
    setAttributes(button, { "aria-pressed": preferences[button.dataset.prefer] === button.dataset.value });
  });
}
