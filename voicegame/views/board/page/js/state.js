// What the game last told this page. Only main.js writes it.

export const state = {
  heroes: [],
  scene: null,
  version: 0,
  hasVoice: false,
};

export const narratorSpeaks = () => state.hasVoice && !state.scene?.screen_reader;

export const optionOf = (scene, kind) => scene.options.find((option) => option.kind === kind);
export const seatInTurn = (scene) => scene.seats[scene.player];
