// Moves cards across the table. Nothing waits for a movement, so none can hold up the game.

const calm = matchMedia("(prefers-reduced-motion: reduce)");

function offset(node, other) {
  const [from, to] = [node.getBoundingClientRect(), other.getBoundingClientRect()];
  const x = to.x + to.width / 2 - from.x - from.width / 2;
  const y = to.y + to.height / 2 - from.y - from.height / 2;
  return `translate(${x}px, ${y}px)`;
}

export function flyIn(node, source, { fade }) {
  if (calm.matches) return;
  const start = { transform: offset(node, source), opacity: fade ? 0 : 1, offset: 0 };
  node.animate([start, { opacity: 1, offset: 0.4 }], { duration: 260, easing: "cubic-bezier(0.2, 0.7, 0.3, 1)" });
}

export function flyAway(node, target) {
  if (calm.matches) return node.remove();
  node.className = "leaving";
  node.ariaHidden = "true";
  const end = { transform: `${offset(node, target)} scale(0.4)`, opacity: 0 };
  node.animate(end, { duration: 300, easing: "ease-in", fill: "forwards" });
  setTimeout(() => node.remove(), 300);
}
