// Draws my cards. Each keeps its button for as long as I hold it, so that it slides into place and keeps the focus.

import { drawBack, drawCard, sortCards } from "../cards.js";
import { byId, el } from "./dom.js";
import { spread } from "./fan.js";
import { preferences } from "./preferences.js";
import { config, shownView, state } from "./state.js";
import { nameCard } from "./words.js";

const FACE_DOWN = Array.from({ length: 13 }, (_, place) => `back-${place}`);

const hand = byId("hand");
const nodes = new Map();

export const suitOf = (card) => (config.trumps.includes(card) ? "S" : card[1]);

function create(card) {
  if (FACE_DOWN.includes(card)) return el("span", { className: "held", ariaHidden: "true" }, drawBack());
  const face = drawCard(card, config.trumps);
  face.setAttribute("aria-hidden", "true");
  return el(
    "button",
    { type: "button", className: "held", value: card, ariaLabel: nameCard(card), tabIndex: -1 },
    face,
  );
}

function place() {
  const cards = [...hand.children];
  if (!cards.length) return;
  const suits = cards.map((node) => node.value && suitOf(node.value));
  const twoRows = getComputedStyle(hand).getPropertyValue("--rows") === "2";
  const spots = spread(suits, { width: hand.clientWidth, cardWidth: cards[0].offsetWidth, twoRows });
  cards.forEach((node, index) => {
    node.style.setProperty("--x", `${spots[index].x}px`);
    node.classList.toggle("back-row", spots[index].back);
    node.classList.toggle("front-row", spots[0].back && !spots[index].back);
    // A new card takes its place at once; only one that has a place slides to another.
    requestAnimationFrame(() => node.classList.add("placed"));
  });
}

function mark(node, card) {
  const { legal } = state.view;
  const allowed = legal.pass > 0 || legal.cards.includes(card);
  const selected = state.selected.includes(card) || state.sent?.card === card;
  node.ariaDisabled = String(!allowed);
  node.ariaPressed = selected || legal.pass > 0 ? String(selected) : null;
  node.classList.toggle("legal", allowed);
  node.classList.toggle("barred", legal.cards.length > 0 && !allowed);
  node.classList.toggle("received", state.received.includes(card));
}

function cardsShown() {
  const view = shownView();
  if (!view.you || !view.turn) return [];
  return view.hand ? sortCards(view.hand, config, preferences.suit_order) : FACE_DOWN;
}

export function drawHand() {
  const cards = cardsShown();
  for (const [card, node] of nodes) {
    if (cards.includes(card)) continue;
    node.remove();
    nodes.delete(card);
  }
  cards.forEach((card, index) => {
    if (!nodes.has(card)) nodes.set(card, create(card));
    const node = nodes.get(card);
    if (hand.children[index] !== node) hand.insertBefore(node, hand.children[index] ?? null);
    if (node.value) mark(node, card);
  });
  // The hand is one stop for the Tab key; the arrows move within it.
  const stop = hand.querySelector(":focus") ?? hand.querySelector(".legal") ?? hand.querySelector("button");
  for (const node of hand.querySelectorAll("button")) node.tabIndex = node === stop ? 0 : -1;
  place();
}

new ResizeObserver(place).observe(hand);
