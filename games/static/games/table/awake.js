// Keeps the screen on until the game is over. Only https has wake locks, and a hidden page loses its own.

import { state } from "./state.js";

/** The promise of a lock, which gives null if the device refused. */
let lock = null;

function request() {
  const asked = navigator.wakeLock?.request("screen").then(
    (held) => {
      held.onrelease = () => {
        if (lock === asked) lock = null;
      };
      return held;
    },
    () => null,
  );
  return asked;
}

export function stayAwake() {
  if (state.view && state.view.phase !== "finished" && !document.hidden) {
    lock ??= request();
  } else {
    lock?.then((held) => held?.release());
    lock = null;
  }
}

document.addEventListener("visibilitychange", stayAwake);
// Safari may give one only after a tap.
document.addEventListener("click", async () => {
  const asked = lock;
  if ((await asked) || lock !== asked) return;
  lock = null;
  stayAwake();
});
