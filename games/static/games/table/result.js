// The end of the game, and what to do next.

import { post } from "./api.js";
import { byId, el, fill, setText } from "./dom.js";
import { itemize } from "./items.js";
import { outcome } from "./outcome.js";
import { config, state } from "./state.js";

export function drawResult() {
  const { view, table, sheet } = state;
  byId("result").hidden = view.phase !== "finished" || Boolean(state.resting);
  if (view.phase !== "finished") return;
  const { title, reason } = outcome();
  setText(byId("result-title"), title.replace(/\.$/, ""));
  setText(byId("result-reason"), reason);
  fill(byId("result-items"), sheet.length, () => [table.ended_by === "score" && itemize(sheet.length)]);
  byId("replay").hidden = !sheet.length;
  byId("verify").hidden = !view.hand_number;
  byId("rematch").hidden = config.hosted || !view.you || !view.hand_number || Boolean(table.rematch);
  fill(byId("rematch-link"), table.rematch, () => {
    const href = location.pathname.replace(config.id, table.rematch);
    return [
      table.rematch && el("a", { className: "button primary", href }, `${view.you ? "Join" : "Watch"} the rematch`),
    ];
  });
}

byId("rematch").addEventListener("click", async () => {
  try {
    location.assign((await post(`${config.api_url}rematch/`)).url);
  } catch (error) {
    setText(byId("result-error"), error.message);
  }
});
