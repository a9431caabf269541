// The movements themselves. With reduced motion, things change place without travelling.

import { byId, times } from "./dom.js";

const calm = matchMedia("(prefers-reduced-motion: reduce)");

function animate(element, frames, timing) {
  return calm.matches ? undefined : element?.animate(frames, timing);
}

export function pop(element) {
  animate(element, { transform: ["scale(1)", "scale(1.4)", "scale(1)"] }, 260);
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
