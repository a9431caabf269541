// The microphone and loudspeaker. The meter is read only while this part is in view.

import { byId, html, redraw, setAttributes } from "/js/dom.js";
import { attempt } from "./fields.js";
import { ask, change, watch } from "./game.js";

const METER_MS = 100;
const DEVICES_MS = 10_000; // one may be plugged in meanwhile
const KINDS = ["microphone", "loudspeaker"];
const VERDICTS = { good: "The voice is coming through well.", "too quiet": "The voice is too quiet.", "too loud": "The voice is too loud.", "no voice": "No voice has been heard yet." };
let hasSound = false;

const inView = () => hasSound && !document.hidden && !byId("sound-part").hidden;
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

async function whileInView(work, milliseconds) {
  for (;;) {
    const due = inView();
    if (due) await work().catch(() => {}); // the overview tells of a game that has gone
    await pause(due ? milliseconds : METER_MS);
  }
}

async function showMeter() {
  const { fraction, verdict, advice } = await ask("sound/meter");
  byId("meter-bar").style.width = `${fraction * 100}%`;
  setAttributes(byId("meter"), { "aria-valuenow": Math.round(fraction * 10) * 10, "aria-valuetext": verdict });
  redraw(byId("verdict"), verdict, () => [VERDICTS[verdict]]);
  redraw(byId("advice"), advice, () => advice.map((sentence) => html("li", {}, sentence)));
}

async function showDevices() {
  const devices = await ask("sound/devices");
  for (const kind of KINDS) {
    const { names, chosen } = devices[kind];
    const option = (name) => html("option", { value: name, selected: name === chosen ? "" : null }, name === "default" ? "The computer’s usual one" : name);
    redraw(byId(kind), devices[kind], () => names.map(option));
  }
}

for (const kind of KINDS) {
  byId(kind).addEventListener("change", ({ target }) => attempt(target, () => change("sound/choose", { kind, name: target.value }, `The ${kind} is changed.`)));
}
byId("play-sample").addEventListener("click", ({ target }) => attempt(target, () => ask("sound/sample", {})));
watch((overview) => {
  hasSound = overview.has_sound;
  byId("no-sound").hidden = hasSound;
  byId("devices").hidden = !hasSound;
});
whileInView(showMeter, METER_MS);
whileInView(showDevices, DEVICES_MS);
