// Keeps one socket open: notices when it has died, and reconnects with backoff.

import { get } from "./api.js";
import { config } from "./state.js";

const PING_AFTER_MS = 5000;
const DEAD_AFTER_MS = 8000;
/** A device that has just woken gives its socket this long to answer, or to open. */
const WAKING_MS = 600;
const FIRST_RETRY_MS = 500;
const LAST_RETRY_MS = 10_000;
const ENDINGS = { 4403: "refused", 4429: "crowded" };

let socket = null;
let timer = null;
let failures = 0;
let openedAt = 0;
let pongsOwed = 0;
let wakingTimer = null;
let handlers = null;
/** `connecting` at first, then `open`, `lost` or, after sleep, `waking`; `refused` and `crowded` are final. */
let status = "connecting";

function after(ms, action) {
  clearTimeout(timer);
  timer = setTimeout(action, ms);
}

function report(next) {
  if (status === next) return;
  status = next;
  handlers.onStatus(status);
}

function ping() {
  pongsOwed += 1;
  send({ type: "ping" });
}

/** The server sends a notification to a player who is not looking. */
const tellVisibility = () => send({ type: "visibility", hidden: document.hidden });

function stopWaking() {
  clearTimeout(wakingTimer);
  wakingTimer = null;
}

function probe() {
  ping();
  after(DEAD_AFTER_MS, lose);
}

function open(opened = new WebSocket(window.firstSocket.socket.url)) {
  [socket, openedAt, pongsOwed] = [opened, Date.now(), 0];
  socket.onclose = ({ code }) => (code in ENDINGS ? giveUp(ENDINGS[code]) : lose());
  socket.onmessage = ({ data }, receivedAt = performance.now()) => {
    const frame = { ...JSON.parse(data), receivedAt };
    const isFirst = status !== "open" && frame.type === "state";
    after(PING_AFTER_MS, probe);
    if (isFirst) {
      failures = 0;
      report("open");
      if (document.hidden) tellVisibility();
    }
    // Any other frame, or an earlier pong, may have waited in the device since before it slept.
    if (frame.type === "pong" && --pongsOwed <= 0) stopWaking();
    handlers.onFrame(frame, isFirst);
  };
  after(DEAD_AFTER_MS, lose);
}

/** A dead socket may take minutes to close, so nothing waits for it. */
function abandon() {
  clearTimeout(timer);
  stopWaking();
  if (!socket) return;
  socket.onclose = socket.onmessage = null;
  socket.close();
  socket = null;
}

function giveUp(ending) {
  abandon();
  report(ending);
}

function lose() {
  abandon();
  report("lost");
  // The jitter keeps a restarted server from meeting every table at once.
  after(Math.min(LAST_RETRY_MS, FIRST_RETRY_MS * 2 ** failures) * (1 - Math.random() / 4), () => open());
  failures += 1;
  // A browser hides why a handshake failed, so ask whether the game is still ours to see.
  if (failures % 3 === 0) {
    get(config.api_url).catch((error) => [401, 403, 404].includes(error.status) && giveUp("refused"));
  }
}

function reopen() {
  abandon();
  if (status === "open") report("waking");
  failures = 0;
  open();
}

/** After sleep or a change of network, do not wait for a timer to find out. Several signs of it can come at once. */
export function checkNow() {
  if (wakingTimer || Object.values(ENDINGS).includes(status)) return;
  if (status === "open") {
    ping();
    wakingTimer = setTimeout(reopen, WAKING_MS);
  } else if (!socket || Date.now() - openedAt > WAKING_MS) reopen();
}

/** Returns whether the message left. */
export function send(message) {
  if (status !== "open") return false;
  socket.send(JSON.stringify(message));
  return true;
}

export function connect(given) {
  handlers = given;
  addEventListener("online", checkNow);
  addEventListener("offline", () => socket && lose());
  addEventListener("pageshow", ({ persisted }) => persisted && checkNow());
  document.addEventListener("visibilitychange", () => {
    tellVisibility();
    if (!document.hidden) checkNow();
  });
  open(window.firstSocket.socket);
  for (const [event, at] of window.firstSocket.missed.splice(0)) socket?.[`on${event.type}`](event, at);
}
