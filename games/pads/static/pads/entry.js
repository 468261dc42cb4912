// The form for the next hand: which hand and step it is at, given the pad and what this phone holds.

import { button, element, redraw } from "./elements.js";
import { bidFields, bidsOf, habit, isSame, readBids, readHand, SIDES, spelled } from "./hands.js";
import { getFields, setFields, stepOf, tidy } from "./keys.js";
import { entryOf } from "./notebook.js";
import { onPad } from "./outbox.js";
import { handCard } from "./waiting.js";

const hasTaps = (fields) =>
  Object.entries(fields ?? {}).some(([name, value]) => value && !/-(together|adds)$/.test(name));
export const isBegun = (draft) => hasTaps(draft?.bids) || hasTaps(draft?.tricks);

// The form stays at a hand that someone is typing, even once another phone has entered it.
export function place(pad, notes) {
  const waiting = notes.waiting.filter(({ hand }) => hand.tricks);
  const next = Math.max(pad.hands.length, waiting.at(-1)?.number ?? 0) + 1;
  const begun = Object.keys(notes.drafts)
    .map(Number)
    .find((each) => each < next && isBegun(notes.drafts[each]));
  const number = notes.correcting ?? begun ?? next;
  const [draft, own, theirs] = [notes.drafts[number] ?? {}, entryOf(notes, number)?.hand, onPad(pad, number)];
  const bidsItself = number === 1 && pad.firstBidsItself;
  const known = own ?? theirs;
  let step = bidsItself || (known && !(hasTaps(draft.bids) || draft.isChanging)) ? "tricks" : "bids";
  if (notes.correcting) step = own.tricks ? "hand" : "bids";
  const earlier = [...pad.hands, ...waiting.map(({ hand }) => hand)];
  const isOpen = !pad.closed && (!pad.isOver || number < next);
  return {
    number,
    next,
    step,
    draft,
    own,
    theirs,
    known,
    bidsItself,
    earlier,
    isOpen,
    isCorrecting: !!notes.correcting,
  };
}

// Taps that say just what the pad now says need no saving.
export function dropEchoes(pad, notes) {
  for (const [number, draft] of Object.entries(notes.drafts)) {
    const theirs = onPad(pad, Number(number));
    if (!theirs || entryOf(notes, Number(number))) continue;
    if (draft.bids && !draft.isChanging && isSame(readBids(draft.bids), bidsOf(theirs))) {
      Object.assign(draft, { bids: undefined, seen: spelled(bidsOf(theirs)), error: undefined });
    }
    const echoes = !draft.bids && isSame(readHand({ ...bidFields(theirs), ...draft.tricks }), theirs);
    if (theirs.tricks && (echoes || !isBegun(draft))) delete notes.drafts[number];
  }
}

// The keys of one step look like the next's, so a move that nobody here made is explained.
export function whyMoved(was, at) {
  if (at.number < was.number) return `Another phone removed hand ${at.number}.`;
  if (at.number > was.number) return `Another phone entered hand ${at.number - 1}.`;
  if (at.step === was.step) return was.whyHere;
  return at.step === "tricks" && !at.bidsItself ? "Another phone saved the bids." : "";
}

// What another phone has done to the hand that is being typed here.
function news({ number, step, draft, own, theirs, whyHere }, pad, giveWay) {
  const quiet = whyHere ? [element("p", "", whyHere)] : [];
  if (!theirs || own || !isBegun(draft)) return quiet;
  const isNew = draft.seen !== spelled(bidsOf(theirs));
  const said = (text) => [element("p", "", element("strong", "", text)), handCard(theirs, pad.names)];
  if (theirs.tricks) {
    const onward = button(pad.isOver ? "That’s right" : "That’s right: next hand", () => giveWay("hand"), "primary");
    return [
      ...said(`Another phone entered hand ${number}.`),
      onward,
      element("p", "small", "If it is wrong, finish yours and save it."),
    ];
  }
  if (!isNew) return quiet;
  if (step === "tricks") return said("Another phone changed the bids.");
  return [...said("Another phone saved the bids."), button("Use these bids", () => giveWay("bids"), "primary")];
}

function showError(form, text) {
  const shown = form.querySelector(":scope > .notice.error");
  if (shown?.textContent === text) return;
  shown?.remove();
  if (!text) return;
  const notice = element("p", "notice error", text);
  notice.setAttribute("role", "alert");
  form.querySelector(".entry-news").after(notice);
}

function offerBlind(form, sides) {
  for (const side of SIDES) {
    for (const offer of form.querySelectorAll(`[data-side=${side}] [data-blind]`)) {
      offer.hidden = Boolean(sides) && !sides.includes(side) && !offer.querySelector(":checked");
    }
  }
  form.querySelector(".entry-on-trust")?.toggleAttribute("hidden", Boolean(sides));
}

export function showForm(form, at, pad, giveWay) {
  const { number, step, draft, known, bidsItself, earlier } = at;
  const [bids, tricks] = [stepOf(form, "bids"), stepOf(form, "tricks")];
  const [numberField, stepField] = ["number", "step"].map((name) => form.elements[name]);
  const hasMoved = numberField.value !== String(number) || stepField.value !== step;
  [numberField.value, stepField.value] = [number, step];

  const typedBids = step === "tricks" ? null : draft.bids;
  setFields(bids, bidsItself ? {} : (typedBids ?? (known ? bidFields(known) : habit("bids", earlier))));
  setFields(tricks, draft.tricks ?? habit("tricks", earlier, known?.bids));
  if (hasMoved) form.querySelector("[data-derived]")?.removeAttribute("data-derived");
  for (const fold of form.querySelectorAll("details")) {
    fold.open = hasTaps(getFields(fold)) || (fold.open && !hasMoved);
  }

  form.hidden = !at.isOpen;
  bids.hidden = step === "tricks" || bidsItself;
  tricks.hidden = step === "bids";
  for (const heading of form.querySelectorAll(".entry-subhead")) heading.hidden = step !== "hand";
  form.querySelector(".entry-itself")?.toggleAttribute("hidden", !bidsItself);
  form.querySelector("[data-do=change-bids]").hidden = step !== "tricks" || bidsItself;
  form.querySelector("[data-do=cancel]").hidden = !(at.isCorrecting || draft.isChanging);
  const [title, save] = {
    bids: [`Hand ${number}: the bids`, "Save the bids"],
    tricks: [`Hand ${number}: ${pad.word}s taken`, "Score the hand"],
    hand: [`Correct hand ${number}`, `Save hand ${number}`],
  }[step];
  redraw(form.querySelector("h2"), title, () => [title]);
  redraw(form.querySelector("[type=submit]"), save, () => [save]);
  offerBlind(form, pad.blindSides[number - 1]);
  showError(form, draft.error);
  const [notice, lines] = [form.querySelector(".entry-news"), news(at, pad, giveWay)];
  notice.hidden = !lines.length;
  redraw(notice, [lines.length, at.whyHere, number, step, at.theirs], () => lines);
  tidy(form);
}
