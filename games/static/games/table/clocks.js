// Counts down every clock on the page. The server decides when one has run out.

import { el, setText } from "./dom.js";
import { config, state } from "./state.js";

const TICK_MS = 250;
const LOW_SECONDS = 10;

export const msLeft = (name) => Math.max(0, state.ends[name] - performance.now());

function minutes(ms) {
  const seconds = Math.ceil(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** A node that keeps showing the time left on the clock called `name`. */
export function countdown(name) {
  const node = el("span", { role: "timer", ariaLive: "off" }, minutes(msLeft(name)));
  node.dataset.clock = name;
  return node;
}

export function tick() {
  if (!state.view) return;
  for (const node of document.querySelectorAll("[data-clock]")) {
    const name = node.dataset.clock;
    const standsStill = name === "time_limit" && (state.table.paused || !state.view.turn);
    setText(node, minutes(standsStill ? state.table.time_limit.ms_left : msLeft(name)));
  }
  const clock = document.querySelector(".turn .seat-clock");
  if (!clock || state.ends.turn === null) return;
  const seconds = msLeft("turn") / 1000;
  setText(clock, Math.ceil(seconds));
  clock.classList.toggle("long", seconds > 99);
  clock.style.setProperty("--left", seconds / config.turn_seconds);
  clock.classList.toggle("low", seconds <= Math.min(LOW_SECONDS, config.turn_seconds / 2));
}

setInterval(tick, TICK_MS);
