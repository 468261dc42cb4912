// A hand in the API's shape: to and from the form's fields (as entry.py has them), compared, and in words.
// Nothing here scores one.

export const SIDES = ["NS", "EW"];
export const TRICKS = 13;

const isNil = (bid) => bid === "nil" || bid === "blind_nil";
const entrants = (side) => [side, ...side];
const valuesOf = (entries, side) => entrants(side).flatMap((who) => entries?.[who] ?? []);
const sum = (values) => values.reduce((total, value) => total + (Number(value) || 0), 0);

export const hasNil = (bids, side) => valuesOf(bids, side).some(isNil);
export const bidsOf = (hand) => ({ bids: hand.bids, blind: hand.blind ?? null });

function read(fields, part) {
  const chosen = SIDES.flatMap((side) => (fields[`${part}-${side}-together`] ? [side] : [...side]));
  const texts = chosen.map((who) => [who, fields[`${part}-${who}`]]).filter(([, text]) => text);
  return Object.fromEntries(texts.map(([who, text]) => [who, isNil(text) ? text : Number(text)]));
}

function readAdjustment(fields, side) {
  const text = (fields[`adjust-${side}`] ?? "").trim().replace("−", "-");
  if (!/^[-+]?\d+$/.test(text)) return text;
  return /^[-+]/.test(text) || fields[`adjust-${side}-adds`] ? Number(text) : -Number(text);
}

export const readBids = (fields) => ({ bids: read(fields, "bids"), blind: fields.blind || null });

export function readHand(fields) {
  const adjust = SIDES.map((side) => [side, readAdjustment(fields, side)]).filter(([, points]) => points);
  return {
    ...readBids(fields),
    tricks: read(fields, "tricks"),
    renege: fields.renege || null,
    last: Boolean(fields.last),
    adjust: Object.fromEntries(adjust),
    note: fields.note ?? "",
  };
}

function fieldsOf(part, entries = {}) {
  const fields = {};
  for (const [who, value] of Object.entries(entries)) {
    fields[`${part}-${who}`] = String(value);
    if (SIDES.includes(who)) fields[`${part}-${who}-together`] = "on";
  }
  return fields;
}

export const bidFields = (hand) => ({ ...fieldsOf("bids", hand.bids), blind: hand.blind ?? "" });

export function trickFields(hand) {
  const fields = { ...fieldsOf("tricks", hand.tricks), renege: hand.renege, note: hand.note };
  if (hand.last) fields.last = "on";
  for (const [side, points] of Object.entries(hand.adjust ?? {})) {
    fields[`adjust-${side}`] = String(Math.abs(points));
    if (points > 0) fields[`adjust-${side}-adds`] = "on";
  }
  return fields;
}

// Together for a side that has just bid so, else as it last chose. A hand with a nil offers no choice.
export function habit(part, earlier, bids = {}) {
  const joined = SIDES.filter((side) => {
    const last = earlier.filter((hand) => !hasNil(hand.bids, side)).at(-1);
    return side in bids || (last && side in last[part]);
  });
  return Object.fromEntries(joined.map((side) => [`${part}-${side}-together`, "on"]));
}

const incidents = (hand) => [hand.blind ?? null, hand.renege ?? null, !!hand.last, SIDES.map((s) => hand.adjust?.[s])];

// Equal only for hands that were written alike.
export function spelled(hand) {
  const numbers = SIDES.map((side) => [valuesOf(hand.bids, side), valuesOf(hand.tricks, side)]);
  return JSON.stringify([numbers, incidents(hand), hand.note ?? ""]);
}

// All that counts of a side's numbers. How partners with no nil shared them does not.
function essence(hand, side) {
  const parts = [valuesOf(hand.bids, side), valuesOf(hand.tricks, side)];
  return JSON.stringify(hasNil(hand.bids, side) ? parts : parts.map((values) => values.length && [sum(values)]));
}

export const isSame = (one, other) =>
  SIDES.every((side) => essence(one, side) === essence(other, side)) &&
  JSON.stringify(incidents(one)) === JSON.stringify(incidents(other));

// Such as "bid 4", "bid blind 6" or, for a side that bid by player, "bid nil + 4".
export function bidNote({ bids, blind }, who) {
  const said = (SIDES.includes(who) ? valuesOf(bids, who) : [bids[who] ?? []].flat()).join(" + ").replaceAll("_", " ");
  return said && `bid ${who === blind ? "blind " : ""}${said}`;
}

// The lines that tell one side's part of a hand.
export function inWords(hand, side, names) {
  const byPlayer = hasNil(hand.bids, side);
  const lines = (byPlayer ? [...side] : [side]).map((who) => {
    const taken = byPlayer ? hand.tricks?.[who] : hand.tricks && sum(valuesOf(hand.tricks, side));
    const bid = byPlayer || !hand.bids[side[0]] ? bidNote(hand, who) : `bid ${sum(valuesOf(hand.bids, side))}`;
    const said = [bid, taken === undefined ? "" : `took ${taken}`].filter(Boolean).join(", ");
    return byPlayer ? `${names[who]} ${said}` : said.replace(/^./, (first) => first.toUpperCase());
  });
  const points = hand.adjust?.[side];
  if (hand.renege === side) lines.push("Reneged");
  if (points) lines.push(points > 0 ? `House bonus +${points}` : `House penalty −${-points}`);
  return lines;
}
