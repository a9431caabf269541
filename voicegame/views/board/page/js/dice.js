import { byId, html, redraw, setAttributes, times } from "./dom.js";
import { burst, cheer } from "./motion.js";
import { tapDie } from "./moves.js";
import { piece, portrait, toy, WILD } from "./pictures.js";

export const dice = times(5, (index) => {
  const button = html("button", { class: "die" }, toy("cloud", "cloud"), html("span", { class: "cube" }));
  button.addEventListener("click", () => tapDie(index));
  return button;
});
byId("dice").append(...dice);

export function drawDice(scene, heroes) {
  byId("dice").classList.toggle("holding", scene.can_hold);
  dice.forEach((button, index) => {
    const die = scene.dice[index];
    const face = die ? die.face : index; // before the first roll the dice show the five heroes
    const joins = face === WILD ? heroes[scene.wild_counts_as] : undefined;
    const advice = die?.advised_free ? "free" : die?.advised && !die.held ? "hold" : null;
    const kept = die?.held && button.getAttribute("aria-pressed") === "false";
    button.disabled = !die?.tap;
    setAttributes(button, {
      "aria-label": `Die ${index + 1}: ${die ? describe(heroes, face, joins) : "not rolled"}`,
      "aria-description": advice ? `recommended to ${advice}` : die?.tap && !scene.can_hold ? "press to take it back" : null,
      "aria-pressed": Boolean(die?.held),
      "data-advice": advice,
    });
    const cube = button.lastChild;
    cube.dataset.face = face ?? "unknown";
    cube.classList.toggle("wild", face === WILD);
    redraw(cube, [heroes[face], joins, advice === "free"], () => [
      face === null ? piece("unknown") : portrait(heroes[face]),
      joins && portrait(joins, "rider"),
      piece("lock", "lock"),
      advice === "free" && piece("down", "down"),
    ]);
    if (kept) {
      cheer(cube.firstChild);
      burst(button.firstChild, () => toy("sparkle"));
    }
  });
}

function describe(heroes, face, joins) {
  if (face === null) return "not told yet";
  return [heroes[face].name, face === WILD && "wild", joins && `joins ${joins.name}`].filter(Boolean).join(", ");
}
