// Says what is waiting on this phone, and asks the table about whatever cannot be sent as it is.

import { button, element, redraw } from "./elements.js";
import { bidsOf, inWords, SIDES, spelled } from "./hands.js";
import { ask, sayUnreachable } from "./network.js";
import { entryOf, Notebook, openForCorrection, putEntry, renumber } from "./notebook.js";
import { applied, onPad, standing } from "./outbox.js";

// Both sides' parts of a hand. Lines that `other` does not have are marked.
export function handCard(hand, names, other) {
  const line = (text, isShared) => element("p", "", other && !isShared ? element("mark", "", text) : text);
  const sides = SIDES.map((side) => {
    const shared = other ? inWords(other, side, names) : [];
    const lines = inWords(hand, side, names).map((text) => line(text, shared.includes(text)));
    return element("div", `working side-${side}`, element("p", "pad-side", names[side]), ...lines);
  });
  const extras = [hand.last && line("Time was called", other?.last), hand.note && line(`Note: ${hand.note}`, true)];
  return element("div", "stack tight pad-card", element("div", "pair", ...sides), ...extras);
}

function count(waiting) {
  const hands = waiting.filter(({ hand }) => hand.tricks).length;
  if (!hands) return `The bids of hand ${waiting[0].number} are waiting on this phone.`;
  return `${hands === 1 ? "1 hand is" : `${hands} hands are`} waiting on this phone.`;
}

export class Waiting {
  // `onChoice` is called once the table has chosen something.
  constructor(root, notebook, onChoice) {
    Object.assign(this, { root, notebook, onChoice });
    this.notice = root.querySelector("#pad-waiting");
    this.trouble = root.querySelector("#pad-trouble");
  }

  // Whether a new question was put to the table.
  show(pad, { isOffline, isGone }) {
    const { waiting, correcting } = this.notebook.read();
    const [first] = waiting;
    const now = first && !isGone && first.number !== correcting ? standing(first, pad) : "ready";
    const isStuck = now !== "ready" && now !== "done";

    const headline = first ? count(waiting) : "No connection.";
    const advice = this.#advice(first, { isOffline, isGone, isHeld: isStuck || first?.number === correcting });
    this.notice.hidden = first ? isStuck && waiting.length === 1 : !isOffline || pad.isOver || Boolean(pad.closed);
    this.root.toggleAttribute("data-behind", !isGone && waiting.some(({ hand }) => hand.tricks));
    redraw(this.notice.querySelector("p"), [headline, advice], () => [element("strong", "", headline), ` ${advice}`]);
    this.notice.querySelector("details").hidden = !first;
    const isOpen = !isGone && !pad.closed;
    const rows = () => waiting.map((entry) => this.#row(entry, pad, isOpen));
    redraw(this.notice.querySelector("ol"), [waiting, pad.version, isOpen], rows);

    this.trouble.hidden = !isStuck;
    const facts = isStuck && [now, first, waiting.length, onPad(pad, first.number), pad.names, pad.hands.length];
    return redraw(this.trouble, facts, () => (isStuck ? this.#question(now, first, pad) : [])) && isStuck;
  }

  #advice(first, { isOffline, isGone, isHeld }) {
    if (isGone) return "There is no pad to send to now.";
    if (isHeld) return `Settle hand ${first.number} below first.`;
    if (!isOffline) return "Sending…";
    const keep = this.notebook.isKept ? "leave this page open" : "do not reload: this browser stores nothing";
    return first ? `No connection, so the totals wait too. Keep scoring, and ${keep}.` : `Keep scoring, and ${keep}.`;
  }

  #row(entry, pad, isOpen) {
    const title = element("h3", "", `Hand ${entry.number}`);
    const buttons = element(
      "div",
      "row",
      isOpen && this.#correct(entry, "Edit", "small"),
      this.#discard(entry, pad, "small"),
    );
    for (const each of buttons.children)
      each.append(element("span", "visually-hidden", ` waiting hand ${entry.number}`));
    return element("li", "", element("div", "spread", title, buttons), handCard(entry.hand, pad.names));
  }

  #question(now, entry, pad) {
    if (now === "clash") return this.#clash(entry, pad);
    const { number } = entry;
    const next = pad.hands.length + 1;
    const questions = {
      refused: () => [
        "needs correcting",
        entry.refusal.cause,
        this.#correct(entry, `Correct hand ${number}`, "primary"),
      ],
      closed: () => ["was not saved", pad.closed],
      over: () => [
        "came after the end",
        "By the pad, the game was over before this hand. If that is wrong, edit the hand at fault, and this one will follow.",
        this.#moveToNextGame(entry, pad),
      ],
      removed: () => ["was removed", "Another phone removed it, so this correction has nothing to correct."],
      gap: () => [
        "is ahead of the pad",
        `The pad is back at hand ${next}, since a hand was removed. If that is entered again, this one will follow.`,
        this.#choice(`Make this hand ${next}`, entry, (notes) => renumber(notes, number, next - number), "primary"),
      ],
    };
    const [title, cause, remedy] = questions[now]();
    return [
      element("h2", "", `Hand ${number} ${title}`),
      element("p", now === "refused" ? "notice error" : "", cause),
      handCard(entry.hand, pad.names),
      element("div", "row", remedy, this.#discard(entry, pad)),
    ];
  }

  #clash(entry, pad) {
    const { number } = entry;
    const theirs = onPad(pad, number);
    const mine = theirs.tricks ? applied(entry, theirs) : bidsOf(entry.hand);
    const keepTheirs = (notes, kept) => {
      if (kept.hand.tricks && !theirs.tricks) Object.assign(kept.hand, theirs);
      else putEntry(notes, number, null);
    };
    const useMine = (_notes, kept) => kept.overrules.push(spelled(theirs));
    const option = (title, hand, other, choice) =>
      element("div", "stack tight pad-option", element("h3", "", title), handCard(hand, pad.names, other), choice);
    const both = `Both were played: add this phone’s as hand ${number + 1}`;
    return [
      element("h2", "", `Two phones disagree on ${theirs.tricks ? "" : "the bids of "}hand ${number}`),
      element("p", "", "Ask the table which is right."),
      option("On the pad", theirs, mine, this.#choice("Keep the pad’s", entry, keepTheirs, "primary")),
      option("On this phone", mine, theirs, this.#choice("Use this phone’s", entry, useMine, "primary")),
      theirs.tricks &&
        !pad.isOver &&
        !entry.isCorrection &&
        this.#choice(both, entry, (notes) => renumber(notes, number, 1)),
    ];
  }

  // A button that acts only on the entry that it was drawn for, which another tab may have settled.
  #choice(label, entry, edit, look, question) {
    const choose = ({ detail }) => {
      // The second tap of a double one would answer the next question.
      if (detail > 1 || (question && !confirm(question))) return;
      this.notebook.change((notes) => {
        const kept = entryOf(notes, entry.number);
        if (kept && spelled(kept.hand) === spelled(entry.hand)) edit(notes, kept);
      });
      this.onChoice();
    };
    return button(label, choose, look);
  }

  #correct(entry, label, look) {
    return this.#choice(label, entry, openForCorrection, look);
  }

  #discard(entry, pad, look = "") {
    const { number, hand } = entry;
    const discard = (notes) => {
      putEntry(notes, number, null);
      delete notes.drafts[number];
      if (hand.tricks && number > pad.hands.length && !entry.isCorrection) renumber(notes, number + 1, -1);
    };
    return this.#choice("Discard", entry, discard, `danger ${look}`, `Discard what this phone has for hand ${number}?`);
  }

  // With no totals, a table plays on into a match's next game.
  #moveToNextGame({ number }, pad) {
    const link = this.root.querySelector("[data-next-pad]");
    const move = async ({ target }) => {
      const answer = await ask(link.href);
      if (!answer) return sayUnreachable(target);
      const path = new URL(answer.url).pathname;
      const moved = this.notebook.read();
      if (path !== location.pathname && answer.text.includes('id="pad-state"') && entryOf(moved, number)) {
        const next = new Notebook(path);
        next.change((notes) => {
          moved.drafts = Object.fromEntries(Object.entries(moved.drafts).filter(([of]) => of >= number));
          renumber(moved, number, (notes.waiting.at(-1)?.number ?? 0) + 1 - number);
          if (pad.firstBidsItself && entryOf(moved, 1))
            Object.assign(entryOf(moved, 1).hand, { bids: {}, blind: null });
          notes.waiting.push(...moved.waiting.filter(({ hand }) => hand.tricks || Object.keys(hand.bids).length));
          Object.assign(notes.drafts, moved.drafts);
        });
        if (!next.isKept) return;
        this.notebook.change((notes) => Object.assign(notes, { waiting: [], drafts: {} }));
      }
      location.assign(answer.url);
    };
    return link && this.notebook.isKept && button("Move what is waiting to the next game", move, "primary");
  }
}

// On the page of a pad that is gone, what never reached it can still be read and copied out.
export function showUnsent(root) {
  const notebook = new Notebook(location.pathname);
  const draw = () => waiting.show({ names: notebook.read().names, hands: [] }, { isGone: true });
  const waiting = new Waiting(root, notebook, draw);
  waiting.notice.querySelector("details").open = true;
  draw();
}
