// The buttons that index.html describes with data attributes, and the dialogs that they open.

import { byId, html, redraw, setAttributes, times } from "./dom.js";
import { focusOn } from "./focus.js";
import { ask, toggleRule, toggleSetting, undo } from "./moves.js";
import { piece } from "./pictures.js";
import { prefer, preferences } from "./preferences.js";
import { restartScan } from "./switches.js";

const TRIAL_MS = 15000;
const all = (selector) => document.querySelectorAll(selector);
let trial = null; // a change of switches that has yet to show that it can be worked: { name, old, timer }

export function setUpTools() {
  all("[data-piece]").forEach((element) => element.prepend(piece(element.dataset.piece)));
  all("#tools button, dialog button").forEach((button) => button.addEventListener("click", (event) => use(button, event)));
  all("dialog").forEach((dialog) => dialog.addEventListener("close", afterDialog));
  byId("undo").addEventListener("click", undo);
  byId("trial-keep").addEventListener("click", () => endTrial({ keep: true }));
  byId("trial-undo").addEventListener("click", () => endTrial());
  byId("trial").addEventListener("close", () => endTrial());
  drawPreferences();
}

export function drawTools(scene) {
  byId("undo").disabled = !scene.undo;
  all("[data-setting]").forEach((button) => setAttributes(button, { "aria-pressed": scene[button.dataset.setting] }));
  scene.rules.forEach(({ label, on }, index) => setAttributes(byId(`rule-${index}`) ?? addRuleButton(label, index), { "aria-pressed": on }));
  all("[data-level]").forEach((gauge) => {
    const { level, most } = scene.levels[gauge.dataset.level];
    const bars = () => times(most, (index) => html("span", { class: index < level ? "bar full" : "bar" }));
    redraw(gauge, level, () => [html("span", { class: "bars" }, ...bars()), `${level} of ${most}`]);
  });
}

function addRuleButton(label, index) {
  const button = html("button", { id: `rule-${index}` }, label);
  button.addEventListener("click", () => toggleRule(index));
  return byId("rules").appendChild(button);
}

export function openDialog(id) {
  all("dialog[open]").forEach((dialog) => dialog.close());
  byId(id).showModal();
  restartScan();
  moveLiveRegion();
}

/** The button that opened it may have gone meanwhile. */
function afterDialog() {
  moveLiveRegion();
  if (document.querySelector("dialog[open]")) return;
  const lost = document.activeElement === document.body || document.activeElement.closest("dialog");
  focusOn(lost ? (byId("choices").querySelector("button:enabled") ?? byId("choices")) : document.activeElement);
}

/** An open dialog makes the rest of the page inert, which would silence the live region. */
function moveLiveRegion() {
  const [live, home] = [byId("live"), document.querySelector("dialog[open]") ?? document.querySelector("main")];
  if (live.parentElement === home) return;
  live.replaceChildren();
  home.append(live);
}

function use(button, event) {
  const data = button.dataset;
  if ("closes" in data) button.closest("dialog").close();
  if (data.opens) openDialog(data.opens);
  if (data.tap) ask(data.tap);
  if (data.setting) toggleSetting(data.setting, data.on, data.off);
  if (!data.prefer || preferences[data.prefer] === data.value) return;
  const bySwitch = event.detail === 0 && preferences.switches !== "none";
  if (bySwitch && data.prefer !== "letters") beginTrial(data.prefer);
  setPreference(data.prefer, data.value, { remember: !trial });
}

/** A late press picks the next button, which may be a way of working that this player can't get out of again. */
function beginTrial(name) {
  trial = { name, old: preferences[name], timer: setTimeout(endTrial, TRIAL_MS) };
  openDialog("trial");
}

function endTrial({ keep = false } = {}) {
  if (!trial) return;
  const { name, old, timer } = trial;
  clearTimeout(timer);
  trial = null;
  setPreference(name, keep ? preferences[name] : old, { remember: true });
  byId("trial").close();
}

function setPreference(name, value, { remember }) {
  if (remember) prefer(name, value);
  else preferences[name] = value;
  drawPreferences();
  restartScan();
}

function drawPreferences() {
  all("[data-prefer]").forEach((button) => {
    setAttributes(button, { "aria-pressed": preferences[button.dataset.prefer] === button.dataset.value });
  });
}
