// The summary that ends each hand. The next hand has already been dealt, so it gives way before it can cost a turn.

import { msLeft } from "./clocks.js";
import { byId, fill, setText } from "./dom.js";
import { itemize } from "./items.js";
import { drawMoment, momentsOf } from "./moments.js";
import { config, isCovered, isMyTurn, redraw, state } from "./state.js";
import { count, nameIn, TRICK } from "./words.js";

const ONLOOKER_MS = 8000;
const CLOCK_KEPT = 2 / 3;

let openedAt = 0;
let timer = null;
let claim = null;

function close() {
  state.summary = null;
  redraw();
}

/** Null while only the player's own tap should close it. */
function msUntilClosing() {
  if (!state.view.you || isCovered()) return openedAt + ONLOOKER_MS - performance.now();
  if (isMyTurn() && state.ends.turn !== null) return msLeft("turn") - CLOCK_KEPT * config.turn_seconds * 1000;
  return null;
}

export function timeSummary(events) {
  for (const event of events) {
    if (event.type === "bid" && event.seat === state.view.you && !isCovered()) state.summary = null;
    if (event.type !== "hand_scored") continue;
    state.summary = event.hand_number;
    openedAt = performance.now();
    claim = events.find(({ type }) => type === "claimed");
  }
  if (!state.view.turn) state.summary = null;
  clearTimeout(timer);
  const ms = state.summary && msUntilClosing();
  if (ms !== null) timer = setTimeout(close, ms);
}

export function drawSummary() {
  const number = state.summary;
  byId("summary").hidden = !number || Boolean(state.resting || state.table.paused);
  if (!number) return;
  fill(byId("moments"), number, () => momentsOf(number).map(drawMoment));
  fill(byId("summary-items"), number, () => [itemize(number)]);
  setText(
    byId("summary-note"),
    claim ? `${nameIn(claim.seat, number)} claimed the last ${count(claim.tricks, TRICK)}.` : "",
  );
  setText(byId("continue"), isMyTurn() && !isCovered() ? "Continue to your bid" : "Continue");
}

// On the panel, so that a button's own listener has run by the time the next hand shows.
byId("summary").addEventListener("click", ({ target }) => target.closest("button") && close());
