// One hand's points, item by item, as the server scored them.

import { el } from "./dom.js";
import { state } from "./state.js";
import { bidName, count, isNil, nameIn, points, sideName, sides, signed } from "./words.js";

function cell(note, figure) {
  return el("td", {}, note && el("small", {}, `${note} `), figure);
}

function row(label, cellFor, className = "") {
  return el("tr", { className }, el("th", { scope: "row" }, label), ...sides().map(cellFor));
}

function players(line, side, number) {
  const player = (seat) =>
    el(
      "span",
      { className: "player" },
      el("small", {}, nameIn(seat, number)),
      ` ${line.tricks[seat]}/${bidName(line.bids[seat])}`,
    );
  return el("td", {}, ...[...side].map(player));
}

function contract({ contract: bid, is_set, contract_points }) {
  return bid ? cell(`${is_set ? "set" : "made"} ${bid}`, signed(contract_points)) : cell("", "–");
}

export function sideHeading(side, properties = {}) {
  const heading = el("th", { scope: "col", ...properties }, el("span", { className: "side-name" }, sideName(side)));
  heading.dataset.side = side;
  return heading;
}

export function itemize(number) {
  const line = state.sheet[number - 1];
  const hasNil = (side) => [...side].some((seat) => isNil(line.bids[seat]));
  const item = (label, applies, note, field) =>
    sides().some(applies) &&
    row(label, (side) => (applies(side) ? cell(note(side), signed(line[side][field])) : cell("", "–")));
  const none = () => "";
  const body = el(
    "tbody",
    {},
    row("Took/bid", (side) => players(line, side, number)),
    row("Team bid", (side) => contract(line[side])),
    item("Nil", hasNil, none, "nil_points"),
    item(
      "Bags",
      (side) => line[side].bags,
      (side) => count(line[side].bags, "bag"),
      "bag_points",
    ),
    item("Bag penalty", (side) => line[side].bag_penalty, none, "bag_penalty"),
    row("This hand", (side) => cell("", signed(line[side].points)), "sum"),
    row("Score", (side) => cell("", points(line.score[side].points)), "total"),
  );
  const head = el(
    "thead",
    {},
    el("tr", {}, el("th", { scope: "col" }, `Hand ${number}`), ...sides().map((side) => sideHeading(side))),
  );
  return el("table", { className: "items" }, head, body);
}
