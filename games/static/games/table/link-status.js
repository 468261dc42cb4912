// Says when the connection is down.

import { checkNow } from "./connection.js";
import { button, byId, el } from "./dom.js";
import { config } from "./state.js";

// Long enough for the tab that signed up to have been given its new cookie.
const RELOAD_AFTER_MS = 2000;

/** Most reconnections after sleep are over before anyone could read of them. */
const QUIET_MS = 1200;

const reload = () => location.reload();

const NOTICES = {
  lost: ["Connection lost. Reconnecting…", "Try now", checkNow],
  refused: ["You are signed out, or can no longer see this game.", "Reload", reload],
  crowded: ["You have too many tables open. Close some tabs.", "Reload", reload],
};

let quietTimer = null;

export function showLinkStatus(status) {
  // A guest who signs up in another tab has a new session, and the same seat.
  const startsOver = status === "refused" && config.is_guest;
  if (startsOver) setTimeout(reload, RELOAD_AFTER_MS);
  document.body.dataset.link = status;
  clearTimeout(quietTimer);
  if (status === "waking") quietTimer = setTimeout(() => show(NOTICES.lost), QUIET_MS);
  else show(NOTICES[startsOver ? "lost" : status]);
}

function show(notice) {
  if (!notice) return byId("link-status").replaceChildren();
  const [text, label, action] = notice;
  byId("link-status").replaceChildren(
    el("div", { className: "banner alarm" }, el("p", {}, text), button(label, action, "small")),
  );
}
