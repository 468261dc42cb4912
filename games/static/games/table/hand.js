// Draws my cards. Each keeps its button for as long as I hold it, so that it slides into place and keeps the focus.

import { drawBack, drawCard, sortCards } from "../cards.js";
import { dealIn } from "./dealing.js";
import { byId, el } from "./dom.js";
import { backSuits, fitsOneRow, shrinkage, spot } from "./fan.js";
import { preferences } from "./preferences.js";
import { receipt } from "./receipts.js";
import { config, isBetweenHands, state } from "./state.js";
import { nameCard } from "./words.js";

const FACE_DOWN = Array.from({ length: 13 }, (_, place) => `back-${place}`);

const hand = byId("hand");
const nodes = new Map();
/** Which suits lie in the back row, which is settled once for each hand. */
let plan = { key: null, back: "" };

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

/** The receipt has the hand as it was dealt, so a reload moves no card. */
function plannedBack() {
  const { hand: held, hand_number } = state.view;
  const key = `${hand_number} ${preferences.suit_order}`;
  if (plan.key !== key) {
    const dealt = receipt()?.hands[hand_number]?.split(" ") ?? held;
    plan = { key, back: backSuits(dealt.map(suitOf), preferences.suit_order) };
  }
  return plan.back;
}

/** The back row and the front row, or one row alone. */
function rowsOf(cards, width, cardWidth) {
  if (getComputedStyle(hand).getPropertyValue("--rows").trim() !== "2" || fitsOneRow(width, cardWidth)) return [cards];
  const isBack = (card, place) => (state.view.hand ? plannedBack().includes(suitOf(card)) : place < 6);
  return [cards.filter(isBack), cards.filter((card, place) => !isBack(card, place))];
}

/** Puts the cards in order and in place. */
function arrange(cards) {
  if (!cards.length) return;
  const width = hand.clientWidth;
  const fullWidth = Number.parseFloat(getComputedStyle(hand, "::before").width) || 1;
  const rows = rowsOf(cards, width, fullWidth);
  const fit = rows.length > 1 ? shrinkage(Math.max(...rows.map((row) => row.length)), width, fullWidth) : 1;
  hand.style.setProperty("--fit", fit);
  rows.flat().forEach((card, index) => {
    const node = nodes.get(card);
    const row = rows.find((row) => row.includes(card));
    if (hand.children[index] !== node) hand.insertBefore(node, hand.children[index] ?? null);
    node.style.setProperty("--x", `${spot(row.indexOf(card), row.length, width, fit * fullWidth)}px`);
    node.classList.toggle("back-row", rows.length > 1 && row === rows[0]);
    node.classList.toggle("front-row", row === rows[1]);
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
  const { view } = state;
  if (!view?.you || !view.turn || isBetweenHands()) return [];
  return view.hand ? sortCards(view.hand, config, preferences.suit_order) : FACE_DOWN;
}

export function drawHand() {
  const cards = cardsShown();
  for (const [card, node] of nodes) {
    if (cards.includes(card)) continue;
    node.remove();
    nodes.delete(card);
  }
  const added = cards.filter((card) => !nodes.has(card));
  for (const card of added) nodes.set(card, create(card));
  arrange(cards);
  for (const [card, node] of nodes) if (node.value) mark(node, card);
  for (const card of added) dealIn(nodes.get(card), state.view.you, cards.indexOf(card));
  // The hand is one stop for the Tab key; the arrows move within it.
  const stop = hand.querySelector(":focus") ?? hand.querySelector(".legal") ?? hand.querySelector("button");
  for (const node of hand.querySelectorAll("button")) node.tabIndex = node === stop ? 0 : -1;
}

new ResizeObserver(() => arrange(cardsShown())).observe(hand);
