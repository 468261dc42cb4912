// What this page knows: the server's last word, and the little that belongs to this screen alone.

import { byId } from "./dom.js";

export const config = JSON.parse(byId("config").textContent);

export const state = {
  seq: -1,
  view: null,
  table: null,
  sheet: [],
  /** The bot's seat that I take at the next hand. */
  heldForMe: null,
  /** When each running clock ends, on the scale of `performance.now()`. */
  ends: {},
  /** The finished trick that still lies on the table. */
  resting: null,
  /** While a hand's last trick rests, that hand as it ended. The server has already dealt the next. */
  ending: null,
  /** The number of the hand whose summary is open. */
  summary: null,
  /** Cards picked up, but not yet played or passed. */
  selected: [],
  /** Cards that came from my partner in this hand. */
  received: [],
  /** My bid, pass or card that the server has yet to answer. */
  sent: null,
  hint: null,
};

const listeners = [];

/** Listeners run in the order added, and are given what has just happened. */
export function onChange(...added) {
  listeners.push(...added);
}

export function redraw(events = []) {
  if (state.view) for (const listener of listeners) listener(events);
}

export const isMyTurn = () =>
  Boolean(state.view.you) && state.view.turn?.seat === state.view.you && !state.table.paused;
export const isCovered = () => Boolean(state.view.turn && state.table.seats[state.view.you]?.covered);

/** Whether the hand that has ended is still being read. */
export const isBetweenHands = () => Boolean(state.ending || state.summary);

/** Whether nothing is in the way of asking me for a bid. */
export const isFeltClear = () => !(state.resting || state.summary || state.table.paused || isCovered());

/** The view that the plates, the scores and my hand are drawn from. */
export const shownView = () => state.ending ?? state.view;

const endOf = (clock, receivedAt) => (Number.isFinite(clock?.ms_left) ? receivedAt + clock.ms_left : null);

function noteChanges(before, view) {
  const sameHand = before?.hand_number === view.hand_number;
  if (before?.turn?.number !== view.turn?.number) Object.assign(state, { selected: [], hint: null });
  // A look does not end the turn, but it answers what the hint was about.
  if (before?.legal.look !== view.legal.look) state.hint = null;
  if (!sameHand || view.last_trick.length) state.received = [];
  else if (before.hand && view.hand?.length > before.hand.length) {
    state.received = view.hand.filter((card) => !before.hand.includes(card));
  }
}

export function takeFrame({ seq, view, table, sheet, held_for_you, receivedAt }) {
  noteChanges(state.view, view);
  Object.assign(state, { seq, view, sheet: sheet ?? state.sheet, table: table ?? state.table });
  state.heldForMe = held_for_you ?? null;
  state.ends.turn = endOf(view.turn, receivedAt);
  if (table) for (const name of ["paused", "walkout", "time_limit"]) state.ends[name] = endOf(table[name], receivedAt);
}
