// The list at the door. A tap is saved without leaving the page, and what other phones check shows up here.

const POLL_MS = 4000;
const GIVE_UP_MS = 10000;
const DOUBLE_TAP_MS = 700;
const NOT_SAVED = "Not saved. Check your connection and tap again.";
const REFUSED = "Not saved. Reload the page.";

const news = document.getElementById("paid-news");
const search = document.getElementById("paid-search");
const rows = [...document.querySelectorAll("[data-team]")].map((item) => ({
  item,
  button: item.querySelector("button"),
  trouble: item.querySelector(".paid-trouble"),
  words: plain(item.querySelector("button").textContent),
  isSaving: false,
  tappedAt: -Infinity,
  savedAt: -Infinity,
}));

function plain(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

function isPaid(row) {
  return row.button.getAttribute("aria-checked") === "true";
}

function show(row, paid) {
  if (paid === isPaid(row)) return;
  row.button.setAttribute("aria-checked", paid);
  row.trouble.textContent = "";
  const counted = rows.filter((each) => "counts" in each.item.dataset && isPaid(each));
  document.getElementById("paid-count").textContent = counted.length;
}

/** Gives null for an answer that is no JSON, as after signing out, and throws if none comes. */
async function ask(url, options) {
  const waiting = new AbortController();
  const timer = setTimeout(() => waiting.abort(), GIVE_UP_MS);
  try {
    const answer = await fetch(url, { ...options, headers: { Accept: "application/json" }, signal: waiting.signal });
    return answer.headers.get("Content-Type") === "application/json" ? await answer.json() : null;
  } finally {
    clearTimeout(timer);
  }
}

async function tap(row) {
  if (row.isSaving || performance.now() - row.tappedAt < DOUBLE_TAP_MS) return;
  const paid = !isPaid(row);
  if (!paid && !window.confirm(`Mark ${row.button.querySelector("strong").textContent} as not paid?`)) return;
  const body = new URLSearchParams({ paid: paid ? "yes" : "no" });
  body.set("csrfmiddlewaretoken", row.button.form.elements.csrfmiddlewaretoken.value);
  row.tappedAt = performance.now();
  row.isSaving = true;
  row.button.setAttribute("aria-busy", true);
  show(row, paid);
  const answer = await ask(row.button.form.action, { method: "POST", body }).catch(() => ({ detail: NOT_SAVED }));
  row.savedAt = performance.now();
  row.isSaving = false;
  row.button.removeAttribute("aria-busy");
  if (!answer || answer.detail) {
    show(row, !paid);
    row.trouble.textContent = answer?.detail ?? REFUSED;
  } else if (paid && answer.was_paid) {
    row.trouble.textContent = "This team was already checked off.";
  }
}

function tell(text) {
  if (news.textContent !== text) news.textContent = text;
  news.hidden = !text;
}

async function poll() {
  if (document.hidden) return;
  const askedAt = performance.now();
  const answer = await ask(location.pathname).catch(() => null);
  if (!answer?.paid) return tell("This list may be out of date. Check your connection, or reload the page.");
  for (const row of rows) {
    const paid = answer.paid[row.item.dataset.team];
    // An answer that was on its way during a tap knows nothing of it.
    if (paid !== undefined && !row.isSaving && row.savedAt < askedAt) show(row, paid);
  }
  const isSame =
    Object.keys(answer.paid).length === rows.length && rows.every((row) => row.item.dataset.team in answer.paid);
  tell(isSame ? "" : "The teams have changed. Reload the page to see them.");
}

function narrow() {
  const sought = plain(search.value.trim());
  for (const row of rows) row.item.hidden = !row.words.includes(sought);
  const isEmpty = rows.every((row) => row.item.hidden);
  rows[0].item.parentElement.hidden = isEmpty;
  document.getElementById("paid-nobody").hidden = !isEmpty;
}

if (rows.length) {
  for (const row of rows) {
    row.button.form.addEventListener("submit", (event) => {
      event.preventDefault();
      tap(row);
    });
  }
  search.hidden = false;
  search.addEventListener("input", narrow);
  setInterval(poll, POLL_MS);
  document.addEventListener("visibilitychange", poll);
}
