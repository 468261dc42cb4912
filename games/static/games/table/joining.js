// A watcher asks for a bot's seat, and waits for the next hand.

import { announce } from "./announcer.js";
import { post } from "./api.js";
import { byId, el, fill, setText } from "./dom.js";
import { config, state } from "./state.js";
import { nameOf, partnerOf } from "./words.js";

const form = byId("joining-form");

let heldSeat = null;
let isWithdrawing = false;
/** Why the seat that was held for me is not mine. */
let letDown = "";

function noteHold() {
  const { view, table, heldForMe } = state;
  if (heldForMe || view.you) letDown = "";
  else if (heldSeat && !isWithdrawing) {
    if (view.phase === "finished") letDown = "The game ended before your seat came up.";
    else if (table.admits_newcomers) letDown = "That seat is no longer held for you.";
    else letDown = "The host has closed this table to newcomers.";
    announce(letDown);
  }
  if (!heldForMe) isWithdrawing = false;
  heldSeat = heldForMe;
}

function offerText(offered) {
  const { view, table } = state;
  if (heldSeat) return `You replace ${nameOf(heldSeat)} next hand. Stay on this page.`;
  if (letDown || !offered.length) return letDown;
  if (view.phase === "waiting") return "You can take a bot’s seat.";
  return table.paused ? "You can take a bot’s seat once play goes on." : "You can take a bot’s seat at the next hand.";
}

function seatChoice(seat, checked) {
  const partner = state.table.seats[partnerOf(seat)];
  const words = `With ${nameOf(partnerOf(seat))}${partner?.bot ? " (a bot)" : ""}, in place of ${nameOf(seat)}`;
  return el("label", {}, el("input", { type: "radio", name: "seat", value: seat, required: true, checked }), words);
}

function drawChoices(offered) {
  const isFirst = !form.elements.seat;
  const best = offered.find((seat) => !state.table.seats[partnerOf(seat)]?.bot) ?? offered[0];
  // Once the choices are on the screen, a seat that goes is not replaced by another behind the reader's back.
  const chosen = byId("joining-dialog").open && !isFirst ? new FormData(form).get("seat") : best;
  fill(byId("joining-seats"), [offered, offered.map((seat) => nameOf(partnerOf(seat)))], () =>
    offered.map((seat) => seatChoice(seat, seat === chosen)),
  );
  byId("joining-wait").hidden = state.view.phase === "waiting";
}

export function drawJoining() {
  if (!form) return;
  const { view, table } = state;
  noteHold();
  const hasOpenSeat = Object.values(table.seats).includes(null);
  const offered = view.you || heldSeat || hasOpenSeat ? [] : table.seats_on_offer;
  const text = offerText(offered);
  byId("joining").hidden = !text;
  setText(byId("joining-text"), text);
  byId("join").hidden = !offered.length;
  byId("withdraw").hidden = !heldSeat;
  if (offered.length) drawChoices(offered);
  else byId("joining-dialog").close();
  // The lobby's link has said Join already.
  if (location.hash === "#join") {
    history.replaceState(null, "", location.pathname);
    if (offered.length) byId("join").click();
  }
}

// A visitor with no account sends the form itself, which signs them in as a guest.
form?.addEventListener("submit", async (event) => {
  if (!config.username) return;
  event.preventDefault();
  setText(byId("joining-error"), "");
  try {
    await post(`${config.api_url}seats/`, { seat: new FormData(form).get("seat") });
  } catch (error) {
    setText(byId("joining-error"), error.message);
  }
});

byId("withdraw")?.addEventListener("click", async () => {
  isWithdrawing = true;
  try {
    await post(`${config.api_url}leave/`);
  } catch (error) {
    isWithdrawing = false;
    if (heldSeat) setText(byId("joining-text"), error.message);
  }
});
