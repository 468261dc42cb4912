// What the server adds to the end of a game: the score race, and what it all came to in a league.

import { byId } from "./dom.js";

const RETRY_MS = 2000;
const MOST_TRIES = 15;

let hasAsked = false;
let timer = null;

/** Resolves to whether there is nothing more to wait for. */
async function load() {
  const response = await fetch(byId("result").dataset.url);
  if (!response.ok) return response.status === 404;
  const parts = document.createElement("template");
  parts.innerHTML = await response.text();
  for (const part of parts.content.querySelectorAll("[data-fills]")) {
    const home = byId(part.dataset.fills);
    // A needless swap would take the focus from a button.
    if (home.textContent !== part.textContent) home.replaceChildren(...part.childNodes);
  }
  return !parts.content.querySelector("[data-unsettled]");
}

async function refresh(tries = 1) {
  const isDone = await load().catch(() => false);
  clearTimeout(timer);
  if (!isDone && tries < MOST_TRIES) timer = setTimeout(refresh, RETRY_MS, tries + 1);
}

export function fetchAftermath() {
  if (!hasAsked) refresh();
  hasAsked = true;
}

// The league goes on while a phone sleeps.
document.addEventListener("visibilitychange", () => hasAsked && !document.hidden && refresh());
addEventListener("online", () => hasAsked && refresh());
