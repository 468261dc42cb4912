// What a phone holds for one pad, shared by its tabs and kept through a reload:
//
//   waiting     saved entries that the pad does not have yet, in order: {number, hand, overrules, refusal, isCorrection}.
//               A `hand` with no tricks is only its bids. `overrules` spells what its writer saw and meant to replace.
//   drafts      by hand number, taps that are not saved: {bids, tricks} as the form's fields, `seen` and `error`
//   correcting  the number of a waiting entry that is open in the form
//   names       the pad's, so that what is waiting can be shown without it

import { bidFields, trickFields } from "./hands.js";

export class Notebook {
  isKept = true;
  #text = null;

  constructor(path) {
    this.key = `pad:${path}`;
  }

  read() {
    const empty = { waiting: [], drafts: {}, correcting: null, names: {} };
    try {
      if (this.isKept) this.#text = localStorage.getItem(this.key);
    } catch {
      this.isKept = false;
    }
    return { ...empty, ...JSON.parse(this.#text) };
  }

  change(edit) {
    const notes = this.read();
    edit(notes);
    notes.waiting.sort((one, other) => one.number - other.number);
    if (!notes.waiting.some(({ number }) => number === notes.correcting)) notes.correcting = null;
    const text = notes.waiting.length || Object.keys(notes.drafts).length ? JSON.stringify(notes) : null;
    if (text === this.#text) return;
    this.#text = text;
    try {
      if (this.#text) localStorage.setItem(this.key, this.#text);
      else localStorage.removeItem(this.key);
    } catch {
      // Storage is full or turned off, so it lasts only as long as the page.
      this.isKept = false;
    }
  }
}

export const entryOf = (notes, number) => notes.waiting.find((entry) => entry.number === number);

// With no entry, it removes the one that is there.
export function putEntry(notes, number, entry) {
  notes.waiting = notes.waiting.filter((each) => each.number !== number).concat(entry ?? []);
}

export function openForCorrection(notes, { number, hand, refusal }) {
  const tricks = hand.tricks ? trickFields(hand) : notes.drafts[number]?.tricks;
  if (notes.correcting && notes.correcting !== number) delete notes.drafts[notes.correcting];
  notes.drafts[number] = { bids: bidFields(hand), tricks, error: refusal?.cause };
  notes.correcting = number;
}

// Moves the entries and drafts of hand `first` and all after it.
export function renumber(notes, first, by) {
  const moved = (number) => (number >= first ? number + by : number);
  for (const entry of notes.waiting) entry.number = moved(entry.number);
  notes.drafts = Object.fromEntries(Object.entries(notes.drafts).map(([number, draft]) => [moved(+number), draft]));
  notes.correcting &&= moved(notes.correcting);
}
