// What the server adds to the end of a game: the score race, and what it all came to in a league.

import { byId } from "./dom.js";

const RETRY_MS = 2000;
const MOST_TRIES = 15;
const LIVE_MS = 4000;

let hasAsked = false;
let timer = null;
/** Whether what comes next may change at any moment, as on a night that runs itself. */
let isLive = false;

/** Resolves to whether there is nothing more to wait for. */
async function load() {
  const response = await fetch(byId("result").dataset.url);
  isLive &&= response.status !== 404;
  if (!response.ok) return response.status === 404;
  const parts = document.createElement("template");
  parts.innerHTML = await response.text();
  for (const part of parts.content.querySelectorAll("[data-fills]")) {
    const home = byId(part.dataset.fills);
    // A needless swap would take the focus from a button.
    if (home.textContent !== part.textContent) home.replaceChildren(...part.childNodes);
  }
  isLive = Boolean(parts.content.querySelector("[data-live]"));
  return !parts.content.querySelector("[data-unsettled]");
}

async function refresh(tries = 1) {
  const isDone = await load().catch(() => false);
  clearTimeout(timer);
  if (!isDone && tries < MOST_TRIES) timer = setTimeout(refresh, RETRY_MS, tries + 1);
  else if (isLive) timer = setTimeout(refresh, LIVE_MS);
}

export function fetchAftermath() {
  if (!hasAsked) refresh();
  hasAsked = true;
}

// The league goes on while a phone sleeps.
document.addEventListener("visibilitychange", () => hasAsked && !document.hidden && refresh());
addEventListener("online", () => hasAsked && refresh());
