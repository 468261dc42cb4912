// Steps through a finished game. The address's fragment, #hand.step, is the place shown.

import { drawCard, sortCards } from "../games/cards.js";
import { byHand, byStep, byTrick, momentOf, placeFrom } from "./moments.js";
import { suitLines } from "./suits.js";

const byId = (id) => document.getElementById(id);
const script = JSON.parse(byId("script").textContent);
const { hands, trumps } = script;
const MOVES = { step: byStep, trick: byTrick, hand: byHand };
const buttons = document.querySelectorAll("[data-move]");
const link = document.querySelector("#position-link input");
const pageUrl = link.value;

let place;
let addressTimer;
let keptAtWidth;

function remarkAt(address) {
  const remarks = byId("remarks");
  return remarks ? JSON.parse(remarks.textContent)[address] : undefined;
}

function tally(seat, { bids, tricks }) {
  if (hands[place.hand - 1].bids_itself) return `took ${tricks[seat]}`;
  return bids[seat] ? `${bids[seat]}, took ${tricks[seat]}` : "no bid yet";
}

/** Where partners bid as a team, it is the side's figures that matter. */
function showSide(node, { contracts, tricks }) {
  const { books: side } = node.dataset;
  const taken = tricks[side[0]] + tricks[side[1]];
  const bid = contracts[side] ? `${taken} of ${contracts[side]}` : "no bid yet";
  node.textContent = hands[place.hand - 1].bids_itself ? `took ${taken}` : bid;
}

function showSeat(node, moment, remark) {
  const { seat } = node.dataset;
  const held = sortCards(moment.held[seat], script, script.suit_order);
  node.querySelector(".suits").replaceChildren(...suitLines(held, script, remark?.card));
  const cards = held.map((card) => drawCard(card, trumps));
  cards.find((card) => card.dataset.card === remark?.card)?.classList.add("better");
  node.querySelector(".held").replaceChildren(...cards);
  node.classList.toggle("on-turn", moment.step.turn === seat);
  node.querySelector("h2 > span").textContent = hands[place.hand - 1].names[seat];
  node.querySelector(".tally").textContent = tally(seat, moment);

  const slot = document.querySelector(`.trick [data-played="${seat}"]`);
  slot.replaceChildren(...(moment.trick[seat] ? [drawCard(moment.trick[seat], trumps)] : []));
  slot.classList.toggle("won", moment.step.winner === seat);
}

/** A long suit takes a second line until it is played down. The buttons below must not move under a finger then. */
function keepHeight() {
  const felt = document.querySelector(".open-table > div");
  if (keptAtWidth !== innerWidth) felt.style.minHeight = "";
  keptAtWidth = innerWidth;
  felt.style.minHeight = `${felt.getBoundingClientRect().height}px`;
}

function show(next) {
  place = next;
  const address = `${place.hand}.${place.step}`;
  const hand = hands[place.hand - 1];
  const moment = momentOf(hand, place.step);
  const remark = remarkAt(address);
  for (const node of document.querySelectorAll("[data-seat]")) showSeat(node, moment, remark);
  for (const node of document.querySelectorAll("[data-books]")) showSide(node, moment);
  keepHeight();
  byId("says").textContent = moment.step.says;
  byId("remark").textContent = remark?.says ?? "";
  byId("why").textContent = remark?.why ?? "";
  if (byId("try")) Object.assign(byId("try"), { hidden: !remark, action: remark?.practice_url ?? "" });
  byId("hand").value = place.hand;
  Object.assign(byId("step"), { max: hand.steps.length - 1, value: place.step });
  link.value = `${pageUrl}#${address}`;
  for (const button of buttons) button.setAttribute("aria-disabled", !target(button));
  for (const node of document.querySelectorAll("[data-hand]")) {
    node.classList.toggle("current", Number(node.dataset.hand) === place.hand);
  }
}

function target({ dataset }) {
  return MOVES[dataset.move](place, Number(dataset.way), hands);
}

function go(next) {
  if (!next) return;
  show(next);
  // Safari refuses a burst of address changes, as a held key would make.
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => history.replaceState(null, "", `#${place.hand}.${place.step}`), 200);
}

function followAddress() {
  // Other fragments, such as the skip link's, are not places.
  if (place && !/^(#\d.*)?$/.test(location.hash)) return;
  clearTimeout(addressTimer);
  show(placeFrom(location.hash.slice(1), hands));
}

for (const button of buttons) button.addEventListener("click", () => go(target(button)));
byId("hand").addEventListener("change", (event) => go({ hand: Number(event.target.value), step: 0 }));
byId("step").addEventListener("input", (event) => go({ hand: place.hand, step: Number(event.target.value) }));

document.addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey || event.target.closest("input, select")) return;
  const way = { ArrowLeft: -1, ArrowRight: 1, "[": -1, "]": 1 }[event.key];
  if (!way) return;
  event.preventDefault();
  const byArrow = event.shiftKey ? byTrick : byStep;
  go((event.key.startsWith("Arrow") ? byArrow : byHand)(place, way, hands));
});

document.addEventListener("click", (event) => {
  const anchor = event.target.closest("a[data-place]");
  if (!anchor) return;
  show(placeFrom(anchor.dataset.place, hands));
  byId("board").scrollIntoView({ block: "nearest" });
});
document.addEventListener("htmx:afterSettle", () => byId("remarks") && show(place));
window.addEventListener("resize", keepHeight);
window.addEventListener("hashchange", followAddress);
followAddress();
