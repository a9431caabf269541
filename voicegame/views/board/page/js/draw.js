// Draws a scene, and keeps the focus and the view with it.

import { drawChoices } from "./choices.js";
import { drawDice } from "./dice.js";
import { drawEnding } from "./ending.js";
import { keepFocus, parkFocus } from "./focus.js";
import { drawHeadline } from "./headline.js";
import { drawNext } from "./next.js";
import { drawOldGames } from "./old-games.js";
import { drawRobot } from "./robot.js";
import { drawSeats } from "./seats.js";
import { state } from "./state.js";
import { restartScan } from "./switches.js";
import { drawTable } from "./table.js";
import { drawEar } from "./talk.js";
import { drawTools } from "./tools.js";
import { drawChase } from "./villain.js";

const PARTS = [drawHeadline, drawDice, drawChoices, drawRobot, drawTable, drawSeats, drawChase, drawEnding, drawTools, drawOldGames, drawEar, drawNext];

export function draw(before, scene, { follow = false } = {}) {
  const hadFocus = document.activeElement;
  document.body.dataset.phase = scene.phase;
  document.body.toggleAttribute("data-telling", state.telling);
  document.body.toggleAttribute("data-paused", scene.paused);
  document.body.toggleAttribute("data-asking", Boolean(scene.asking) || scene.paused);
  document.body.toggleAttribute("data-counting", scene.asking?.topic === "count");
  document.body.toggleAttribute("data-no-dice", scene.paused || Boolean(scene.asking && !scene.asking.about_dice));
  for (const part of PARTS) part(scene, state.heroes);
  const asks = !before || (scene.asking && scene.asking.text !== before.asking?.text) || (scene.paused && !before.paused);
  keepFocus(hadFocus, { asks, follow });
  if (!before || (scene.screen_reader && !before.screen_reader)) parkFocus();
  restartScan();
}
