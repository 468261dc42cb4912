// Choosing cards, by mouse, finger or keyboard.

import { describeTable } from "./announcer.js";
import { send } from "./connection.js";
import { byId, isForTable } from "./dom.js";
import { drawHand, suitOf } from "./hand.js";
import { takeTurn } from "./outbox.js";
import { redraw, state } from "./state.js";

const hand = byId("hand");
// Safari reports every click as a mouse's, so the press before it says what made it.
let byFinger = false;

function select(cards) {
  state.selected = cards;
  redraw();
}

function pick(card, { confirmFirst }) {
  const { legal, turn } = state.view;
  const { selected } = state;
  if (state.sent) return;
  if (legal.pass) {
    select(
      selected.includes(card) ? selected.filter((other) => other !== card) : [...selected, card].slice(-legal.pass),
    );
  } else if (!legal.cards.includes(card)) {
    // The server's refusal says why, in the words of this game's rules.
    if (legal.cards.length) send({ type: "play", turn: turn.number, card });
    select([]);
  } else if (confirmFirst && !selected.includes(card)) {
    select([card]);
  } else {
    takeTurn({ type: "play", card });
  }
}

hand.addEventListener("pointerdown", (event) => {
  byFinger = event.pointerType !== "mouse";
});

hand.addEventListener("click", (event) => {
  const card = event.target.closest("button")?.value;
  // The second half of a double click would land on whichever card had slid under the mouse.
  if (card && (byFinger || event.detail < 2)) pick(card, { confirmFirst: byFinger && event.detail > 0 });
});

byId("felt").addEventListener("click", () => state.view?.legal.cards.length && select([]));

function cardFor(key, current) {
  const cards = [...hand.children];
  const at = cards.indexOf(current);
  const onward = [...cards.slice(at + 1), ...cards.slice(0, at + 1)];
  const backward = [...onward.slice(0, -1).reverse(), current];
  const isLegal = (node) => node.classList.contains("legal");
  const moves = {
    ArrowRight: onward[0],
    ArrowLeft: backward[0],
    ArrowDown: onward.find(isLegal),
    ArrowUp: backward.find(isLegal),
    Home: cards[0],
    End: cards.at(-1),
  };
  return moves[key] ?? onward.find((node) => suitOf(node.value) === key.toUpperCase());
}

document.addEventListener("keydown", (event) => {
  const inHand = hand.contains(event.target);
  if (!isForTable(event) || !hand.querySelector("button") || !(inHand || event.target === document.body)) return;
  // A key held down must not play the next card too.
  if (inHand && event.key === "Enter" && event.repeat) event.preventDefault();
  if (event.key.toUpperCase() === "T") describeTable();
  const next = cardFor(event.key, inHand ? event.target : hand.lastElementChild);
  if (!next) return;
  event.preventDefault();
  next.focus();
  drawHand();
});
