// Asks the game, and tells the parent how it went.

import { byId } from "/js/dom.js";

const GONE = "The game isn’t answering, so nothing can be changed. Start it again, and this page will come back by itself.";
const PATIENCE_MS = 30_000;
const NEWS_MS = 4000;

/** The game's own words for what is wrong, and the id of the field that it is in, if there is one. */
export class Refusal extends Error {
  constructor(message, field = null) {
    super(message);
    this.field = field;
  }
}

/** A form goes as JSON, and a file as it is. */
async function send(path, form, read) {
  const posted = form && { method: "POST", body: form instanceof Blob ? form : JSON.stringify(form) };
  let response, answer;
  try {
    response = await fetch(path, { cache: "no-store", signal: AbortSignal.timeout(PATIENCE_MS), ...posted });
    answer = await (response.ok ? read(response) : response.json());
  } catch {
    throw new Refusal(GONE);
  }
  if (!response.ok) throw new Refusal(answer.problem, answer.field);
  return answer;
}

export const ask = (path, form) => send(path, form, (response) => response.json());
export const fetchFile = (path) => send(path, {}, (response) => response.blob());

const watchers = [];
let queue = Promise.resolve();

export const watch = (show) => watchers.push(show);

/** One at a time, so that changes arrive in order and an old overview never replaces a newer one. */
function inTurn(path, form) {
  const done = queue.then(async () => {
    const overview = await ask(path, form);
    if (done === newest) for (const show of watchers) show(overview);
    return overview;
  });
  queue = done.catch(() => {});
  return (newest = done);
}
let newest = null;

export async function refresh() {
  try {
    warn((await inTurn("overview")).warning);
  } catch (refusal) {
    warn(refusal.message);
  }
}

/** Throws a Refusal. */
export async function change(path, form, news) {
  const overview = await inTurn(path, form);
  if (news) tell(overview.warning ? "Changed for now, but not saved." : news);
}

function warn(text) {
  if (byId("trouble").textContent !== text) byId("trouble").textContent = text;
}

let fading;

export function tell(news) {
  byId("news").replaceChildren(news);
  clearTimeout(fading);
  fading = setTimeout(() => byId("news").replaceChildren(), NEWS_MS);
}
