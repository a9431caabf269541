// Hands each message of the game to the parts that show it.

import { drawChoices, focusFirstChoice } from "./choices.js";
import { drawDice } from "./dice.js";
import { setUpDoor } from "./door.js";
import { dropDoubleTaps } from "./doubles.js";
import { drawGoodbye, drawHeadline, GOODBYE } from "./headline.js";
import { listenToKeys } from "./keys.js";
import { connect } from "./link.js";
import { answered, forgetPresses } from "./moves.js";
import { drawSeats } from "./seats.js";
import { narratorSpeaks, state } from "./state.js";
import { setStage, stopActing, takeStep } from "./steps.js";
import { restartScan } from "./switches.js";
import { drawTable } from "./table.js";
import { addCaption, announce, drawEar, restoreSpeeches, showHeard } from "./talk.js";
import { drawTools, setUpTools } from "./tools.js";

const HANDLERS = {
  hello({ speeches, latest }) {
    latest.forEach(receive);
    restoreSpeeches(speeches);
    if (!narratorSpeaks() && speeches.length) announce(speeches.at(-1)[1].join(" "));
  },
  heroes({ heroes }) {
    state.heroes = heroes;
    if (state.scene) draw(state.scene);
  },
  scene({ scene, version }) {
    const before = state.scene;
    if (!before || version !== state.version) {
      Object.assign(state, { scene, version });
      draw(scene);
      setStage(before, scene);
      restartScan();
    }
    if (!before && document.activeElement === document.body) focusFirstChoice();
    answered();
  },
  status({ listening, narrator_speaks }) {
    state.hasVoice = narrator_speaks;
    drawEar(listening);
  },
  heard: ({ text, command }) => showHeard(text, command),
  caption: ({ speech, text }) => addCaption(speech, text),
  step: takeStep,
  waiting: () => takeStep({ kind: "settle" }),
  dropped: answered,
  gone() {
    forgetPresses();
    stopActing();
    if (state.scene) {
      draw({ ...state.scene, phase: "gone", paused: false, options: [], can_hold: false, can_undo: false });
      if (!narratorSpeaks()) announce(GOODBYE);
    }
    state.scene = null;
    drawGoodbye();
    drawEar("off");
  },
};

function receive(message) {
  HANDLERS[message.type](message);
}

function draw(scene) {
  document.body.dataset.phase = scene.phase;
  for (const part of [drawHeadline, drawDice, drawChoices, drawTable, drawSeats, drawTools]) part(scene, state.heroes);
}

setUpTools();
setUpDoor();
dropDoubleTaps();
listenToKeys();
drawEar("off");
connect(receive);
