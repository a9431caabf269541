// Captions, what was heard, whether the game listens, and the page's one live region.

import { byId, html, redraw } from "./dom.js";
import { bringIntoView } from "./focus.js";
import { post } from "./link.js";
import { piece } from "./pictures.js";
import { narratorSpeaks, state } from "./state.js";

const SPEECHES_KEPT = 50;
const ANNOUNCEMENTS_KEPT = 30;
const ANNOUNCE_MS = 150;
const EARS = {
  on: ["microphone", "Listening"],
  hearing: ["microphone-hearing", "I hear you"],
  off: ["microphone-off", "Not listening"],
  paused: ["asleep", "Paused"],
};

let speeches = new Map(); // by number: all that was said in answer to one thing
let onShow = null;
let outdated = { speech: null, pieces: 0 }; // the start of a speech, which the picture has left behind
const toAnnounce = [];

new ResizeObserver(([{ target }]) => (target.scrollTop = target.scrollHeight)).observe(byId("captions"));

export function restoreSpeeches(known) {
  speeches = new Map(known);
  showSpeech([...speeches.keys()].at(-1));
}

export function addCaption(speech, text) {
  speeches.set(speech, [...(speeches.get(speech) ?? []), text]);
  if (speeches.size > SPEECHES_KEPT) speeches.delete(speeches.keys().next().value);
  showSpeech(speech, outdated.speech === speech ? outdated.pieces : 0);
  if (!narratorSpeaks()) announce(text);
}

/** What has been said so far is no longer about what is on show. It can still be stepped back to. */
export function clearCaptions({ keep = 0 } = {}) {
  outdated = { speech: onShow, pieces: Math.max(0, (speeches.get(onShow)?.length ?? 0) - keep) };
  showSpeech(onShow, outdated.pieces);
}

/** Goes back or forward by one speech, and has it said again by whoever does the talking. */
export function review(direction) {
  const numbers = [...speeches.keys()];
  const speech = numbers[numbers.indexOf(onShow) + direction] ?? onShow;
  if (!speeches.has(speech)) return;
  showSpeech(speech);
  if (narratorSpeaks()) post({ say: speech });
  else announce(speeches.get(speech).join(" "));
}

/** After a moment, because a screen reader drops what it has yet to say when it learns of a key or a new focus. */
export function announce(text) {
  if (toAnnounce.push(text) === 1) setTimeout(announceNow, ANNOUNCE_MS);
}

function announceNow() {
  const live = byId("live");
  live.append(html("p", {}, toAnnounce.splice(0).join(" ")));
  if (live.children.length > ANNOUNCEMENTS_KEPT) live.firstChild.remove();
}

export function showHeard(text, command) {
  byId("heard").textContent = text ? `I heard “${text}”${command ? "" : ", but I’m not sure"}` : "";
}

export function drawEar() {
  const paused = state.scene?.paused && !state.scene.asking;
  const [picture, words] = EARS[paused ? "paused" : state.listening];
  byId("ear").dataset.listening = state.listening;
  byId("ear").classList.toggle("paused", Boolean(paused));
  redraw(byId("ear-picture"), picture, () => [piece(picture)]);
  redraw(byId("ear-text"), words, () => [words]);
}

function showSpeech(speech, from = 0) {
  onShow = speech;
  const captions = byId("captions");
  const pieces = (speeches.get(speech) ?? []).slice(from);
  captions.replaceChildren(...pieces.map((text) => html("span", {}, `${text} `)));
  showQuestion(pieces);
  captions.classList.remove("long");
  captions.classList.toggle("long", captions.scrollHeight > captions.clientHeight);
  captions.scrollTop = captions.scrollHeight;
}

/** For a zoomed page, where the captions are out of sight: the question that a speech ends in, or else its last sentence. */
function showQuestion(pieces) {
  const sentences = pieces.slice(-2).join(" ").split(/(?<=[.!?]) /);
  const asked = sentences.findIndex((sentence, at) => at >= sentences.length - 2 && sentence.endsWith("?"));
  byId("question").textContent = sentences.slice(asked).join(" ");
  if (byId("question").offsetHeight && document.activeElement !== document.body) bringIntoView(document.activeElement);
}
