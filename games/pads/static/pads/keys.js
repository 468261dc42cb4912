// The number keys of a hand: reading and setting them, and saving taps.

import { bidNote, hasNil, readBids, readHand, SIDES, TRICKS } from "./hands.js";

const controls = (part) => [...part.querySelectorAll("input, select")];
const isTicked = (control) => control.type === "radio" || control.type === "checkbox";
const chosen = (row) => row.querySelector(":checked");
const sum = (rows) => rows.reduce((total, row) => total + (Number(chosen(row)?.value) || 0), 0);

export const stepOf = (form, step) => form.querySelector(`[data-step=${step}]`);

export function getFields(part) {
  const filled = controls(part).filter((control) => (isTicked(control) ? control.checked : true) && control.value);
  return Object.fromEntries(filled.map(({ name, value }) => [name, value]));
}

export function setFields(part, fields) {
  for (const control of controls(part)) {
    const value = fields[control.name] ?? "";
    if (isTicked(control)) control.checked = control.value === value;
    else if (control.type !== "hidden" && control.value !== value) control.value = value;
  }
}

// A step that is hidden has none.
function rowsOf(form, step) {
  const part = stepOf(form, step);
  const unused = (row) => (row.parentElement.querySelector(".together:checked") ? ".by-player" : ".by-side");
  return part.hidden ? [] : [...part.querySelectorAll(".entry-row")].filter((row) => !row.matches(unused(row)));
}

// The row that was filled in here, not tapped, follows the others until someone taps it.
function fillInLastTricks(form, tapped) {
  const derived = form.querySelector("[data-derived]");
  if (derived && !derived.contains(tapped)) setFields(derived, {});
  derived?.removeAttribute("data-derived");
  const rows = rowsOf(form, "tricks");
  const open = rows.filter((row) => !chosen(row));
  const rest = open.length === 1 && open[0].querySelector(`[value="${TRICKS - sum(rows)}"]`);
  if (rest) {
    rest.checked = true;
    open[0].setAttribute("data-derived", "");
  }
}

// Checking Blind leaves only the numbers that can be bid blind.
function limitBlindBids(form) {
  for (const blind of form.querySelectorAll("[name=blind]")) {
    for (const key of blind.closest("[data-side]").querySelectorAll("[type=radio]")) {
      key.disabled = blind.checked && Number(key.value) < Number(blind.dataset.min);
      if (key.disabled) key.checked = false;
    }
  }
}

// Bring whatever depends on the keys into line with them.
export function tidy(form) {
  limitBlindBids(form);
  const bidding = readBids(getFields(form));
  for (const note of form.querySelectorAll("[data-bid-of]")) note.textContent = bidNote(bidding, note.dataset.bidOf);
  for (const side of SIDES) {
    const together = form.querySelector(`.together[name=tricks-${side}-together]`);
    if (!together) continue;
    together.parentElement.hidden = hasNil(bidding.bids, side);
    if (together.parentElement.hidden) together.checked = false;
  }
  const [tricks, word] = [rowsOf(form, "tricks"), form.dataset.word];
  const bid = sum(rowsOf(form, "bids"));
  const total = tricks.length ? `${sum(tricks)} of ${TRICKS} ${word}s` : `${bid} ${word}${bid === 1 ? "" : "s"} bid`;
  const output = form.querySelector("output");
  if (output.value !== total) output.value = total;
}

export function afterTap(form, tapped) {
  if (tapped.name === "blind") {
    for (const other of form.querySelectorAll("[name=blind]")) other.checked &&= other === tapped;
  }
  if (tapped.closest("[data-part=tricks]")) fillInLastTricks(form, tapped);
  tidy(form);
}

// What is left out or miscounted. It is caught here because, with no connection, the engine would say so only after
// the table has forgotten the hand. The rules are the engine's alone.
export function slip(form, number, names) {
  const word = form.dataset.word;
  const missing = { bids: "The bid is missing.", tricks: `The ${word}s are missing.` };
  for (const [step, cause] of Object.entries(missing)) {
    const open = rowsOf(form, step).find((row) => !chosen(row));
    if (open) return `Hand ${number}, ${names[open.querySelector("input").name.split("-")[1]]}: ${cause}`;
  }
  const tricks = rowsOf(form, "tricks");
  if (!tricks.length) return "";
  if (sum(tricks) !== TRICKS) return `Hand ${number}: The ${word}s total ${sum(tricks)}, but a hand has ${TRICKS}.`;
  const most = Number(form.querySelector("[data-max]").dataset.max);
  const [side] =
    Object.entries(readHand(getFields(form)).adjust).find(([, n]) => !Number.isInteger(n) || Math.abs(n) > most) ?? [];
  return side ? `Hand ${number}, ${names[side]}: A penalty or bonus is a whole number, up to ${most}.` : "";
}
