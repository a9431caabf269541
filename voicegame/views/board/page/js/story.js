// The picture follows the story. The game sends a move's result first and its telling after, so the result is held
// back here until the dice have landed or the count has been shown. Without a voice the whole telling comes at once,
// and this paces it for the eye.

import { hideAlbums } from "./album.js";
import { draw } from "./draw.js";
import { answered } from "./moves.js";
import { beckonNext } from "./next.js";
import { state } from "./state.js";
import { act, lineUp, settle } from "./steps.js";
import { addCaption, clearCaptions } from "./talk.js";

const STEP_MS = { rattle: 400, land: 250, slide: 400, hop: 330, team: 700, total: 110, race: 130, yahtzee: 600, villain: 450 };
const WATCHED_THROW_MS = 900; // to look at dice that the page will not stop at, such as the robot's
const ROBOTS_CHOICE_MS = 800;
const SPRINT_MS = 1100; // for a race that is not counted space by space, and to see how one ended
const LEAST_MS = { throw: 650, call: 650, score: 1500, tiebreak: 1500 }; // so that one tap too many makes no move
const PATIENCE_MS = 12000; // for a telling that breaks off
const MOST_WAITING = 400;
const RESULT = { type: "result" };

let waiting = [];
let told = null; // the move being told: { kind, player, result, earliest, counted, raced }
let notBefore = 0;
let timer = null;
let newest = null; // the last scene to come
let answerAwaited = false;

const SHOW = {
  scene({ scene, version, move, early }) {
    const before = state.scene;
    hideAlbums();
    if (before && move) begin(before, scene, move);
    else if (!before || version !== state.version) show(scene);
    state.version = version;
    if (!early) answered();
  },
  caption: ({ speech, text }) => addCaption(speech, text),
  step(given) {
    const step = asShown(given);
    if (step.kind === "race" && !told) return; // a repeat: the prizes are on show already
    if (step.kind === "rattle" && told?.rethrows) clearCaptions();
    act(step);
    notBefore = performance.now() + lengthOf(step);
    if (!told) return;
    if (step.kind === "race") told.raced = step.number;
    told.counted ||= endsCount(step);
    if (endsTelling(step)) waiting.unshift(RESULT);
  },
  waiting() {
    settle();
    beckonNext();
  },
  result() {
    const { result, kind } = told;
    if (kind === "throw" && isRobots(told)) notBefore = performance.now() + ROBOTS_CHOICE_MS;
    told = null;
    show(result, { follow: true });
    if (result.phase === "over") act({ kind: "prizes" });
  },
};

export function takeInTurn(message) {
  if (waiting.push(message) > MOST_WAITING) catchUp();
  else goOn();
}

/** Somebody has spoken or tapped. The robot's turn goes on being shown until it is known to be more than a question. */
export function makeWayForAnswer() {
  answerAwaited = Boolean(told && isRobots(told)) || waiting.some(({ move, scene }) => move && scene.seats[move.player].robot);
  if (!answerAwaited) catchUp();
}

export function takeScene(message) {
  const table = ({ seats, dice, paused, asking }) => JSON.stringify([seats, dice.map(({ face, held }) => [face, held]), paused, asking]);
  const early = answerAwaited && table(message.scene) === table(newest);
  if (answerAwaited && !early) catchUp();
  [newest, answerAwaited] = [message.scene, false];
  if (early) answered();
  takeInTurn({ ...message, early });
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
    if (waiting[0] === RESULT && waiting[1]?.type === "caption" && isRobots(told)) waiting.unshift(...waiting.splice(1, 1));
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

const isRobots = ({ result, player }) => result.seats[player].robot;
const topTotal = () => Math.max(...told.result.seats.map((seat) => seat.total));

/** Every ending with a winner has its race. */
function asShown(step) {
  if (told?.result.phase !== "over" || told.kind === "tiebreak" || told.result.chase) return step;
  if (step.kind !== "win" || told.raced !== undefined) return step;
  waiting.unshift(step);
  return { kind: "race", number: topTotal() };
}

function lengthOf({ kind, number }) {
  if (kind === "land" && told && (told.kind !== "throw" || isRobots(told))) return WATCHED_THROW_MS;
  if (kind === "race" && told && number !== told.raced && (number > (told.raced ?? 0) + 1 || number === topTotal())) return SPRINT_MS;
  return STEP_MS[kind] ?? 0;
}

function endsTelling(step) {
  if (told.kind === "throw") return step.kind === "land";
  if (told.result.phase === "over") return step.kind === "win";
  if (told.kind === "tiebreak") return step.kind === "land";
  if (told.result.chase) return step.kind === "villain" && step.number === told.result.chase.left;
  return told.result.phase !== "tiebreak" && told.counted;
}

function endsCount(step) {
  return step.kind === "total" && step.player === told.player && step.number === told.result.seats[told.player].total;
}

function begin(before, result, move) {
  told = { ...move, result, earliest: performance.now() + LEAST_MS[move.kind] };
  told.rethrows = isRobots(told) && before.phase === "choice" && before.player === move.player;
  show({ ...meanwhile(before, result, move), chase: before.chase }, { follow: true });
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
  const hidden = { ...result, player, dice, wild_counts_as: null, winner: null, new_best: false, asking: null, goodnight: false };
  if (thrown && result.seats[player].robot) {
    const heldBefore = (at) => before.player === player && before.phase === "choice" && before.dice[at].held;
    return { ...hidden, dice: dice.map(({ face }, at) => ({ face, held: heldBefore(at) })), options: [], throwing: true };
  }
  if (thrown) return { ...hidden, options: kind === "call" ? [] : [{ kind: "roll" }] };
  const seats = result.seats.map((seat, at) => ({ ...seat, tied: before.seats[at]?.tied, wilds: before.seats[at]?.wilds }));
  return { ...hidden, seats, phase: kind === "tiebreak" ? "tiebreak" : "counting", options: [] };
}
