// Recomputes a finished game's deals, by the method of docs/fair-deals.md.

import { COMPASS, count, SEATS } from "./words.js";

const bytes = (text) => new TextEncoder().encode(text);
const hex = (buffer) => Array.from(new Uint8Array(buffer), (byte) => byte.toString(16).padStart(2, "0")).join("");
const sameCards = (some, others) => [...some].sort().join() === [...others].sort().join();

async function recompute(record, deck) {
  const algorithm = { name: "HMAC", hash: "SHA-256" };
  const key = await crypto.subtle.importKey("raw", bytes(record.secret), algorithm, false, ["sign"]);
  const entropy = SEATS.map((seat) => record.entropy[seat]).join(":");
  const mac = async (text) => hex(await crypto.subtle.sign("HMAC", key, bytes(`${entropy}:${text}`)));
  const firstDealer = Number.parseInt((await mac("dealer")).slice(0, 2), 16);
  return async (number) => {
    const keyed = await Promise.all(deck.map(async (card) => (await mac(`${number}:${card}`)) + card));
    const cards = keyed.sort().map((text) => text.slice(-2));
    const deal = Object.fromEntries(SEATS.map((seat, place) => [seat, cards.slice(13 * place, 13 * place + 13)]));
    return { dealer: SEATS[(firstDealer + number - 1) % 4], deal };
  };
}

async function failing(numbers, holds) {
  const results = await Promise.all(numbers.map(holds));
  return numbers.filter((_, place) => !results[place]);
}

function finding(faults, good, bad) {
  return { holds: !faults.length, text: faults.length ? `${bad}: ${faults.join(", ")}.` : good };
}

/** Each finding is `{holds, text}`. `kept` is a receipt, and `handsScored` the length of the score sheet. */
export async function checkDeals(record, kept, deck, handsScored) {
  const dealOf = await recompute(record, deck);
  const holds = hex(await crypto.subtle.digest("SHA-256", bytes(record.secret))) === kept.commitment;
  const findings = [{ holds, text: `The secret ${holds ? "matches" : "does not match"} the commitment.` }];

  const seats = Object.keys(kept.entropy);
  if (seats.length) {
    const changed = seats.filter((seat) => kept.entropy[seat] !== record.entropy[seat]).map((seat) => COMPASS[seat]);
    const good = "The players’ entropy is what this browser kept.";
    findings.push(finding(changed, good, "The entropy differs from what this browser kept, for"));
  }

  const numbers = Array.from({ length: Math.max(handsScored, record.hands.length) }, (_, place) => place + 1);
  const misdealt = await failing(numbers, async (number) => {
    const [{ dealer, deal }, hand] = [await dealOf(number), record.hands[number - 1]];
    return dealer === hand?.dealer && SEATS.every((seat) => sameCards(deal[seat], hand.deal[seat]));
  });
  if (numbers.length) {
    const good = `${count(numbers.length, "hand")} recomputed, and every card is where the record has it.`;
    findings.push(finding(misdealt, good, "The record does not follow from the secret in hand"));
  }

  const seen = Object.keys(kept.hands).map(Number);
  const unlike = await failing(seen, async (number) =>
    sameCards((await dealOf(number)).deal[kept.seat], kept.hands[number].split(" ")),
  );
  if (seen.length) {
    const good = `The cards that you were shown in ${count(seen.length, "hand")} follow from the secret.`;
    findings.push(finding(unlike, good, "You were shown other cards in hand"));
  }
  return findings;
}
