// The "Fair deals" dialog.

import { get } from "./api.js";
import { byId, el, icon, setText } from "./dom.js";
import { checkDeals } from "./fairness.js";
import { receipt } from "./receipts.js";
import { config, state } from "./state.js";

const UNSEEN = "This browser kept nothing from the game, so it can show only that the record agrees with itself.";

function verdict(findings) {
  const fair = findings.every(({ holds }) => holds);
  const text = fair
    ? "The deals check out."
    : "The deals do not check out. Save the record, and tell the other players.";
  const line = ({ holds, text }) =>
    el("li", { className: holds ? "holds" : "fails" }, icon(holds ? "tick" : "close"), text);
  return [
    el("p", { className: `notice ${fair ? "success" : "error"}` }, el("strong", {}, text)),
    el("ul", { className: "findings" }, ...findings.map(line)),
    ...(receipt() ? [] : [el("p", { className: "muted small" }, UNSEEN)]),
  ];
}

async function verify() {
  const output = byId("verdict");
  if (!crypto.subtle) {
    const text =
      "Browsers can do this check only over https, and this page came over plain http. Use the script below.";
    output.replaceChildren(el("p", { className: "notice warning" }, text));
    byId("by-script").open = true;
    return;
  }
  output.replaceChildren(el("p", {}, "Checking…"));
  try {
    const kept = receipt() ?? { commitment: config.commitment, entropy: {}, hands: {} };
    const record = await get(`${config.api_url}record/`);
    output.replaceChildren(...verdict(await checkDeals(record, kept, config.deck, state.sheet.length)));
  } catch (error) {
    output.replaceChildren(el("p", { className: "notice error" }, error.message));
  }
}

for (const opener of document.querySelectorAll("[data-opens=fair-dialog]")) {
  opener.addEventListener("click", () => {
    const kept = receipt();
    const finished = state.view?.phase === "finished";
    for (const node of document.querySelectorAll(".kept-commitment"))
      setText(node, kept?.commitment ?? config.commitment);
    setText(byId("my-entropy"), kept?.entropy[kept.seat] ?? "");
    byId("my-entropy").closest("div").hidden = !kept?.entropy[kept.seat];
    byId("by-script").hidden = !finished;
    byId("verify-later").hidden = finished;
    if (finished) verify();
  });
}
