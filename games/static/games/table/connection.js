// Keeps one socket open: notices when it has died, and reconnects with backoff.

import { get } from "./api.js";
import { config } from "./state.js";

const PING_AFTER_MS = 5000;
const DEAD_AFTER_MS = 8000;
const FIRST_RETRY_MS = 500;
const LAST_RETRY_MS = 10_000;
const ENDINGS = { 4403: "refused", 4429: "crowded" };

let socket = null;
let timer = null;
let failures = 0;
let handlers = null;
/** `connecting` at first, then `open` or `lost`; `refused` and `crowded` are final. */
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

function probe() {
  send({ type: "ping" });
  after(DEAD_AFTER_MS, lose);
}

function open(opened = new WebSocket(window.firstSocket.socket.url)) {
  socket = opened;
  socket.onclose = ({ code }) => (code in ENDINGS ? giveUp(ENDINGS[code]) : lose());
  socket.onmessage = ({ data }, receivedAt = performance.now()) => {
    const frame = { ...JSON.parse(data), receivedAt };
    const isFirst = status !== "open" && frame.type === "state";
    after(PING_AFTER_MS, probe);
    if (isFirst) {
      failures = 0;
      report("open");
    }
    handlers.onFrame(frame, isFirst);
  };
  after(DEAD_AFTER_MS, lose);
}

/** A dead socket may take minutes to close, so nothing waits for it. */
function abandon() {
  clearTimeout(timer);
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

/** After sleep or a change of network, do not wait for a timer to find out. */
export function checkNow() {
  if (status === "open") probe();
  else if (status === "lost" && !socket) open();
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
  document.addEventListener("visibilitychange", () => document.hidden || checkNow());
  open(window.firstSocket.socket);
  for (const [event, at] of window.firstSocket.missed.splice(0)) socket?.[`on${event.type}`](event, at);
}
