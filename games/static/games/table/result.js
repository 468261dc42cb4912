// The end of the game, and what to do next.

import { drawBack } from "../cards.js";
import { drawFace } from "../faces.js";
import { fetchAftermath } from "./aftermath.js";
import { post } from "./api.js";
import { byId, el, fill, setText } from "./dom.js";
import { itemize } from "./items.js";
import { drawMoment, momentsOf, sparks } from "./moments.js";
import { isBoston, outcome, winningSide } from "./outcome.js";
import { config, state } from "./state.js";
import { nameOf, points, sideName, sideOf, sides } from "./words.js";

function drawWinners() {
  const side = winningSide();
  const isMine = Boolean(state.view.you) && sideOf(state.view.you) === side;
  const seats = [...(side ?? "")].sort((a, b) => (b === state.view.you) - (a === state.view.you));
  const faces = seats.map((seat) => state.table.seats[seat]?.face ?? "nobody");
  byId("result").classList.toggle("won", isMine);
  fill(byId("winners"), faces, () => [...faces.map(drawFace), isMine && sparks()]);
  // Otherwise the title has named them.
  setText(byId("winner-names"), isMine || config.sides ? seats.map(nameOf).join(" & ") : "");
}

/** All 13 tricks, laid out in a row. */
function drawBoston() {
  const book = (_, place) => {
    const node = el("span", {}, drawBack());
    node.style.setProperty("--place", place);
    return node;
  };
  fill(byId("boston"), isBoston(), () => (isBoston() ? Array.from({ length: 13 }, book) : []));
}

function raceKey(side) {
  const key = el("span", {}, `${sideName(side)} `, el("strong", {}, points(state.view.score[side].points)));
  key.dataset.side = side;
  return key;
}

function lastHand(number) {
  const moments = momentsOf(number).map(drawMoment);
  return [moments.length && el("ul", { className: "moments" }, ...moments), itemize(number)];
}

export function drawResult() {
  const { view, table, sheet } = state;
  byId("result").hidden = view.phase !== "finished" || Boolean(state.resting);
  if (view.phase !== "finished") return;
  const { title, reason } = outcome();
  setText(byId("result-title"), title.replace(/\.$/, ""));
  setText(byId("result-reason"), reason);
  fetchAftermath();
  drawWinners();
  drawBoston();
  for (const id of ["score-race", "last-hand", "look-back"]) byId(id).hidden = !sheet.length;
  fill(byId("race-key"), sides().map(sideName), () => sides().map(raceKey));
  fill(byId("result-items"), sheet.length, () => (sheet.length ? lastHand(sheet.length) : []));
  byId("verify").hidden = !view.hand_number;
  byId("rematch").hidden = config.hosted || !view.you || !view.hand_number || Boolean(table.rematch);
  fill(byId("rematch-link"), table.rematch, () => {
    const href = location.pathname.replace(config.id, table.rematch);
    return [
      table.rematch && el("a", { className: "button primary", href }, `${view.you ? "Join" : "Watch"} the rematch`),
    ];
  });
}

byId("rematch").addEventListener("click", async () => {
  try {
    location.assign((await post(`${config.api_url}rematch/`)).url);
  } catch (error) {
    setText(byId("result-error"), error.message);
  }
});
