// Messages that must arrive. Each is harmless if repeated, and is sent again until the state shows its effect.

import { send } from "./connection.js";
import { freshEntropy } from "./receipts.js";
import { isCovered, redraw, state } from "./state.js";

const RETRY_MS = 1000;
const PASSING_FAULTS = ["unavailable", "rate_limited"];

const waiting = new Map();
let retryTimer = null;

function insist(kind, message, isSettled) {
  if (waiting.has(kind)) return;
  waiting.set(kind, { message, isSettled });
  send(message);
}

/** A bid, pass, card or claim. Only the first for a turn counts, since it may already have arrived. */
export function takeTurn(action, turn = state.view.turn.number) {
  if (state.sent || turn !== state.view.turn?.number) return;
  state.sent = action;
  insist("turn", { ...action, turn }, () => state.view.turn?.number !== turn);
  redraw();
}

export function look() {
  const hand = state.view.hand_number;
  insist("look", { type: "look", hand }, () => !state.view.legal.look || state.view.hand_number !== hand);
}

export function ready() {
  const seat = state.view.you;
  const isSettled = () => state.view.phase !== "waiting" || state.view.you !== seat || state.table.seats[seat].ready;
  insist("ready", { type: "ready", entropy: freshEntropy() }, isSettled);
}

export function takeSeatBack() {
  insist("return", { type: "return" }, () => !isCovered());
}

export function dropSettled() {
  for (const [kind, { isSettled }] of waiting) if (isSettled()) waiting.delete(kind);
  if (!waiting.has("turn")) state.sent = null;
}

export function resend() {
  for (const { message } of waiting.values()) send(message);
}

export function takeRefusal(code) {
  if (PASSING_FAULTS.includes(code)) {
    // One timer, however many were refused, or the resends would multiply.
    clearTimeout(retryTimer);
    retryTimer = setTimeout(resend, RETRY_MS);
  } else if (code !== "stale") {
    waiting.delete("turn");
    waiting.delete("ready");
    state.sent = null;
  }
}
