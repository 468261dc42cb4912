// Moves cards across the table. Nothing waits for a movement, so none can hold up the game.

import { preferences } from "./preferences.js";

const PACES = { relaxed: 1.6, normal: 1, fast: 0.6 };
const SETTLING = "cubic-bezier(0.2, 0.7, 0.3, 1)";

const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** How long something that takes `ms` at the normal speed takes for this player. */
export const paced = (ms) => ms * PACES[preferences.speed];

function offset(node, other) {
  const [from, to] = [node.getBoundingClientRect(), other.getBoundingClientRect()];
  const x = to.x + to.width / 2 - from.x - from.width / 2;
  const y = to.y + to.height / 2 - from.y - from.height / 2;
  return `translate(${x}px, ${y}px)`;
}

/** With `fade`, the card grows from a small one, as out of a fan. */
export function flyIn(node, source, { fade, delay = 0 }) {
  if (calm.matches) return;
  const transform = offset(node, source) + (fade ? " rotate(-25deg) scale(0.4)" : "");
  const frames = [
    { transform, opacity: fade ? 0 : 1, offset: 0 },
    { opacity: 1, offset: 0.3 },
  ];
  node.animate(frames, { duration: paced(280), delay, easing: SETTLING, fill: "backwards" });
}

export function flyAway(node, target) {
  if (calm.matches) return node.remove();
  node.className = "leaving";
  node.ariaHidden = "true";
  const frames = [
    { opacity: 1, offset: 0.85 },
    { transform: `${offset(node, target)} scale(0.3)`, opacity: 0 },
  ];
  node.animate(frames, { duration: paced(380), easing: "ease-in-out", fill: "forwards" });
  setTimeout(() => node.remove(), paced(380));
}

/** Shows `node` as the cards that `flyAway` has just sent reach it. */
export function land(node) {
  if (!calm.matches) node.animate({ opacity: 0, offset: 0 }, { duration: 100, delay: paced(300), fill: "backwards" });
}

export function shake(node) {
  if (calm.matches) return;
  node.animate({ transform: [0, -6, 6, -4, 4, 0].map((x) => `translateX(${x}px)`) }, 450);
}
