// My bid, or what I suggest to a partner who bids for us both.

import { byId, el, fill, isForTable, setText } from "./dom.js";
import { takeTurn } from "./outbox.js";
import { config, isFeltClear, state } from "./state.js";
import { teamAdvice } from "./team-bids.js";
import { BY_TEAM, bidName, nameOf, partnerOf, suggests } from "./words.js";

const NUMBERS = Array.from({ length: 13 }, (_, place) => place + 1);
const TWO_DIGITS_MS = 1000;

const form = byId("bidding");
let typedOneAt = Number.NEGATIVE_INFINITY;

const chosen = () => state.view.legal.bids.find((bid) => String(bid) === form.querySelector(":checked")?.value);

/** A suggestion of 0 is not nil. */
const noTricks = () => (BY_TEAM ? 0 : "nil");

function option(bid, bids) {
  const allowed = bids.includes(bid);
  const input = el("input", {
    type: "radio",
    name: "bid",
    value: bid,
    disabled: !allowed,
    checked: allowed && bids.length === 1,
  });
  return el("label", {}, input, el("span", {}, bid === "nil" ? "Nil" : bid));
}

function drawChoice() {
  const bid = chosen();
  const verb = suggests(state.view.you) ? "Suggest" : "Bid";
  setText(byId("place-bid"), bid === undefined ? verb : `${verb} ${bidName(bid)}`);
  byId("place-bid").disabled = bid === undefined || Boolean(state.sent);
}

export function chooseBid(bid) {
  const input = form.querySelector(`[value="${bid}"]:enabled`);
  if (!input) return;
  input.checked = true;
  input.focus();
  drawChoice();
}

function advice() {
  const { you, bids, legal } = state.view;
  const { bidding, min_team_bid: least } = config.rules;
  const partner = partnerOf(you);
  if (legal.bids.length === 1) return "The rules leave you one bid.";
  const lead =
    bids[partner] === null ? "Your partner bids after you." : `${nameOf(partner)} bid ${bidName(bids[partner])}.`;
  if (bidding === "whiz") return `${lead} Bid your spades, or nil.`;
  if (bidding === "suicide") return `${lead} One of you bids nil.`;
  return least ? `${lead} Your side must bid ${least} or more.` : lead;
}

export function drawBidding() {
  const { legal, turn, you } = state.view;
  form.hidden = !isFeltClear() || legal.look || !legal.bids.length;
  if (legal.look || !legal.bids.length) return;
  const all = suggests(you) || config.rules.nil_value !== null ? [noTricks(), ...NUMBERS] : NUMBERS;
  fill(byId("bids"), [turn.number, legal.bids], () => all.map((bid) => option(bid, legal.bids)));
  const [headline, rest] = BY_TEAM ? teamAdvice() : ["", advice()];
  fill(byId("bid-advice"), [headline, rest], () => [headline && el("strong", {}, `${headline} `), rest]);
  drawChoice();
}

form.addEventListener("change", drawChoice);

form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (chosen() !== undefined) takeTurn({ type: "bid", bid: chosen() });
});

document.addEventListener("keydown", (event) => {
  const { key, timeStamp, target } = event;
  if (form.hidden || !isForTable(event)) return;
  if (key === "Enter" && target === document.body && !event.repeat) byId("place-bid").click();
  if (!/^[0-9n]$/i.test(key)) return;
  const isTeen = timeStamp - typedOneAt < TWO_DIGITS_MS && key <= "3";
  typedOneAt = key === "1" && !isTeen ? timeStamp : Number.NEGATIVE_INFINITY;
  chooseBid(isTeen ? `1${key}` : Number(key) || noTricks());
});
