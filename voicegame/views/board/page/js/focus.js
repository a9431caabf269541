// Where the focus is, and that it and the play stay in view on a page that scrolls.

import { byId } from "./dom.js";
import { state } from "./state.js";

const page = document.documentElement;
let parkedOn = null; // where the focus was put for want of a button

export const pageScrolls = () => page.scrollHeight > page.clientHeight + 1;

/** Clear of the question, which stays at the top of a page that scrolls. */
export function bringIntoView(element) {
  if (!pageScrolls() && !element?.closest("dialog")) return;
  page.style.setProperty("--prompt", `${byId("prompt")?.offsetHeight ?? 0}px`);
  element?.scrollIntoView({ block: "nearest" });
}

addEventListener("resize", () => document.activeElement !== document.body && bringIntoView(document.activeElement)); // a zoom

/** Moves the focus by one among these, round and round. */
export function moveFocus(direction, stops) {
  const order = direction < 0 ? stops.toReversed() : stops;
  const works = (stop) => !stop.disabled && stop.getClientRects().length > 0 && !stop.matches("details:not([open]) > :not(summary) *");
  focusOn(order.slice(order.indexOf(document.activeElement) + 1).find(works) ?? order.find(works));
}

/** After drawing. `asks`: a question has come. `follow`: a move is being shown. */
export function keepFocus(hadFocus, { asks = false, follow = false } = {}) {
  if (document.querySelector("dialog[open]")) return;
  follow &&= !state.scene.screen_reader; // the view can't leave a focus that has to stay put
  const lost = hadFocus !== document.body && (hadFocus.disabled || !hadFocus.getClientRects().length);
  const waits = hadFocus === parkedOn;
  if (asks || follow) (watchesBoard() ? [byId("board")] : ["ending", "dice", "choices"].map(byId)).forEach(bringIntoView);
  const leftBehind = follow && !isInView(hadFocus);
  const answers = asks && !byId(state.scene.screen_reader ? "play" : "faces").contains(hadFocus);
  if (lost || waits || leftBehind || answers) focusOn(restingPlace());
  else if (hadFocus !== document.body && !follow && !asks) bringIntoView(hadFocus);
}

/** Orca hands the letter keys over only once the focus has been on the toolbar itself. */
export function parkFocus() {
  if (!document.querySelector("dialog[open]")) focusOn((parkedOn = byId("choices")));
}

/** The choice that is safest to press by accident, or else the best, or else the first. */
export function firstChoice() {
  const choices = [...byId("choices").querySelectorAll("button:enabled")];
  const rolls = choices[0]?.dataset.kind === "roll";
  return choices.find((button) => button.matches(rolls ? "[data-safe]" : "[data-safe], [data-recommended]")) ?? choices[0];
}

export function focusOn(element) {
  element?.focus({ preventScroll: true });
  bringIntoView(element);
}

/** A screen reader breaks off the narration whenever the focus moves, so for it the focus goes to one place and stays. */
function restingPlace() {
  if (state.scene.screen_reader) return (parkedOn = byId("choices"));
  parkedOn = firstChoice() ? null : byId(watchesBoard() ? "board" : "choices");
  return parkedOn ?? firstChoice();
}

function watchesBoard() {
  return state.scene.phase === "counting" && !document.body.dataset.ending && !byId("dice").querySelector(".tumbling") && pageScrolls();
}

function isInView(element) {
  const { top, bottom } = element.getBoundingClientRect();
  return element === document.body || (top >= 0 && bottom <= page.clientHeight);
}
