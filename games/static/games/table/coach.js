// The coach's line on the felt: why a hint is best, or at a practice table what was done in the game.

import { announce } from "./announcer.js";
import { byId, setText } from "./dom.js";
import { config, state } from "./state.js";

/** `{turn, says}`. It lasts for its turn, or until it is tapped. */
let line = config.practice ?? null;

export function drawCoach() {
  const { turn, legal } = state.view;
  // Looking at one's cards does not end the turn, but it ends the hint about doing so.
  const isCurrent = line?.says && line.turn === turn?.number && !(line.isBlind && !legal.look);
  if (isCurrent && byId("why").textContent !== line.says) announce(line.says);
  setText(byId("why"), isCurrent ? line.says : "");
  byId("why").hidden = !isCurrent || Boolean(state.table.paused);
}

export function takeWhy({ turn, why }) {
  line = { turn, says: why, isBlind: state.view.legal.look };
  drawCoach();
}

byId("why").addEventListener("click", () => {
  line = null;
  drawCoach();
});
