// What this browser saw while the game was on, kept to hold the server to afterward.

import { config, state } from "./state.js";
import { keep, recall } from "./storage.js";

const GAMES_KEPT = 40;
const KEY = `${config.id}:${config.username ?? ""}`;

/** `{commitment, entropy: {seat: text}, hands: {number: cards}, seat}`, or null if it saw none of the game. */
export const receipt = () => recall("receipts")?.find((kept) => kept.key === KEY) ?? null;

/** The first commitment stands, whatever a later page says. */
function amend(change) {
  const kept = receipt() ?? { key: KEY, commitment: config.commitment, seat: null, entropy: {}, hands: {} };
  const before = JSON.stringify(receipt());
  change(kept);
  if (JSON.stringify(kept) === before) return;
  const others = (recall("receipts") ?? []).filter(({ key }) => key !== KEY);
  keep("receipts", [kept, ...others].slice(0, GAMES_KEPT));
}

/** A seat's first entropy stands, so one that another tab or device has sent is sent again. */
export function freshEntropy() {
  const seat = state.view.you;
  const standing = state.table.seats[seat].entropy ?? receipt()?.entropy[seat];
  if (typeof standing === "string") return standing;
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const entropy = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  amend((kept) => Object.assign(kept, { seat, entropy: { [seat]: entropy } }));
  return entropy;
}

export function keepReceipt(events) {
  const { phase, you, hand, hand_number, bids } = state.view;
  if (phase === "finished" || config.practice) return;
  amend((kept) => {
    // Entropy that I sent from a seat which I lost before the deal went into nothing.
    const lostSeat = kept.seat && kept.seat !== you && !Object.keys(kept.hands).length;
    if (lostSeat) kept.entropy = {};
    kept.seat = you ?? (lostSeat ? null : kept.seat);
    if (phase === "waiting") return;
    for (const [seat, sitter] of Object.entries(state.table.seats)) kept.entropy[seat] ??= sitter.entropy;
    // Once the bidding is over, a blind nil's cards may have been passed.
    const nonePassed =
      phase === "bidding" || events.at(-1)?.type === "bid" || !Object.values(bids).includes("blind_nil");
    if (hand?.length === 13 && nonePassed) kept.hands[hand_number] ??= hand.join(" ");
  });
}
