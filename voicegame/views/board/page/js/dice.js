import { byId, html, redraw, setAttributes, times } from "./dom.js";
import { toggleDie } from "./moves.js";
import { piece, portrait, WILD } from "./pictures.js";

export const dice = times(5, (index) => {
  const button = html("button", { class: "die", "aria-keyshortcuts": index + 1 }, piece("lock"), html("span", { class: "cube" }));
  button.addEventListener("click", () => button.ariaDisabled === "true" || toggleDie(index));
  return button;
});
byId("dice").append(...dice);

export function drawDice(scene, heroes) {
  byId("dice").classList.toggle("holding", scene.can_hold);
  dice.forEach((button, index) => {
    const die = scene.dice[index];
    const face = die?.face ?? index; // before the first roll the dice show the five heroes
    const countsAs = face === WILD ? heroes[scene.wild_counts_as] : undefined;
    setAttributes(button, {
      "aria-label": `Die ${index + 1}: ${die ? describe(heroes, face, countsAs) : "not rolled"}`,
      "aria-description": die?.advised ? "recommended to hold" : null,
      "aria-pressed": Boolean(die?.held),
      "aria-disabled": !scene.can_hold,
    });
    const cube = button.lastChild;
    cube.dataset.face = countsAs ? scene.wild_counts_as : face;
    cube.classList.toggle("wild", face === WILD);
    redraw(cube, [heroes[face], countsAs, die?.advised], () => [
      portrait(countsAs ?? heroes[face]),
      countsAs && portrait(heroes[face], "rider"),
      piece("lock", "lock"),
      die?.advised && piece("hint", "best"),
    ]);
  });
}

function describe(heroes, face, countsAs) {
  return [heroes[face].name, face === WILD && "wild", countsAs && `counts as ${countsAs.name}`].filter(Boolean).join(", ");
}
