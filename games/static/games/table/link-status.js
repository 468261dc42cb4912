// Says when the connection is down.

import { checkNow } from "./connection.js";
import { button, byId, el } from "./dom.js";

const reload = () => location.reload();

const NOTICES = {
  lost: ["Connection lost. Reconnecting…", "Try now", checkNow],
  refused: ["You are signed out, or can no longer see this game.", "Reload", reload],
  crowded: ["You have too many tables open. Close some tabs.", "Reload", reload],
};

export function showLinkStatus(status) {
  const notice = NOTICES[status];
  document.body.dataset.link = status;
  if (!notice) return byId("link-status").replaceChildren();
  const [text, label, action] = notice;
  byId("link-status").replaceChildren(
    el("div", { className: "banner alarm" }, el("p", {}, text), button(label, action, "small")),
  );
}
