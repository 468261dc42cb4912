// A hand written out a suit to a line, as a bridge column does it. A phone has no room for 52 cards that can be read.

import { cardName, isPromoted, SUIT_NAMES } from "../games/cards.js";

// The selector after each keeps it from being drawn as an emoji.
const SYMBOLS = { S: "♠\uFE0E", H: "♥\uFE0E", C: "♣\uFE0E", D: "♦\uFE0E" };
const RANKS = { T: "10" };

function text(tag, words, label) {
  const node = document.createElement(tag);
  node.textContent = words;
  node.setAttribute("role", "img");
  node.setAttribute("aria-label", label);
  return node;
}

function rank(card, trumps, better) {
  const isHigh = isPromoted(card, trumps);
  const words = (RANKS[card[0]] ?? card[0]) + (isHigh && card[1] !== "S" ? (SYMBOLS[card[1]] ?? "") : "");
  const node = text("span", words, cardName(card, trumps));
  node.classList.toggle("promoted", isHigh);
  node.classList.toggle("better", card === better);
  return node;
}

/** `cards` are sorted. Every trump goes on the line of the spades. */
export function suitLines(cards, { trumps, suit_order }, better) {
  return [...suit_order].map((suit) => {
    const own = cards.filter((card) => (trumps.includes(card) ? "S" : card[1]) === suit);
    const [line, ranks] = [document.createElement("div"), document.createElement("div")];
    ranks.append(...own.map((card) => rank(card, trumps, better)));
    line.dataset.suit = suit;
    line.append(text("b", SYMBOLS[suit], `${own.length ? "" : "no "}${SUIT_NAMES[suit]}`), ranks);
    return line;
  });
}
