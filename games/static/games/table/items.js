// One hand's points, item by item, as the server scored them.

import { el } from "./dom.js";
import { state } from "./state.js";
import {
  BY_TEAM,
  bidName,
  count,
  isNil,
  nameIn,
  points,
  sideName,
  sides,
  signed,
  TRICK,
  TRICKS_LABEL,
} from "./words.js";

function cell(note, figure) {
  return el("td", {}, note && el("small", {}, `${note} `), figure);
}

function row(label, cellFor, className = "") {
  return el("tr", { className }, el("th", { scope: "row" }, label), ...sides().map(cellFor));
}

const hasOwnBids = (line) => !BY_TEAM && !line.bids_itself;

function players(line, side, number) {
  const player = (seat) =>
    el(
      "span",
      { className: "player" },
      el("small", {}, nameIn(seat, number)),
      ` ${line.tricks[seat]}${hasOwnBids(line) ? `/${bidName(line.bids[seat])}` : ""}`,
    );
  return el("td", {}, ...[...side].map(player));
}

function contract(line, side) {
  const { contract: bid, is_set, contract_points } = line[side];
  if (line.bids_itself) return cell(count(line.progress[side].tricks, TRICK), signed(contract_points));
  if (!bid) return cell("", "–");
  return cell(`${is_set ? "set" : "made"} ${bidName(bid, line.blind[side])}`, signed(contract_points));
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
    row(hasOwnBids(line) ? "Took/bid" : TRICKS_LABEL, (side) => players(line, side, number)),
    row(line.bids_itself ? `10 a ${TRICK}` : "Team bid", (side) => contract(line, side)),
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
