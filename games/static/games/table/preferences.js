// A player's preferences: saved to their account, or for a visitor in this browser.

import { SUIT_NAMES } from "../cards.js";
import { post } from "./api.js";
import { byId, el, setText } from "./dom.js";
import { config, redraw } from "./state.js";
import { keep, recall } from "./storage.js";

const SUIT_ORDERS = ["SHCD", "SDCH", "SHDC", "HSDC", "HCDS", "DCHS", "DSHC", "CHSD", "CDSH", "CDHS"];

export const preferences = { ...config.preferences, ...(config.username ? null : recall("preferences")) };

const form = byId("preferences");
let saving = Promise.resolve();

function apply() {
  document.body.classList.toggle("four-color", preferences.four_colour);
  document.body.classList.toggle("large-cards", preferences.large_cards);
  redraw();
}

async function save(change, status) {
  try {
    if (config.username) await post(config.preferences_url, change);
    else keep("preferences", preferences);
    setText(status, "Saved.");
  } catch (error) {
    setText(status, `Not saved, so it lasts only for this visit. ${error.message}`);
  }
}

for (const order of new Set([...SUIT_ORDERS, preferences.suit_order])) {
  const label = [...order].map((suit) => SUIT_NAMES[suit]).join(", ");
  form.elements.suit_order.append(el("option", { value: order }, label[0].toUpperCase() + label.slice(1)));
}

function show(values) {
  for (const field of form.elements) {
    if (field.name in values) field[field.type === "checkbox" ? "checked" : "value"] = values[field.name];
  }
}

/** `status` is where to say whether it was saved. */
export function setPreference(change, status = byId("preferences-status")) {
  Object.assign(preferences, change);
  show(change);
  apply();
  setText(status, "Saving…");
  // One at a time, so that the last choice is the one that stays.
  saving = saving.then(() => save(change, status));
}

form.addEventListener("change", ({ target }) => {
  setPreference({ [target.name]: target.type === "checkbox" ? target.checked : target.value });
});
show(preferences);
apply();
