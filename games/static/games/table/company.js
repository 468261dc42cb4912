// Newcomers, as the players see them: who is waiting, and the host's say in it.

import { post } from "./api.js";
import { button, byId, el, fill, icon, setText } from "./dom.js";
import { remark } from "./prompt.js";
import { config, redraw, state } from "./state.js";
import { SEATS } from "./words.js";

const settings = byId("company-form");
const noted = new Set();
let isSaving = false;

function arrival(seat) {
  const { held_for } = state.table.seats[seat];
  const turnAway = () =>
    post(`${config.api_url}free-seat/`, { seat, name: held_for }).catch((error) => remark(error.message));
  const dismiss = () => {
    noted.add(seat + held_for);
    redraw();
  };
  return el(
    "div",
    { className: "banner arrival" },
    el("p", {}, el("bdi", {}, held_for), " joins next hand"),
    config.is_creator && button("Turn away", turnAway, "small"),
    Object.assign(button(icon("close"), dismiss, "quiet small"), { ariaLabel: "Hide this notice" }),
  );
}

function drawSettings() {
  byId("company").hidden = state.view.phase === "finished";
  if (state.view.phase === "finished") byId("company-dialog").close();
  if (isSaving) return;
  for (const name of ["admits_newcomers", "listed"]) settings.elements[name].checked = state.table[name];
}

export function drawCompany() {
  const { view, table } = state;
  // One at a time, to leave the table its room.
  const isNews = (seat) => table.seats[seat]?.held_for && !noted.has(seat + table.seats[seat].held_for);
  const seat = (view.you || config.is_creator) && SEATS.find((each) => each !== state.heldForMe && isNews(each));
  fill(byId("arrivals"), [seat, table.seats[seat]?.held_for ?? null], () => [seat && arrival(seat)]);
  if (settings) drawSettings();
}

settings?.addEventListener("change", async ({ target }) => {
  if (!target.name) return;
  isSaving = true;
  setText(byId("company-error"), "");
  try {
    const game = await post(`${config.api_url}company/`, { [target.name]: target.checked });
    state.table[target.name] = game[target.name];
  } catch (error) {
    setText(byId("company-error"), error.message);
  }
  isSaving = false;
  drawSettings();
});
