// Hands each message of the game to the parts that show it.

import { showAway, showBack } from "./away.js";
import { byId } from "./dom.js";
import { setUpDoor } from "./door.js";
import { draw } from "./draw.js";
import { listenToKeys } from "./keys.js";
import { connect, post } from "./link.js";
import { answered, forgetPresses } from "./moves.js";
import { mendPictures } from "./pictures.js";
import { listenToPresses } from "./presses.js";
import { narratorSpeaks, state } from "./state.js";
import { catchUp, makeWayForAnswer, takeInTurn, takeScene } from "./story.js";
import { announce, drawEar, restoreSpeeches, showHeard } from "./talk.js";
import { setUpTools } from "./tools.js";

const HANDLERS = {
  hello({ speeches, latest }) {
    state.scene = null;
    showBack();
    mendPictures();
    showHeard("");
    latest.forEach(receive);
    restoreSpeeches(speeches);
    if (!narratorSpeaks() && speeches.length) announce(speeches.at(-1)[1].join(" "));
  },
  heroes({ heroes }) {
    catchUp();
    state.heroes = heroes;
    if (state.scene) draw(state.scene, state.scene);
  },
  status({ listening, narrator_speaks }) {
    Object.assign(state, { listening, hasVoice: narrator_speaks });
    drawEar();
  },
  trouble({ unsaved, noisy }) {
    state.unsaved = unsaved;
    byId("unsaved").lastChild.textContent = unsaved;
    byId("unsaved").hidden = !unsaved;
    byId("noisy").hidden = !noisy;
  },
  heard({ text, command }) {
    makeWayForAnswer();
    showHeard(text, command);
  },
  scene(message) {
    state.latest = message.version;
    takeScene(message);
  },
  caption: takeInTurn,
  step: takeInTurn,
  waiting: takeInTurn,
  dropped: answered,
  pong: showBack,
  frozen: () => showAway("frozen"),
  gone() {
    forgetPresses();
    catchUp();
    state.listening = "off";
    drawEar();
    showAway("gone");
  },
};

function receive(message) {
  HANDLERS[message.type](message);
}

// After a goodnight the microphone is closed, and any key or tap opens it.
for (const kind of ["keydown", "pointerdown"]) {
  addEventListener(kind, () => state.listening === "off" && state.scene?.paused && post({ touch: true }), { capture: true });
}
setUpTools();
setUpDoor();
listenToPresses();
listenToKeys();
drawEar();
connect(receive);
