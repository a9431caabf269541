// What this page shows of the game. Only main.js and story.js write it.

export const state = {
  heroes: [],
  scene: null,
  version: 0, // of the scene on show
  latest: 0, // of the newest scene, which may still be waiting its turn
  telling: false, // a move is still being shown, so no other can be made
  listening: "off",
  hasVoice: false,
  unsaved: "",
};

export const narratorSpeaks = () => state.hasVoice && !state.scene?.screen_reader;

export const optionsOf = (scene, ...kinds) => scene.options.filter((option) => kinds.includes(option.kind));
export const seatInTurn = (scene) => scene.seats[scene.player];
