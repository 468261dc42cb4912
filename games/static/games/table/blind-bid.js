// A side's blind bid. One partner's look closes it for both, so only a player's own tap ever looks.

import { byId, el, fill, setText } from "./dom.js";
import { isSecondTap } from "./double-tap.js";
import { look, takeTurn } from "./outbox.js";
import { remark } from "./prompt.js";
import { config, isBetweenHands, isFeltClear, isMyTurn, state } from "./state.js";
import { blindAdvice, isBlindBidOpen, stakes } from "./team-bids.js";
import { count, nameOf, partnerOf, suggests, TRICK } from "./words.js";

const RULE = config.rules.blind_bid;

const dialog = byId("blind-dialog");
/** The hand in which my partner looked, until I have been told. */
let closedIn = null;

const verb = () => (suggests(state.view.you) ? "Suggest" : "Bid");
const chosen = () => Number(dialog.querySelector(":checked").value);

function drawChoice() {
  const bid = chosen();
  const next = suggests(state.view.you) ? " Your partner then bids blind, or looks." : "";
  setText(byId("blind-stakes"), `Your side must take ${count(bid, TRICK)}. It ${stakes(bid)}.${next}`);
  setText(byId("place-blind"), `${verb()} blind ${bid}`);
}

function tellOfLook(events) {
  const { you, hand_number, phase } = state.view;
  if (you && events.some(({ type, seat }) => type === "looked" && seat === partnerOf(you))) closedIn = hand_number;
  if (!closedIn || isBetweenHands()) return;
  if (closedIn === hand_number && phase === "bidding") {
    queueMicrotask(() => remark(`${nameOf(partnerOf(you))} looked, so no blind bid.`));
  }
  closedIn = null;
}

export function drawBlindBid(events) {
  if (!RULE) return;
  const mayBid = isMyTurn() && state.view.legal.blind_bids.length > 0 && !state.sent;
  tellOfLook(events);
  if (!mayBid) dialog.close();
  byId("blind-bid").hidden = !isBlindBidOpen() || !isFeltClear();
  if (!isBlindBidOpen()) return;
  const [headline, rest] = blindAdvice();
  fill(byId("blind-bid-text"), [headline, rest], () => [el("strong", {}, headline), ` ${rest}`]);
  Object.assign(byId("go-blind"), { hidden: state.view.bids[state.view.you] !== null, disabled: !mayBid });
  setText(byId("go-blind"), `${verb()} blind`);
}

if (RULE) {
  dialog.addEventListener("shown", () => {
    const { you, bids, legal } = state.view;
    const likely = [state.hint?.bid, bids[partnerOf(you)], ...legal.blind_bids];
    const first = likely.find((bid) => legal.blind_bids.includes(bid));
    const option = (bid) =>
      el("label", {}, el("input", { type: "radio", name: "blind", value: bid, checked: bid === first }), bid);
    byId("blind-bids").replaceChildren(...legal.blind_bids.map(option));
    setText(byId("blind-dialog-title"), `${verb()} blind?`);
    drawChoice();
    dialog.querySelector(":checked").focus();
  });
  dialog.addEventListener("change", drawChoice);
  dialog.addEventListener("submit", () => takeTurn({ type: "bid", bid: chosen(), blind: true }));
  byId("place-blind").addEventListener("click", (event) => isSecondTap(event) && event.preventDefault());
  byId("look-for-both").addEventListener("click", (event) => !isSecondTap(event) && look());
}
