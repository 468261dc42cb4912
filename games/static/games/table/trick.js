// The middle of the table. A finished trick rests there, and the next lead waits behind it, until it can have been read.

import { drawCard } from "../cards.js";
import { fanOf, pileOf } from "./backs.js";
import { showDetail } from "./dialogs.js";
import { byId, el, fill } from "./dom.js";
import { momentsOf } from "./moments.js";
import { flyAway, flyIn, paced } from "./motion.js";
import { sound } from "./sounds.js";
import { config, redraw, state } from "./state.js";
import { nameCard, nameOf, placeOf, SEATS, TRICK } from "./words.js";

const REST_MS = 1300;
/** No summary follows a game's last hand, so its moments have the table for longer. */
const LAST_MOMENTS_MS = 2600;

const lying = new Map();
let restTimer = null;
let lastWinner = null;

function endRest() {
  clearTimeout(restTimer);
  state.resting = state.ending = null;
}

function handAsItEnded(number) {
  const { bids, contracts, blind, bids_itself, tricks, progress } = state.sheet[number - 1];
  const start = { points: 0, bags: 0 };
  const score = state.sheet[number - 2]?.score ?? { NS: start, EW: start };
  const ended = { bids, contracts, blind, bids_itself, tricks, progress, score };
  return { ...state.view, phase: "playing", hand_number: number, turn: null, ...ended };
}

export function timeRest(events) {
  for (const event of events) {
    // Whoever plays on has seen enough.
    if (["played", "bid"].includes(event.type) && event.seat === state.view.you) endRest();
    if (event.type === "hand_scored" && state.resting) state.ending = handAsItEnded(event.hand_number);
    if (event.type !== "trick") continue;
    endRest();
    state.resting = event;
    const isLast = state.view.phase === "finished" && events.some(({ type }) => type === "hand_scored");
    const ms = isLast && momentsOf(state.sheet.length).length ? LAST_MOMENTS_MS : REST_MS;
    restTimer = setTimeout(() => {
      endRest();
      redraw();
    }, paced(ms));
  }
}

function lay({ seat, card }) {
  const face = drawCard(card, config.trumps);
  face.setAttribute("aria-label", `${nameOf(seat)}: ${nameCard(card)}`);
  const node = el("div", { className: "played" }, face);
  node.dataset.place = placeOf(seat);
  byId("trick").append(node);
  lying.set(card, node);
  const held = seat === state.view.you && byId("hand").querySelector(`[data-card="${card}"]`);
  flyIn(node, held || fanOf(seat), { fade: !held });
}

/** Whoever took the last trick has led to this one, or is about to. */
const takerOfLastTrick = () => state.view.trick[0]?.seat ?? state.view.turn?.seat;

function drawLastTrick() {
  const plays = state.view.phase === "playing" ? state.view.last_trick : [];
  byId("last-trick").hidden = !plays.length || Boolean(state.resting);
  fill(byId("last-cards"), plays, () => plays.map(({ card }) => drawCard(card, config.trumps)));
}

export function drawTrick(events) {
  const plays = state.resting?.plays ?? (state.view.turn ? state.view.trick : []);
  const isLying = ({ card }) => lying.has(card);
  if (!plays.every(isLying)) sound("card");
  else if (plays.length < lying.size) sound("gather");
  else if (events.some(({ type }) => type === "bid")) sound("bid");
  for (const [card, node] of lying) {
    if (plays.some((play) => play.card === card)) continue;
    lying.delete(card);
    flyAway(node, pileOf(lastWinner ?? takerOfLastTrick() ?? SEATS[0]));
  }
  lastWinner = state.resting?.winner;
  for (const play of plays) {
    if (!lying.has(play.card)) lay(play);
    lying.get(play.card).classList.toggle("winner", play.seat === lastWinner);
  }
  drawLastTrick();
}

byId("last-trick").addEventListener("click", () => {
  const figures = state.view.last_trick.map(({ seat, card }, place) => {
    const notes = [place === 0 && "led", seat === takerOfLastTrick() && "won"].filter(Boolean).join(", ");
    const caption = el("figcaption", {}, el("strong", {}, nameOf(seat)), notes);
    return el("figure", {}, drawCard(card, config.trumps), caption);
  });
  showDetail(`The last ${TRICK}`, el("div", { className: "trick-detail" }, ...figures));
});
