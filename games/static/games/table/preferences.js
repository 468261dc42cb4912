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

async function save(change) {
  try {
    if (config.username) await post(config.preferences_url, change);
    else keep("preferences", preferences);
    setText(byId("preferences-status"), "Saved.");
  } catch (error) {
    setText(byId("preferences-status"), `Not saved, so it lasts only for this visit. ${error.message}`);
  }
}

for (const order of new Set([...SUIT_ORDERS, preferences.suit_order])) {
  const label = [...order].map((suit) => SUIT_NAMES[suit]).join(", ");
  form.elements.suit_order.append(el("option", { value: order }, label[0].toUpperCase() + label.slice(1)));
}
for (const field of form.elements) field[field.type === "checkbox" ? "checked" : "value"] = preferences[field.name];

form.addEventListener("change", ({ target }) => {
  const change = { [target.name]: target.type === "checkbox" ? target.checked : target.value };
  Object.assign(preferences, change);
  apply();
  setText(byId("preferences-status"), "Saving…");
  // One at a time, so that the last choice is the one that stays.
  saving = saving.then(() => save(change));
});
apply();
