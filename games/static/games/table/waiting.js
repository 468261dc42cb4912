// Before the first deal: taking seats, inviting, filling with bots and getting ready.

import { post } from "./api.js";
import { ask } from "./dialogs.js";
import { button, byId, fill, setText } from "./dom.js";
import { ready } from "./outbox.js";
import { plateOf } from "./seats.js";
import { canSit, sitAs } from "./sitting.js";
import { config, state } from "./state.js";
import { COMPASS, count, namesOf, SEATS } from "./words.js";

async function request(route, body) {
  setText(byId("waiting-error"), "");
  try {
    await post(`${config.api_url}${route}/`, body);
    return true;
  } catch (error) {
    setText(byId("waiting-error"), error.message);
    return false;
  }
}

const addBots = (seat) => request("bots", { level: byId("bot-level").value, seat });
const sit = (seat) => (config.username ? request("seats", { seat }) : sitAs(seat));
const mayAddBots = () => !config.hosted && Boolean(state.view.you || config.is_creator);

function seatButtons(seat) {
  const { you } = state.view;
  const labeled = (label, action, style) =>
    Object.assign(button(label, action, `small ${style}`), { ariaLabel: `${label}: ${COMPASS[seat]}` });
  return [
    canSit() && labeled(you ? "Move" : "Sit", () => sit(seat), you ? "" : "gold"),
    mayAddBots() && labeled("Bot", () => addBots(seat), ""),
  ];
}

function mayFree(seat) {
  const sitter = state.table.seats[seat];
  return Boolean(sitter) && seat !== state.view.you && mayAddBots() && Boolean(config.is_creator || sitter.bot);
}

async function free(seat) {
  const { name, bot } = state.table.seats[seat];
  const isOpen = () => state.view.phase === "waiting" && state.table.seats[seat]?.name === name;
  const text = `${name} loses the seat, and anyone with the link can take it.`;
  if (bot || (await ask("Free this seat?", text, "Yes, free it", isOpen))) request("free-seat", { seat, name });
}

function freeButton(seat) {
  const ariaLabel = `Remove ${state.table.seats[seat].name}`;
  return Object.assign(
    button("Remove", () => free(seat), "small"),
    { ariaLabel },
  );
}

let mySeat = null;
let isLeaving = false;

function noteLostSeat() {
  const { you } = state.view;
  if (mySeat && !you && !isLeaving) setText(byId("waiting-error"), "You no longer have a seat at this table.");
  mySeat = you;
}

function status(open) {
  const { view, table } = state;
  const { invitation } = byId("waiting").dataset;
  if (open.length && !view.you && invitation && !config.is_creator) return invitation;
  if (open.length && !view.you) return `${count(open.length, "seat")} open`;
  if (open.length) return `Waiting for ${count(open.length, "more player")}`;
  if (view.you && !table.seats[view.you].ready) return "Ready to play?";
  const slow = SEATS.filter((seat) => !table.seats[seat].ready);
  return slow.length ? `Waiting for ${namesOf(slow)}` : "Waiting for the first deal";
}

export function drawWaiting() {
  const { view, table } = state;
  const waiting = view.phase === "waiting";
  const open = waiting && !config.hosted ? SEATS.filter((seat) => !table.seats[seat]) : [];
  for (const seat of SEATS) {
    const [isOpen, freeable] = [open.includes(seat), waiting && mayFree(seat) && table.seats[seat].name];
    fill(plateOf(seat).querySelector(".seat-buttons"), [isOpen, freeable, view.you], () =>
      isOpen ? seatButtons(seat) : [freeable && freeButton(seat)],
    );
  }
  byId("waiting").hidden = !waiting;
  if (!waiting) return;
  noteLostSeat();
  setText(byId("waiting-title"), status(SEATS.filter((seat) => !table.seats[seat])));
  byId("ready").hidden = !view.you || table.seats[view.you].ready;
  byId("how-to-sit").hidden = Boolean(view.you) || !open.length;
  byId("invite").hidden = config.hosted || !mayAddBots() || Object.values(table.seats).every((seat) => seat?.present);
  byId("fill").hidden = !open.length || !mayAddBots();
  byId("leave").hidden = config.hosted || !view.you;
  byId("call-off").hidden = config.hosted || !config.is_creator;
}

const goToLobby = (done) => done && location.assign(byId("waiting").dataset.lobby);

byId("ready").addEventListener("click", ready);
byId("fill-seats").addEventListener("click", () => addBots());
byId("leave").addEventListener("click", async () => {
  isLeaving = true;
  goToLobby(await request("leave"));
});
byId("call-off").addEventListener("click", async () => {
  const isOpen = () => state.view.phase === "waiting";
  const sure = await ask("Cancel this game?", "The table closes for everyone.", "Yes, cancel it", isOpen);
  goToLobby(sure && (await request("close")));
});
