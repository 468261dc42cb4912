// Newcomers, as the players see them: who is waiting, and the host's say in it.

import { post } from "./api.js";
import { button, byId, el, fill, icon, setText } from "./dom.js";
import { remark } from "./prompt.js";
import { config, redraw, state } from "./state.js";
import { SEATS } from "./words.js";

const settings = byId("company-form");
const noted = new Set();
let saved = Promise.resolve();
let unsaved = 0;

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
  if (unsaved) return;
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

async function save(name, checked) {
  try {
    const game = await post(`${config.api_url}company/`, { [name]: checked });
    state.table[name] = game[name];
  } catch (error) {
    setText(byId("company-error"), error.message);
  }
  unsaved -= 1;
  drawSettings();
}

// Quick taps are sent one at a time, and the boxes stay as tapped until the last is answered.
settings?.addEventListener("change", ({ target: { name, checked } }) => {
  if (!name) return;
  unsaved += 1;
  setText(byId("company-error"), "");
  saved = saved.then(() => save(name, checked));
});
