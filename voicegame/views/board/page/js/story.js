// The picture follows the story. The game sends a move's result first and its telling after, so the result is held
// back here until the dice have landed or the count has been shown. Without a voice the whole telling comes at once,
// and this paces it for the eye.

import { draw } from "./draw.js";
import { answered } from "./moves.js";
import { state } from "./state.js";
import { act, lineUp, settle } from "./steps.js";
import { addCaption } from "./talk.js";

const STEP_MS = { rattle: 400, land: 250, slide: 400, hop: 330, team: 700, total: 110, race: 130, yahtzee: 600 };
const WATCHED_THROW_MS = 1300; // to look at dice that the page will not stop at, such as the robot's
const LEAST_MS = { throw: 650, call: 650, score: 1500, tiebreak: 1500 }; // so that one tap too many makes no move
const PATIENCE_MS = 12000; // for a telling that breaks off
const MOST_WAITING = 400;
const RESULT = { type: "result" };

let waiting = [];
let told = null; // the move being told: { kind, player, result, earliest }
let notBefore = 0;
let timer = null;

const SHOW = {
  scene({ scene, version, move }) {
    const before = state.scene;
    if (before && move) begin(before, scene, move);
    else if (!before || version !== state.version) show(scene);
    state.version = version;
    answered();
  },
  caption: ({ speech, text }) => addCaption(speech, text),
  step(step) {
    act(step);
    notBefore = performance.now() + (step.kind === "land" && isWatched() ? WATCHED_THROW_MS : (STEP_MS[step.kind] ?? 0));
    if (told && endsTelling(step)) waiting.unshift(RESULT);
  },
  waiting: settle,
  result() {
    const { result } = told;
    told = null;
    show(result, { follow: true });
  },
};

export function takeInTurn(message) {
  if (waiting.push(message) > MOST_WAITING) catchUp();
  else goOn();
}

/** For a player who is ahead of the picture. */
export function catchUp() {
  goOn({ hurry: true });
  notBefore = 0;
}

function goOn({ hurry = false } = {}) {
  clearTimeout(timer);
  while (waiting.length || (hurry && told)) {
    if (told && ["scene", "waiting", undefined].includes(waiting[0]?.type)) waiting.unshift(RESULT);
    const wait = hurry ? 0 : dueAt(waiting[0]) - performance.now();
    if (wait > 0) {
      timer = setTimeout(goOn, wait);
      return;
    }
    const message = waiting.shift();
    SHOW[message.type](message);
  }
  if (told) timer = setTimeout(catchUp, PATIENCE_MS);
}

function dueAt(message) {
  return message.type === "caption" ? 0 : message === RESULT ? Math.max(notBefore, told.earliest) : notBefore;
}

function isWatched() {
  return told && (told.kind !== "throw" || told.result.seats[told.player].robot);
}

function endsTelling(step) {
  if (told.kind === "throw") return step.kind === "land";
  if (told.result.phase === "over") return step.kind === "win";
  if (told.kind === "tiebreak") return step.kind === "land";
  return step.kind === "total" && step.player === told.player && step.number === told.result.seats[told.player].total;
}

function begin(before, result, move) {
  told = { ...move, result, earliest: performance.now() + LEAST_MS[move.kind] };
  show(meanwhile(before, result, move), { follow: true });
  lineUp(before, result);
  if (move.kind === "call") waiting.unshift(RESULT); // real dice have landed already
}

function show(scene, how) {
  const before = state.scene;
  Object.assign(state, { scene, telling: told !== null });
  draw(before, scene, how);
  settle();
}

/** The result, without what would give it away or invite the next move. */
function meanwhile(before, result, { kind, player, faces }) {
  const thrown = kind === "throw" || kind === "call";
  const dice = thrown ? result.dice.map(({ face, held, tap }) => ({ face, held, tap })) : faces.map((face) => ({ face }));
  const hidden = { ...result, player, dice, wild_counts_as: null, winner: null, new_best: false, asking: null };
  if (thrown) return { ...hidden, options: kind === "call" || result.seats[player].robot ? [] : [{ kind: "roll" }] };
  const seats = result.seats.map((seat, at) => ({ ...seat, tied: before.seats[at]?.tied, wilds: before.seats[at]?.wilds }));
  return { ...hidden, seats, phase: kind === "tiebreak" ? "tiebreak" : "counting", options: [] };
}
