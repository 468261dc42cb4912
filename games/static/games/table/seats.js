// The four name plates: who sits there, whether they are here, and their tricks against their bid.

import { drawFace } from "../faces.js";
import { byId, el, fill, icon, setText } from "./dom.js";
import { shownView, state } from "./state.js";
import { BY_TEAM, bidName, isNil, nameOf, placeOf, SEATS, sideOf, suggests, TRICK } from "./words.js";

const BUBBLE_MS = 5000;

export const plateOf = (seat) => byId(`seat-${seat}`);

function standing(seat, sitter) {
  // The prompt says so when I am the one covered.
  if (!sitter || seat === state.view.you || state.view.phase === "finished") return "";
  if (sitter.covered) return "Bot covering";
  if (!sitter.present) return "Away";
  return sitter.guest ? "Guest" : "";
}

function unseen(text) {
  return el("span", { className: "visually-hidden" }, text);
}

function tally(seat, sitter) {
  const { phase, bids, tricks, said_blind, bids_itself } = shownView();
  const bid = bids[seat];
  const note = (text) => [el("small", {}, text)];
  if (!sitter) return [];
  if (phase === "waiting" || phase === "finished") {
    if (sitter.bot) return note(`${sitter.bot} bot`);
    if (phase === "finished") return [];
    return sitter.ready ? [icon("tick"), ...note("Ready")] : note("Not ready");
  }
  // With no bid of their own, a player's tricks are set against nothing.
  if (phase === "playing" && (BY_TEAM || bids_itself)) {
    return [String(tricks[seat]), ...note(` ${TRICK}${tricks[seat] === 1 ? "" : "s"}`)];
  }
  if (bid === null) return note("No bid");
  if (BY_TEAM && said_blind.includes(seat)) return [...note("Blind "), `${bid}${suggests(seat) ? "?" : ""}`];
  if (suggests(seat)) return [...note("Says "), String(bid)];
  const shown = bid === "blind_nil" ? [el("small", { className: "blind-nil" }, "blind nil")] : [bidName(bid)];
  if (phase !== "playing") return isNil(bid) ? shown : [...note("Bid "), ...shown];
  return [
    unseen("took "),
    String(tricks[seat]),
    el("span", { className: "of", ariaHidden: "true" }, "/"),
    unseen(" of "),
    ...shown,
  ];
}

function drawSeat(seat) {
  const [view, table] = [shownView(), state.table];
  const [plate, sitter] = [plateOf(seat), table.seats[seat]];
  const part = (name) => plate.querySelector(`.seat-${name}`);
  const onTurn = view.turn?.seat === seat && !table.paused;
  plate.dataset.place = placeOf(seat);
  plate.dataset.side = sideOf(seat);
  plate.ariaCurrent = onTurn ? "true" : null;
  plate.classList.toggle("turn", onTurn);
  plate.classList.toggle("open", !sitter);
  plate.classList.toggle("broken", view.phase === "playing" && isNil(view.bids[seat]) && view.tricks[seat] > 0);
  const isBot = Boolean(sitter?.bot || (sitter?.covered && state.view.turn));
  const label = standing(seat, sitter);
  plate.classList.toggle("absent", Boolean(label) && label !== "Guest");
  fill(part("face"), sitter?.face ?? null, () => [sitter && drawFace(sitter.face)]);
  setText(part("name"), sitter ? nameOf(seat) : "Open seat");
  part("name").title = sitter?.name ?? "";
  setText(part("standing"), label);
  part("standing").classList.toggle("plain", label === "Guest");
  fill(part("tally"), [view.phase, view.bids[seat], view.tricks[seat], sitter], () => tally(seat, sitter));
  part("dealer").hidden = view.dealer !== seat || !view.turn;
  part("clock").hidden = !onTurn || state.ends.turn === null || isBot;
}

export function drawSeats() {
  for (const seat of SEATS) drawSeat(seat);
}

/** Shows something beside a seat for `ms`. Whoever calls this tells a screen reader too. */
export function bubble(seat, kind, ms, ...content) {
  const node = el("p", { className: `bubble ${kind}`, ariaHidden: "true" }, ...content);
  plateOf(seat).querySelector(".bubble")?.remove();
  plateOf(seat).append(node);
  setTimeout(() => node.remove(), ms);
}

export const speak = (seat, text) => bubble(seat, "speech", BUBBLE_MS, el("span", { dir: "auto" }, text));
