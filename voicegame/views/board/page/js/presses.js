// A press is any finger or mouse button that goes down and comes up on or near one control. The browser's own click
// is too strict for a small child, so it is swallowed, and the control gets one from here.
// Touch events, not pointer events, because those are cancelled as soon as a resting hand is taken for a scroll.

import { isDoubleTap } from "./doubles.js";

const CONTROLS = "button, .offered";
const NEAR_START_PX = 16;
const NEAR_END_PX = 40;
const TOGETHER_MS = 500; // a finger that was down for longer before another's press is resting
const LONGEST_MS = 5000;
const OWN_CLICK_MS = 100;
const begun = new Map(); // by finger or mouse button
let mouseUpAt = -Infinity;

export function listenToPresses() {
  const eachFinger = (act) => (event) => [...event.changedTouches].forEach((touch) => act(touch.identifier, touch, event));
  addEventListener("touchstart", eachFinger(begin), { passive: true });
  addEventListener("touchend", eachFinger((finger, touch, event) => end(finger, touch, event) && event.cancelable && event.preventDefault()));
  addEventListener("touchcancel", eachFinger(forget));
  // A screen reader's pretended mouse counts no clicks, and is left to the browser.
  addEventListener("mousedown", (event) => event.detail && begin(`mouse ${event.button}`, event, event));
  addEventListener("mouseup", (event) => end(`mouse ${event.button}`, event, event) && (mouseUpAt = event.timeStamp));
  addEventListener("click", (event) => event.isTrusted && event.timeStamp - mouseUpAt < OWN_CLICK_MS && event.stopPropagation(), { capture: true });
  addEventListener("contextmenu", (event) => event.target.matches("input") || event.preventDefault());
}

function begin(finger, point, { timeStamp }) {
  forget(finger);
  const control = point.target.closest?.(CONTROLS) ?? nearest(point);
  if (!control || control.disabled || control.closest("[data-telling] #play")) return;
  begun.set(finger, { control, timeStamp, top: control.getBoundingClientRect().top, x: point.clientX, y: point.clientY });
  control.classList.add("pressed");
}

/** Whether this finger had begun a press. */
function end(finger, point, { timeStamp, detail }) {
  const press = begun.get(finger);
  if (!press) return false;
  forget(finger);
  const { control } = press;
  const scrolled = Math.abs(control.getBoundingClientRect().top - press.top) > NEAR_END_PX;
  if (scrolled || !control.isConnected || distance(control, point) > NEAR_END_PX || timeStamp - press.timeStamp > LONGEST_MS) return true;
  begun.forEach((other, key) => press.timeStamp - other.timeStamp > TOGETHER_MS && (other.timeStamp = -Infinity));
  if (isDoubleTap({ ...press, timeStamp, clicks: detail })) return true;
  control.focus({ preventScroll: true });
  control.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 }));
  return true;
}

function forget(finger) {
  begun.get(finger)?.control.classList.remove("pressed");
  begun.delete(finger);
}

function nearest(point) {
  if (point.target.closest?.("input, #captions")) return null;
  const controls = [...(point.target.closest?.("dialog") ?? document.querySelector("main")).querySelectorAll(CONTROLS)];
  const near = controls.filter((control) => control.getClientRects().length && distance(control, point) <= NEAR_START_PX);
  return near.sort((one, other) => distance(one, point) - distance(other, point))[0];
}

function distance(control, { clientX, clientY }) {
  const { left, right, top, bottom } = control.getBoundingClientRect();
  return Math.hypot(Math.max(left - clientX, 0, clientX - right), Math.max(top - clientY, 0, clientY - bottom));
}
