// What the page does for its player unasked.

import { looksUnasked } from "./blind.js";
import { look, ready, takeTurn } from "./outbox.js";
import { preferences } from "./preferences.js";
import { isCovered, state } from "./state.js";

const FORCED_CARD_MS = 500;

let forcedCardTimer = null;

function isAloneWithBots() {
  const { view, table } = state;
  return Boolean(view.you) && Object.entries(table.seats).every(([seat, sitter]) => seat === view.you || sitter?.bot);
}

function playForcedCard() {
  const { legal } = state.view;
  clearTimeout(forcedCardTimer);
  // A covered player may be gone, and a card played for them would take the seat back.
  if (!preferences.auto_play || legal.cards.length !== 1 || isCovered() || state.resting || state.sent) return;
  forcedCardTimer = setTimeout(() => takeTurn({ type: "play", card: legal.cards[0] }), FORCED_CARD_MS);
}

export function actUnasked() {
  const { view, table } = state;
  if (view.phase === "waiting" && isAloneWithBots() && !table.seats[view.you].ready) ready();
  if (looksUnasked()) look();
  playForcedCard();
}
