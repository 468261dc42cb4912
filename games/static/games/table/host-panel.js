// A league's own panel, with its no-show warning and forms, kept fresh until the first deal.

import { byId } from "./dom.js";
import { state } from "./state.js";

const POLL_MS = 5000;

const contents = (root) => `${root.textContent}${root.querySelector("[name=revision]")?.value}`;

async function poll(panel) {
  if (state.view && state.view.phase !== "waiting") return;
  const response = await fetch(panel.dataset.url).catch(() => null);
  if (response?.ok && !response.redirected) {
    const fresh = document.createElement("template");
    fresh.innerHTML = (await response.text().catch(() => panel.innerHTML)).trim();
    // Its CSRF token differs every time, and a needless swap would take the focus from its forms.
    if (contents(fresh.content) !== contents(panel)) panel.replaceChildren(fresh.content);
  }
  setTimeout(poll, POLL_MS, panel);
}

if (byId("host-panel")) poll(byId("host-panel"));
