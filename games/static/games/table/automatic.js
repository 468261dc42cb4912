// What the page does for its player unasked.

import { look, ready, takeTurn } from "./outbox.js";
import { preferences } from "./preferences.js";
import { config, isCovered, isMyTurn, state } from "./state.js";
import { sides } from "./words.js";

const BLIND_NIL_DEFICIT = 100;
const FORCED_CARD_MS = 500;

let forcedCardTimer = null;

/** Whether to leave my cards face down and ask. */
export function offersBlindNil() {
  const { legal, score } = state.view;
  if (!legal.look || (isMyTurn() && !legal.bids.length)) return false;
  const [us, them] = sides().map((side) => score[side].points);
  // Under "behind", the server holds the cards back only from a side that the house rule means to have the offer.
  return preferences.always_offer_blind_nil || config.rules.blind_nil === "behind" || them - us >= BLIND_NIL_DEFICIT;
}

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
  if (view.legal.look && !offersBlindNil()) look();
  playForcedCard();
}
