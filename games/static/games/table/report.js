// Reporting someone without leaving the table. The server draws the form, and every answer to it.

import { byId, setText } from "./dom.js";

const home = byId("report");

async function load(options) {
  setText(byId("report-error"), "");
  const response = await fetch(home.dataset.url, options).catch(() => null);
  const page = new DOMParser().parseFromString((await response?.text().catch(() => "")) ?? "", "text/html");
  const part = page.getElementById("report-part");
  if (part) {
    home.replaceChildren(part);
    part.querySelector("[role=status], [role=alert], .errorlist")?.scrollIntoView({ block: "nearest" });
  } else {
    const advice = response ? "Reload the table and try again." : "Check your connection and try again.";
    setText(byId("report-error"), `That did not go through. ${advice}`);
  }
}

/** A form that has been begun is kept, since a turn may have interrupted it. */
function open() {
  if (!home.querySelector("[name=reason]:checked") && !home.querySelector("textarea")?.value) load();
}

async function send(event) {
  event.preventDefault();
  const form = event.target;
  if (form.ariaBusy) return;
  form.ariaBusy = "true";
  await load({ method: "POST", body: new FormData(form) });
  form.ariaBusy = null;
  if (!form.isConnected) home.focus();
}

byId("report-dialog")?.addEventListener("shown", open);
home?.addEventListener("submit", send);
