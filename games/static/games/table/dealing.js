// The deal. The server deals as soon as a hand ends, and the page shows it once that hand has been read.

import { flyIn, paced } from "./motion.js";
import { plateOf } from "./seats.js";
import { sound } from "./sounds.js";
import { isBetweenHands, state } from "./state.js";
import { SEATS } from "./words.js";

const CARD_MS = 16;

let isDue = false;
let beganAt = Number.NEGATIVE_INFINITY;

export function timeDeal(events) {
  isDue ||= events.some(({ type }) => type === "dealt");
  if (!isDue || isBetweenHands()) return;
  isDue = false;
  if (state.view.phase !== "bidding" && !state.view.bids_itself) return;
  beganAt = performance.now();
  sound("deal");
}

/** Sends a seat's card from the dealer in its turn, if the deal has yet to pass it. */
export function dealIn(node, seat, place) {
  const { dealer } = state.view;
  const turn = (SEATS.indexOf(seat) - SEATS.indexOf(dealer) + 3) % 4;
  const delay = beganAt + paced(CARD_MS) * (4 * place + turn) - performance.now();
  if (dealer && delay > -paced(200)) flyIn(node, plateOf(dealer), { fade: true, delay });
}
