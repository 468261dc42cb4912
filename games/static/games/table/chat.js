// Table talk. Whom I have muted is known only to this browser.

import { announce } from "./announcer.js";
import { send } from "./connection.js";
import { button, byId, el, fill, setText } from "./dom.js";
import { speak } from "./seats.js";
import { config, state } from "./state.js";
import { keep, recall } from "./storage.js";
import { sideOf } from "./words.js";

const LINES_KEPT = 200;

const field = byId("chat-text");
const muted = new Set(recall("muted"));
let lines = [];
let lastRead = null;
/** What I typed last, until the server says it back. */
let unconfirmed = null;

const isMine = ({ seat, name }) =>
  seat ? seat === state.view.you && name === state.table.seats[seat].name : name === config.name;
export const isMuted = (name) => muted.has(name);
const heard = () => lines.filter((line) => isMine(line) || !muted.has(line.name));

const playersHearWatchers = () => state.view.phase === "finished" || (state.view.phase === "waiting" && !config.hosted);

function drawLine({ seat, name, text, guest }) {
  const marks = [guest && "guest", !seat && "watching"].filter(Boolean).join(", ");
  const speaker = el("strong", {}, el("bdi", {}, name), marks && el("small", {}, ` (${marks})`));
  if (seat) speaker.dataset.side = sideOf(seat);
  return el("li", {}, speaker, " ", el("bdi", {}, text));
}

function muteBox(name) {
  const onchange = ({ target }) => {
    muted[target.checked ? "add" : "delete"](name);
    keep("muted", [...muted]);
    drawChat();
  };
  return el("label", {}, el("input", { type: "checkbox", checked: muted.has(name), onchange }), `Mute ${name}`);
}

function others() {
  const seated = Object.entries(state.table.seats).filter(
    ([seat, sitter]) => sitter && !sitter.bot && seat !== state.view.you,
  );
  return [
    ...new Set([
      ...seated.map(([, { name }]) => name),
      ...lines.filter((line) => !isMine(line)).map(({ name }) => name),
    ]),
  ];
}

export function drawChat() {
  const [shown, people, log] = [heard(), others(), byId("chat-lines")];
  const isOpen = log.getClientRects().length > 0;
  fill(log, [shown.map(({ id, name, guest }) => [id, name, guest]), isOpen], () => {
    requestAnimationFrame(() => log.scrollTo(0, log.scrollHeight));
    return shown.length ? shown.map(drawLine) : [el("li", { className: "muted" }, "Nothing has been said yet.")];
  });
  fill(byId("mutes"), people, () => people.map(muteBox));
  for (const part of document.querySelectorAll("[data-needs-people]")) part.hidden = !people.length;
  byId("chat-reach").hidden = Boolean(state.view.you) || playersHearWatchers();
  if (isOpen || lastRead === null) lastRead = lines.at(-1)?.id ?? 0;
  const unread = shown.filter((line) => line.id > lastRead && !isMine(line)).length;
  setText(byId("unread"), unread || "");
}

export function takeHistory(history) {
  lines = history;
}

export function takeLine(line) {
  if (lines.some(({ id }) => id === line.id)) return;
  lines = [...lines, line].slice(-LINES_KEPT);
  if (isMine(line)) unconfirmed = null;
  if (heard().includes(line)) {
    if (!isMine(line)) announce(`${line.name} says: ${line.text}`);
    if (line.seat) speak(line.seat, line.text);
  }
  drawChat();
}

/** Puts an unanswered line back in the field, and returns whether there was one. */
export function returnUnsent(reason) {
  if (unconfirmed === null) return false;
  if (field && !field.value) field.value = unconfirmed;
  unconfirmed = null;
  setText(byId("chat-error"), reason);
  return true;
}

function say(text) {
  unconfirmed = text;
  setText(byId("chat-error"), "");
  if (!send({ type: "chat", text })) returnUnsent("You are not connected, so that was not sent.");
}

field?.form.addEventListener("submit", (event) => {
  event.preventDefault();
  const text = field.value.trim();
  field.value = "";
  if (text) say(text);
});
byId("phrases")?.append(...config.phrases.map((phrase) => button(phrase, () => say(phrase), "small")));
byId("chat-dialog").addEventListener("shown", () => state.view && drawChat());
