// What a player is told when their side bids as a team. Each piece is a headline, and what follows from it.

import { config, state } from "./state.js";
import { nameOf, partnerOf, sideOf, sides, suggests, TRICK } from "./words.js";

const RULE = config.rules.blind_bid;

export const isBlindBidOpen = () => Boolean(RULE) && state.view.legal.look;

export const stakes = (bid) => `wins ${20 * bid} or loses ${(RULE.lose === "single" ? 10 : 20) * bid}`;

export function teamAdvice() {
  const { you, bids, said_blind } = state.view;
  const [partner, said] = [nameOf(partnerOf(you)), bids[partnerOf(you)]];
  if (suggests(you)) return [`How many ${TRICK}s can you take?`, `${partner} bids for you both.`];
  if (said_blind.includes(partnerOf(you))) return [`${partner}’s ${said} was blind.`, "Bid for you both."];
  return [`${partner} suggests ${said}.`, "Add yours, and bid for you both."];
}

export function blindAdvice() {
  const { you, bids, blind, score } = state.view;
  const partner = nameOf(partnerOf(you));
  if (blind[sideOf(you)] === "suggested") {
    const bid = bids[you] ?? bids[partnerOf(you)];
    if (suggests(you)) return [`You suggested blind ${bid}.`, `${partner} decides. If either of you looks, it is off.`];
    return [`${partner} suggests blind ${bid}.`, `It ${stakes(bid)}. If you look, it is off.`];
  }
  const [ours, theirs] = sides().map((side) => score[side].points);
  const least = Math.max(RULE.min, config.rules.min_team_bid);
  const first = suggests(you) ? "" : ` ${partner} speaks first.`;
  return [
    `Down ${theirs - ours}: you may go blind.`,
    `Blind ${least} ${stakes(least)}. If either of you looks, it is off.${first}`,
  ];
}
