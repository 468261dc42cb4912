// Brings the focus to whatever needs an answer, for a player who is using the keyboard.

import { byId } from "./dom.js";
import { state } from "./state.js";

/** The most pressing first. */
const TARGETS = [
  "#result-title",
  "#return",
  "#resume",
  "#continue",
  "#look",
  "#blind-bid-text",
  "#bids :checked",
  "#bids :enabled",
  "#hand .legal",
  "#ready",
];

let byKeyboard = false;
let asked = null;

const isShown = (node) => Boolean(node?.getClientRects().length);

export function moveFocus() {
  const active = document.activeElement;
  // Never pull the focus out of the chat or a dialog.
  if (!byKeyboard || document.querySelector("dialog[open]") || active.closest("aside")) return;
  const target = TARGETS.map((selector) => document.querySelector(selector)).find(isShown);
  const question = target && `${target.id || target.closest("[id]").id} ${state.view.turn?.number}`;
  const isLost = active === document.body || !isShown(active);
  if (target && (question !== asked || isLost)) {
    if (!(target.matches(".legal") && active.matches("#hand .legal"))) target.focus();
  } else if (isLost) {
    byId("hand").querySelector("button")?.focus();
  }
  asked = question;
}

addEventListener("keydown", () => {
  byKeyboard = true;
});
addEventListener("pointerdown", () => {
  byKeyboard = false;
});
// A screen reader presses a button with a click that no key or pointer made.
addEventListener("click", ({ detail, pointerType, target }) => {
  byKeyboard ||= detail === 0 && !pointerType && target.matches("button");
});
document.addEventListener("close", () => state.view && moveFocus(), true);
