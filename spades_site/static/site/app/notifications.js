// Turns this browser's notifications on and off. A part with `data-push="off blocked"` shows only in those states.

const config = JSON.parse(document.getElementById("push-config")?.textContent ?? "null");
const isPossible = "serviceWorker" in navigator && "PushManager" in window && "Notification" in window;
const all = (selector) => document.querySelectorAll(selector);

function stateNow() {
  if (!window.isSecureContext) return "insecure";
  // Only an iPhone or an iPad has `standalone` and touch, and it gives notifications only to an installed site.
  if (!isPossible) return navigator.standalone === false && navigator.maxTouchPoints ? "install-first" : "impossible";
  if (!config) return "signed-out";
  if (Notification.permission === "denied") return "blocked";
  return config.subscription && Notification.permission === "granted" ? "on" : "off";
}

function draw(said = "") {
  for (const part of all("[data-push]")) part.hidden = !part.dataset.push.split(" ").includes(stateNow());
  for (const line of all("[data-push-status]")) Object.assign(line, { textContent: said, hidden: !said });
}

async function post(url, body = {}) {
  const headers = { "Content-Type": "application/json", "X-CSRFToken": config.csrf_token };
  const answer = await fetch(url, { method: "POST", headers, body: JSON.stringify(body) }).catch(() => null);
  if (!answer) throw new Error("The server cannot be reached. Check your connection and try again.");
  const data = await answer.json().catch(() => ({}));
  if (answer.ok) return data;
  const isSignedOut = [401, 403].includes(answer.status);
  const reason = isSignedOut ? "Reload this page, and try again." : Object.values(data).flat().join(" ");
  throw Object.assign(new Error(reason), { status: answer.status });
}

async function worker() {
  await navigator.serviceWorker.register("/service-worker.js");
  return navigator.serviceWorker.ready;
}

const browserSubscription = async () => (await worker()).pushManager.getSubscription();

async function subscribe() {
  // One that is left over may be for another key, or for whoever was signed in before.
  await (await browserSubscription())?.unsubscribe();
  const key = Uint8Array.from(atob(config.key.replaceAll("-", "+").replaceAll("_", "/")), (each) => each.charCodeAt(0));
  const made = await (await worker()).pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  config.subscription = { id: (await post(config.url, made)).id, endpoint: made.endpoint };
}

async function turnOn() {
  if ((await Notification.requestPermission()) !== "granted") return "Your browser did not allow them.";
  await subscribe();
  return "Notifications are on for this device.";
}

async function turnOff() {
  await post(`${config.url}${config.subscription.id}/unsubscribe/`).catch((error) => {
    if (error.status !== 404) throw error;
  });
  config.subscription = null;
  await (await browserSubscription())?.unsubscribe();
  return "Notifications are off for this device.";
}

let isBusy = false;

document.addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-push-turn]");
  if (!button || isBusy) return;
  isBusy = true;
  draw("One moment…");
  const turn = button.dataset.pushTurn === "on" ? turnOn : turnOff;
  draw(await turn().catch((error) => `That did not work. ${error.message}`));
  isBusy = false;
  if (button.hidden) button.parentElement.querySelector("[data-push-turn]:not([hidden])")?.focus();
});

/** Whoever is looking at a page needs no call to it. */
async function clearCalls() {
  if (document.hidden || stateNow() !== "on") return;
  const shown = await (await worker()).getNotifications();
  for (const each of shown) if (each.data?.path === location.pathname) each.close();
}

/** A browser can change its address at its push service, or lose it. */
async function renew() {
  if (stateNow() === "on" && (await browserSubscription())?.endpoint !== config.subscription.endpoint)
    await subscribe();
}

draw();
Promise.allSettled([renew(), clearCalls()]);
document.addEventListener("visibilitychange", () => Promise.allSettled([clearCalls()]));
