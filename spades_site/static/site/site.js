// Small helps for every page.

const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
// biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs https
document.cookie = `tz=${encodeURIComponent(zone)}; path=/; max-age=31536000; samesite=lax`;

// <button data-copy> copies the field before it.
document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-copy]");
  if (!button) return;
  button.previousElementSibling.select();
  // navigator.clipboard exists only on https.
  if (document.execCommand("copy")) {
    button.textContent = "Copied";
    setTimeout(() => {
      button.textContent = "Copy";
    }, 2000);
  }
});

// <form data-confirm="Question?"> asks first. A form that is on its way takes no second tap, for a while.
const BUSY_MS = 8000;

document.addEventListener("submit", (event) => {
  const form = event.target;
  const question = event.submitter?.dataset.confirm ?? form.dataset.confirm;
  if (form.ariaBusy || (question && !window.confirm(question))) event.preventDefault();
  if (event.defaultPrevented || form.method !== "post") return;
  form.ariaBusy = "true";
  setTimeout(() => {
    form.ariaBusy = null;
  }, BUSY_MS);
});

window.addEventListener("pageshow", () => {
  for (const form of document.forms) form.ariaBusy = null;
});

// A refused form opens at what is wrong with it.
const fault = document.querySelector("form :is([data-refusal], .notice.error:not(:empty), .errorlist)");
if (fault) {
  for (const fold of document.querySelectorAll("details")) fold.open ||= fold.contains(fault);
  fault.closest(".field")?.querySelector("input, select, textarea")?.focus({ preventScroll: true });
  fault.scrollIntoView({ block: fault.matches("[data-refusal]") ? "start" : "center" });
}

// Installing and notifications need https, so on plain http nothing leads to them.
if (window.isSecureContext && window.top === window) {
  for (const part of document.querySelectorAll("[data-needs-https]")) part.hidden = false;
  // A browser may refuse, as in a private window, and the site works as well without.
  addEventListener("load", () => navigator.serviceWorker?.register("/service-worker.js").catch(() => {}));
}
