// The movements themselves. With reduced motion, things change place without travelling.

import { byId, times } from "./dom.js";

const calm = matchMedia("(prefers-reduced-motion: reduce)");

function animate(element, frames, timing) {
  return calm.matches ? undefined : element?.animate(frames, timing);
}

export function pop(element) {
  animate(element, { transform: ["scale(1)", "scale(1.4)", "scale(1)"] }, 260);
}

/** A jump for joy. */
export function cheer(element, { times: iterations = 1, delay = 0 } = {}) {
  const transform = ["none", "scale(1.12, 0.85)", "translateY(-22%) rotate(-9deg) scale(1.12)", "translateY(-16%) rotate(9deg) scale(1.12)", "scale(1.08, 0.92)", "none"];
  animate(element, { transform }, { duration: 620, iterations, delay });
}

export function ponder(head, dots) {
  animate(head, { transform: ["none", "rotate(-7deg)", "rotate(5deg)", "none"] }, 900);
  dots.forEach((dot, index) => animate(dot, { transform: ["none", "translateY(-70%)", "none"] }, { duration: 450, delay: 130 * index, iterations: 2 }));
}

let beckoning = [];

/** A few slow beats, and then still. */
export function beckon(hand, pictures) {
  beckoning.forEach((movement) => movement?.cancel());
  const timing = { duration: 1100, iterations: 3, easing: "ease-in-out" };
  beckoning = [
    animate(hand, { transform: ["none", "translateY(16%)", "none"] }, timing),
    ...pictures.map((picture, index) => animate(picture, { scale: [1, 1.1, 1] }, { ...timing, delay: 120 * index })),
  ];
}

/** Scraps fly out from an element. */
export function burst(element, scrapAt) {
  if (calm.matches || !element) return;
  const { left, top, width, height } = element.getBoundingClientRect();
  times(6, (index) => {
    const scrap = byId("confetti").appendChild(scrapAt(index));
    Object.assign(scrap.style, { left: `${left + width * 0.35}px`, top: `${top + height * 0.35}px`, width: `${width * 0.3}px` });
    const transform = [`rotate(${60 * index}deg) scale(0.4)`, `rotate(${60 * index + 20}deg) translateY(${-0.85 * width}px)`];
    scrap.animate({ transform, opacity: [1, 1, 0] }, { duration: 600, easing: "ease-out" }).onfinish = () => scrap.remove();
  });
}

/** A hero comes up large over everything, and goes again. */
export function takeABow(picture) {
  if (calm.matches) return;
  picture.classList.add("bowing");
  const transform = ["scale(0)", "scale(1.1) rotate(-8deg)", "rotate(8deg)", "rotate(-8deg)", "rotate(4deg)", "scale(0)"];
  byId("confetti").appendChild(picture).animate({ transform }, 1500).onfinish = () => picture.remove();
}

export function land(cube, index) {
  const turn = index % 2 ? 200 : -200;
  const transform = [`translateY(-45%) rotate(${turn}deg)`, "translateY(4%) rotate(0deg)", "translateY(-9%)", "none"];
  animate(cube, { transform, offset: [0, 0.55, 0.78, 1] }, { duration: 340 + 35 * index, easing: "ease-out" });
}

/** Shows a token over another cell of its row than its own. */
export function carry(token, cell, { arc }) {
  const middle = (element) => element.offsetLeft + element.offsetWidth / 2;
  const from = parseFloat(token.style.translate) || 0;
  const to = middle(cell) - middle(token.closest("td, th"));
  token.style.translate = to ? `${to}px` : "";
  if (arc !== undefined) animate(token, { translate: [`${from}px 0`, `${(from + to) / 2}px ${-arc}%`, `${to}px 0`] }, 220);
}

export function confetti(scrapAt) {
  if (calm.matches) return;
  times(36, (index) => {
    const scrap = byId("confetti").appendChild(scrapAt(index));
    scrap.style.left = `${Math.random() * 97}%`;
    const transform = ["none", `translateY(calc(100vh + 8rem)) rotate(${Math.random() * 720 - 360}deg)`];
    scrap.animate({ transform }, { duration: 2000 + Math.random() * 1200, delay: index * 40 }).onfinish = () => scrap.remove();
  });
}
