// Blind nil: whether my cards stay face down, and the ways to ask that they do.

import { ask } from "./dialogs.js";
import { byId } from "./dom.js";
import { isSecondTap } from "./double-tap.js";
import { look, takeTurn } from "./outbox.js";
import { preferences, setPreference } from "./preferences.js";
import { config, isBetweenHands, isCovered, isFeltClear, isMyTurn, state } from "./state.js";
import { keep, recall } from "./storage.js";
import { TRICK } from "./words.js";

const STAKE = `It wins or loses ${config.rules.blind_nil_value} points.`;

const thisHand = () => `${config.id}:${state.view.hand_number}`;

/** Whether to leave my cards face down and ask. */
export function offersBlindNil() {
  const { blind_nil } = state.view;
  if (blind_nil !== "allowed") return blind_nil === "offered";
  return Boolean(config.practice) || preferences.always_offer_blind_nil || recall("face-down") === thisHand();
}

/** Whether the page should ask for my cards. Between hands, the summary still offers to leave them. */
export function looksUnasked() {
  // A look would end my partner's blind bid too.
  if (config.rules.blind_bid) return false;
  const { legal, blind_nil } = state.view;
  return legal.look && !offersBlindNil() && !(blind_nil && isBetweenHands());
}

export function drawBlindNil() {
  const { blind_nil, phase, you, bids, legal, hand_number } = state.view;
  const isAskedFor = preferences.always_offer_blind_nil;
  const isTuckedAway = Boolean(you) && config.rules.blind_nil === "always" && !isAskedFor;
  byId("blind").hidden = !isFeltClear() || !offersBlindNil();
  byId("bid-blind").disabled = !isMyTurn();
  byId("blind-wait").hidden = isMyTurn();
  byId("stop-blind").hidden = blind_nil !== "allowed" || !isAskedFor;
  byId("stay-blind").hidden = blind_nil !== "allowed" || offersBlindNil() || isCovered();
  byId("blind-before-deal").hidden = !isTuckedAway;
  // Before every later hand, the summary has the button.
  const isFirstBid = hand_number === 1 && phase === "bidding" && bids[you] === null && !legal.look;
  byId("about-blind").hidden = !isTuckedAway || !isFirstBid || !isFeltClear();
}

async function explain() {
  const from = state.view.phase === "waiting" ? "" : ", from the next hand on";
  const text = `Blind nil is a bid to take no ${TRICK}s, made before you see your cards. ${STAKE} \
To bid it, press “Blind nil” on the summary that ends a hand. Or would you like every hand dealt face down${from}?`;
  if (await ask("Blind nil", text, "Yes, face down", () => true)) setPreference({ always_offer_blind_nil: true });
}

for (const id of ["about-blind", "blind-before-deal"]) byId(id).addEventListener("click", explain);
// Kept in storage, so that a reload does not turn the cards over.
byId("stay-blind").addEventListener("click", () => keep("face-down", thisHand()));
byId("stop-blind").addEventListener("click", () => setPreference({ always_offer_blind_nil: false }));

// The button appears where the summary's was, so the second half of a double tap must not give up blind nil.
byId("look").addEventListener("click", (event) => !isSecondTap(event) && look());

byId("bid-blind").addEventListener("click", async () => {
  const turn = state.view.turn.number;
  const text = `You must take no ${TRICK}s, with cards that you have not seen. ${STAKE}`;
  const isOpen = () => state.view.turn?.number === turn && state.view.legal.look;
  if (await ask("Bid blind nil?", text, "Yes, bid blind nil", isOpen))
    takeTurn({ type: "bid", bid: "blind_nil" }, turn);
});
