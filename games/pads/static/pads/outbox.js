// Sends what is waiting, in order and once each.
//
// An entry leaves the phone only when the pad is seen to have it, so a lost reply costs nothing. It is sent with its
// number and the revision that it was compared with, so it never replaces what nobody here has seen.

import { bidsOf, isSame, spelled } from "./hands.js";
import { ask } from "./network.js";
import { entryOf, putEntry } from "./notebook.js";

// What the pad has for that hand: all of it, only its bids, or nothing.
export const onPad = (pad, number) => pad.hands[number - 1] ?? (number === pad.hands.length + 1 ? pad.inPlay : null);

// What the pad would have, were the entry accepted.
export const applied = ({ hand }, theirs) => (hand.tricks ? hand : { ...theirs, ...hand });

// "done", "ready", or what stands in the way: "closed", "clash", "removed", "over", "gap" or "refused".
export function standing(entry, pad) {
  const theirs = onPad(pad, entry.number);
  const mine = applied(entry, theirs);
  const overrules = theirs && entry.overrules.includes(spelled(theirs));
  if (theirs && (overrules ? spelled(mine) === spelled(theirs) : isSame(mine, theirs))) return "done";
  if (pad.closed) return "closed";
  if (entry.isCorrection && !theirs?.tricks) return "removed";
  if (theirs && !overrules && !isSame(theirs.tricks ? mine : bidsOf(mine), theirs)) return "clash";
  if (entry.number > pad.hands.length && pad.isOver) return "over";
  if (entry.number > pad.hands.length + 1) return "gap";
  return entry.refusal?.version === pad.version ? "refused" : "ready";
}

// Forgets what the pad now has. Gives the entry that is next to go, if it can.
export function settle(notebook, pad) {
  for (;;) {
    const { waiting, correcting } = notebook.read();
    const [first] = waiting;
    const now = first && first.number !== correcting && standing(first, pad);
    if (now !== "done") return now === "ready" ? first : null;
    notebook.change((notes) => putEntry(notes, first.number, null));
  }
}

function route(entry, pad) {
  const written = pad.hands[entry.number - 1];
  if (written) return ["PUT", `hands/${entry.number}/?`, applied(entry, written)];
  const [method, path] = entry.hand.tricks ? ["POST", "hands"] : ["PUT", "bids"];
  return [method, `${path}/?number=${entry.number}&`, entry.hand];
}

// Whether the site answered. A refusal is noted on the entry.
export async function send(notebook, entry, pad) {
  const [method, path, body] = route(entry, pad);
  // The key in the address is all the right that it needs, and a session may have changed while it waited.
  const options = { method, credentials: "omit", headers: { "Content-Type": "application/json" } };
  const answer = await ask(`${pad.api}${path}revision=${pad.revision}`, { ...options, body: JSON.stringify(body) });
  let said;
  try {
    said = JSON.parse(answer.text);
  } catch {
    return false;
  }
  notebook.change((notes) => {
    const kept = entryOf(notes, entry.number);
    if (!kept || spelled(kept.hand) !== spelled(entry.hand)) return;
    if (answer.status === 400) kept.refusal = { version: pad.version, cause: Object.values(said).flat().join(" ") };
    // Accepted, and yet no change: the pad has it already, as it prefers to spell it.
    if (answer.status < 300 && said.revision === pad.revision) putEntry(notes, entry.number, null);
  });
  return true;
}
