// The running score sheet. Each hand opens to its items.

import { showDetail } from "./dialogs.js";
import { button, byId, el, fill } from "./dom.js";
import { itemize, sideHeading } from "./items.js";
import { state } from "./state.js";
import { isNil, points, sideName, sides, signed, TRICKS_LABEL } from "./words.js";

function cells(line, side) {
  const seats = [...side];
  const nils = seats.filter((seat) => isNil(line.bids[seat])).map(() => "nil");
  const bid = [line[side].contract, ...nils].filter(Boolean).join("+");
  const taken = line.tricks[seats[0]] + line.tricks[seats[1]];
  const against = line.bids_itself ? "" : `/${bid}`;
  const blind = line.blind[side] && "blind ";
  const gain = el(
    "small",
    {},
    blind,
    `${taken}${against}`,
    el("br"),
    line[side].is_set && "set ",
    signed(line[side].points),
  );
  return [el("td", {}, gain), el("td", { className: "total" }, points(line.score[side].points))];
}

function row(line, place) {
  const number = place + 1;
  const opener = button(number, () => showDetail(`Hand ${number}`, itemize(number)), "small");
  opener.ariaLabel = `Hand ${number}, item by item`;
  return el("tr", {}, el("th", { scope: "row" }, opener), ...sides().flatMap((side) => cells(line, side)));
}

export function drawSheet() {
  byId("no-hands").hidden = state.sheet.length > 0;
  fill(byId("sheet-lines"), [state.sheet.length, sides().map(sideName)], () => {
    if (!state.sheet.length) return [];
    const headings = sides().map((side) => sideHeading(side, { colSpan: 2 }));
    const head = el("thead", {}, el("tr", {}, el("th", { scope: "col" }, "Hand"), ...headings));
    requestAnimationFrame(() => byId("sheet").scrollTo(0, byId("sheet").scrollHeight));
    const key = el("caption", {}, `${TRICKS_LABEL} taken/bid, the hand’s points, and the score`);
    return [el("table", { className: "lines" }, key, head, el("tbody", {}, ...state.sheet.map(row)))];
  });
}
