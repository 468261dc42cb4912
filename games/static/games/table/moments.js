// What a table cheers or groans at: a nil made or lost, a blind bid, a set, a bag penalty and a Boston.

import { drawFace } from "../faces.js";
import { el } from "./dom.js";
import { shake } from "./motion.js";
import { bubble, plateOf } from "./seats.js";
import { sound } from "./sounds.js";
import { config, state } from "./state.js";
import { bidName, count, isNil, nameIn, sideName, sideOf, sides, signed, suggests, TRICK } from "./words.js";

const STAMP_MS = 2600;
const SPARKS = 10;

function nils(line, side, number) {
  const bidders = [...side].filter((seat) => isNil(line.bids[seat]));
  const moment = (seats, who, bid, points) => {
    const good = seats.every((seat) => line.tricks[seat] === 0);
    const verb = good ? "made" : "lost";
    return { seats, good, stamp: good ? "Nil made!" : "Nil lost", text: `${who} ${verb} ${bid}`, points };
  };
  const [first, second] = bidders.map((seat) => line.bids[seat]);
  if (second && first === second && config.rules.double_nil === "joint") {
    return [moment(bidders, subject(side), `double ${bidName(first)}`, line[side].nil_points)];
  }
  // The sheet has only the sum of a side's two nils.
  return bidders.map((seat) =>
    moment([seat], nameIn(seat, number), bidName(line.bids[seat]), !second && line[side].nil_points),
  );
}

const subject = (side) => (state.view.you ? { Us: "We", Them: "They" }[sideName(side)] : sideName(side));

function penalties(line, side) {
  const { is_set, contract, contract_points, bag_penalty } = line[side];
  const moment = (stamp, text, points) => ({ seats: [...side], good: false, stamp, text, points });
  const short = count(contract - line.progress[side].tricks, TRICK);
  const going = line.blind[side] ? ", going blind" : "";
  return [
    is_set && moment("Set", `${subject(side)} got set by ${short}${going}`, contract_points),
    bag_penalty && moment("Bag penalty", `${subject(side)} took the bag penalty`, bag_penalty),
  ].filter(Boolean);
}

function blindMade(line, side) {
  const { is_set, contract, contract_points: points } = line[side];
  if (!line.blind[side] || is_set) return [];
  return [{ seats: [...side], good: true, stamp: "Made it!", text: `${subject(side)} made blind ${contract}`, points }];
}

function boston({ boston: side }) {
  if (!side || config.rules.boston !== "wins") return [];
  const text = `${subject(side)} ran a Boston`;
  return [{ seats: [...side], good: true, stamp: "Boston!", text, cheer: "boston" }];
}

/** A finished hand's moments: a Boston, and then my side's first. */
export function momentsOf(number) {
  const line = state.sheet[number - 1];
  const of = (side) => [...nils(line, side, number), ...blindMade(line, side), ...penalties(line, side)];
  return [...boston(line), ...sides().flatMap(of)];
}

/** Whether the trick that `seat` has just taken, in a hand that goes on, is the one that loses their nil. */
export function losesNil(seat) {
  const { phase, bids, tricks } = state.view;
  return phase === "playing" && isNil(bids[seat]) && tricks[seat] === 1;
}

export function sparks() {
  const spark = (_, place) => {
    const node = el("i");
    node.style.setProperty("--turn", place / SPARKS);
    return node;
  };
  return el("span", { className: "sparks" }, ...Array.from({ length: SPARKS }, spark));
}

export function drawMoment({ seats, good, text, points }) {
  const faces = seats.map((seat) => drawFace(state.table.seats[seat]?.face ?? "nobody"));
  return el(
    "li",
    { className: `moment ${good ? "good" : "bad"}` },
    el("span", { className: "moment-faces" }, ...faces, good && sparks()),
    el("span", { className: "moment-text" }, text),
    points ? el("strong", {}, signed(points)) : null,
  );
}

function mark(moments) {
  // A plate has room for one stamp, so the first is put on last.
  for (const { seats, good, stamp } of [...moments].reverse()) {
    for (const seat of seats) {
      bubble(seat, `stamp ${good ? "good" : "bad"}`, STAMP_MS, stamp, good && sparks());
      if (!good) shake(plateOf(seat));
    }
  }
  const [{ seats, good, cheer = "good" }] = moments;
  const isTheirs = state.view.you && sideOf(seats[0]) !== sideOf(state.view.you);
  sound(good === !isTheirs ? cheer : "bad");
}

export function markMoments(events) {
  const scored = events.find(({ type }) => type === "hand_scored");
  const winner = events.filter(({ type }) => type === "trick").pop()?.winner;
  const lost = winner && losesNil(winner) ? [{ seats: [winner], good: false, stamp: "Nil lost" }] : [];
  const moments = scored ? momentsOf(scored.hand_number) : lost;
  if (moments.length) mark(moments);
  for (const { type, seat, bid, blind } of events) {
    if (type !== "bid" || !blind || suggests(seat)) continue;
    bubble(seat, "stamp good", STAMP_MS, `Blind ${bid}!`);
    sound("dare");
  }
}
