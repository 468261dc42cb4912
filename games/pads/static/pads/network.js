// Requests that end, and buttons that do not lead to the browser's error page.

import { element } from "./elements.js";

// Bad Wi-Fi more often hangs than refuses.
const PATIENCE_MS = 10_000;

// The answer with its text, or null if the site could not be reached or cannot answer just now.
export async function ask(url, options = {}) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), PATIENCE_MS);
  try {
    const answer = await fetch(url, { cache: "no-store", signal: abort.signal, ...options });
    if (answer.status >= 500 || answer.status === 429) return null;
    return { status: answer.status, url: answer.url, text: await answer.text() };
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

// Beside what was pressed, unless that is outside the pad or news has replaced it.
export function sayUnreachable(pressed) {
  const control = pressed.closest("main") ? pressed : document.querySelector(".pad .stack > *");
  document.querySelector(".pad-unreachable")?.remove();
  const notice = element(
    "p",
    "notice error pad-unreachable",
    "That needs a connection. Nothing is lost: try again when it is back.",
  );
  notice.setAttribute("role", "alert");
  (control.closest(".entry-save, .spread, .row, .grid") ?? control).before(notice);
  notice.scrollIntoView({ block: "nearest" });
}

// A browser sends only a form that is on the page, and news may have replaced this one since it was pressed.
function send(form) {
  if (!form.isConnected) document.body.append(Object.assign(form, { hidden: true }));
  form.submit();
}

// Forms first see that the site answers. Links do so while it is known not to, and a scorer's reload then asks first.
export function guardLeaving() {
  const answers = async () => {
    // A Wi-Fi's sign-in page answers too, but not with a pad's page.
    const isUp = (await ask(location.pathname))?.text.includes("data-pad-page");
    if (isUp) document.querySelector(".pad")?.removeAttribute("data-offline");
    return isUp;
  };

  addEventListener("beforeunload", (event) => {
    if (document.querySelector(".pad[data-offline] .entry:not([hidden])")) event.preventDefault();
  });

  // On the window, so that site.js has had its say.
  addEventListener("submit", async (event) => {
    const form = event.target;
    if (event.defaultPrevented || form.method !== "post" || !form.closest("main")) return;
    event.preventDefault();
    if (await answers()) return send(form);
    form.ariaBusy = null;
    sayUnreachable(form.querySelector("[type=submit]"));
  });

  addEventListener("click", async (event) => {
    const link = event.target.closest("a:not([href^='#'])");
    if (!link || event.defaultPrevented || !document.querySelector(".pad[data-offline]")) return;
    event.preventDefault();
    if (await answers()) location.assign(link.href);
    else sayUnreachable(link);
  });
}
