// The cards that lie face down: the fan that each other player holds, and the pile of tricks that each has taken.
// Both are counted from what everyone sees, and repeat it, so a screen reader skips them.

import { drawBack } from "../cards.js";
import { dealIn } from "./dealing.js";
import { el } from "./dom.js";
import { land } from "./motion.js";
import { plateOf } from "./seats.js";
import { isBetweenHands, shownView, state } from "./state.js";
import { SEATS } from "./words.js";

const HAND_SIZE = 13;

export const fanOf = (seat) => plateOf(seat).querySelector(".seat-fan");
export const pileOf = (seat) => plateOf(seat).querySelector(".seat-pile");

function cardsHeld(seat) {
  const { you, turn, tricks, trick } = state.view;
  if (seat === you || !turn || isBetweenHands()) return 0;
  const finished = SEATS.reduce((sum, each) => sum + tricks[each], 0);
  // A lead that waits behind the resting trick has not yet been seen to leave the hand.
  return HAND_SIZE - finished - (!state.resting && trick.some((play) => play.seat === seat) ? 1 : 0);
}

function tricksPiled(seat) {
  if (!state.view.turn && !state.resting) return 0;
  return shownView().tricks[seat] - (state.resting?.winner === seat ? 1 : 0);
}

/** Leaves `size` backs in `holder`, and returns the new ones. */
function resize(holder, size) {
  const added = [];
  while (holder.childElementCount > Math.max(0, size)) holder.lastElementChild.remove();
  while (holder.childElementCount < size) {
    const back = el("span", {}, drawBack());
    back.style.setProperty("--place", holder.childElementCount);
    added.push(holder.appendChild(back));
  }
  holder.style.setProperty("--size", size);
  return added;
}

export function drawBacks() {
  for (const seat of SEATS) {
    for (const [place, back] of resize(fanOf(seat), cardsHeld(seat)).entries()) dealIn(back, seat, place);
    for (const back of resize(pileOf(seat), tricksPiled(seat))) land(back);
  }
}
