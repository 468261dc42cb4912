// What a player is told when their side bids as a team. Each piece is a headline, and what follows from it.
// They say "partner", since a long name would not fit on a small phone.

import { config, state } from "./state.js";
import { partnerOf, sideOf, sides, suggests, TRICK } from "./words.js";

const RULE = config.rules.blind_bid;

export const isBlindBidOpen = () => Boolean(RULE) && state.view.legal.look;

export const stakes = (bid) => `wins ${20 * bid} or loses ${(RULE.lose === "single" ? 10 : 20) * bid}`;

export function teamAdvice() {
  const { you, bids, said_blind } = state.view;
  const partner = partnerOf(you);
  if (suggests(you)) return [`Your ${TRICK}s alone?`, "Partner bids for both."];
  if (said_blind.includes(partner)) return [`That ${bids[partner]} was blind.`, "Bid for you both."];
  return [`Partner says ${bids[partner]}.`, "Add yours, and bid."];
}

export function blindAdvice() {
  const { you, bids, blind, score } = state.view;
  const warning = "If either of you looks, it is off.";
  if (blind[sideOf(you)] === "suggested") {
    const bid = bids[you] ?? bids[partnerOf(you)];
    if (suggests(you)) return [`You suggested blind ${bid}.`, `Your partner decides. ${warning}`];
    return [`Partner suggests blind ${bid}.`, `It ${stakes(bid)}. If you look, it is off.`];
  }
  const [ours, theirs] = sides().map((side) => score[side].points);
  const least = Math.max(RULE.min, config.rules.min_team_bid);
  const first = suggests(you) ? "" : " Your partner speaks first.";
  return [`Down ${theirs - ours}. Go blind?`, `Blind ${least} ${stakes(least)}. ${warning}${first}`];
}
