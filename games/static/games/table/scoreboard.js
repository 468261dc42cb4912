// The top of the table: the hand, the time limit, and each side's points, tricks and bags.

import { countdown } from "./clocks.js";
import { byId, el, fill, setText } from "./dom.js";
import { config, shownView, state } from "./state.js";
import { BY_TEAM, count, isNil, points, sideName, sides, TRICK, TRICKS_LABEL } from "./words.js";

const NEAR_BAGS = 3;
const NEAR_BOSTON = 5;

function towardBid(label, { bid, tricks }) {
  return { label, text: `${tricks}/${bid}`, tone: tricks >= bid ? "made" : "" };
}

/** A suggestion is not a bid, so the side has none until the second partner speaks. */
function teamProgress(view, side) {
  const [bid, isBlind] = [view.contracts[side], view.blind[side] === "bid"];
  if (bid === null) return null;
  if (view.phase !== "playing") return { label: isBlind ? "Blind" : "Bid", text: String(bid) };
  return towardBid(isBlind ? "Blind" : TRICKS_LABEL, { bid, tricks: view.progress[side].tricks });
}

/** A side's tricks against its bid, such as "3/7" or "3/4 + nil". */
export function progress(side) {
  const view = shownView();
  const { bids, phase } = view;
  if (phase === "finished") return null;
  if (view.bids_itself) return { label: TRICKS_LABEL, text: String(view.progress[side].tricks) };
  if (BY_TEAM) return teamProgress(view, side);
  const bidders = [...side].filter((seat) => bids[seat] !== null);
  const numbers = bidders.filter((seat) => !isNil(bids[seat]));
  if (!bidders.length) return null;
  if (!numbers.length) return { label: "Bid", text: bidders.length > 1 ? "double nil" : "nil" };
  const nil = numbers.length < bidders.length ? "+nil" : "";
  if (phase !== "playing") return { label: "Bid", text: `${view.progress[side].bid}${nil}` };
  return towardBid(TRICKS_LABEL, view.progress[side]);
}

function figure({ label, text, tone = "" }) {
  return el("div", { className: tone }, el("dt", {}, label), el("dd", {}, text));
}

function sideBoard(side) {
  const { phase, score } = shownView();
  const { points: total, bags } = score[side];
  const limit = config.rules.bag_limit;
  const board = el(
    "dl",
    { className: "side" },
    figure({ label: sideName(side), text: points(total), tone: "total" }),
    phase !== "finished" && figure(progress(side) ?? { label: "Bid", text: "–" }),
    limit && figure({ label: "Bags", text: String(bags), tone: bags && limit - bags <= NEAR_BAGS ? "near" : "" }),
  );
  board.dataset.side = side;
  return board;
}

function heading() {
  const { phase, hand_number } = shownView();
  const most = config.rules.max_hands;
  if (phase === "waiting") return "New game";
  if (phase === "finished" && !config.practice) return "Game over";
  if (state.table.time_limit?.called) return "Last hand";
  return most && hand_number <= most ? `Hand ${hand_number} of ${most}` : `Hand ${hand_number}`;
}

/** How many more tricks would make a Boston, once a side that has lost none is close to it. */
function leftOfBoston({ phase, tricks: taken }) {
  const [fewest, most] = sides()
    .map((side) => [...side].reduce((sum, seat) => sum + taken[seat], 0))
    .sort((a, b) => a - b);
  return config.rules.boston === "wins" && phase === "playing" && !fewest && most >= 13 - NEAR_BOSTON ? 13 - most : 0;
}

export function drawScoreboard() {
  const [view, table] = [shownView(), state.table];
  const shown = [view.phase, view.score, view.bids, view.tricks, sides().map(sideName), view.you];
  fill(byId("scores"), shown, () => sides().map(sideBoard));
  setText(byId("hand-number"), heading());
  const limit = view.turn && table.time_limit;
  const broken = view.phase === "playing" && view.spades_broken && config.rules.lead_spades === "broken";
  const [unbid, boston] = [Boolean(view.turn) && view.bids_itself, leftOfBoston(view)];
  fill(byId("facts"), [limit && [limit.called], broken, table.watchers, unbid, boston], () => [
    boston && el("li", { className: "urgent" }, `${boston} from a Boston`),
    unbid && !boston && el("li", {}, `No bids: 10\u00a0a\u00a0${TRICK}`),
    limit &&
      (limit.called ? el("li", { className: "urgent" }, "Last hand") : el("li", {}, countdown("time_limit"), " left")),
    broken && el("li", {}, "Spades broken"),
    table.watchers > 0 && el("li", {}, count(table.watchers, "watcher")),
  ]);
}
