// Saves taps on the score pad: the last count of tricks fills itself in, and unsaved taps outlive a reload.

const TRICKS = 13;
const form = document.querySelector(".entry");

const rowsOf = (part) => [...form.querySelectorAll(`[data-part=${part}] .entry-row`)].filter((row) => row.offsetParent);
const chosen = (row) => row.querySelector(":checked");
const sum = (rows) => rows.reduce((total, row) => total + (Number(chosen(row)?.value) || 0), 0);

// The row that was filled in here, not tapped. It follows the others until someone taps it.
let derived = null;

function fillInLastTricks(tapped) {
  if (derived && !derived.contains(tapped)) {
    for (const radio of derived.querySelectorAll("input")) radio.checked = false;
  }
  derived = null;
  const rows = rowsOf("tricks");
  const open = rows.filter((row) => !chosen(row));
  const rest = open.length === 1 && open[0].querySelector(`[value="${TRICKS - sum(rows)}"]`);
  if (rest) {
    rest.checked = true;
    derived = open[0];
  }
}

function showTotal() {
  const tricks = rowsOf("tricks");
  form.querySelector("output").value = tricks.length
    ? `${sum(tricks)} of ${TRICKS} tricks`
    : `${sum(rowsOf("bids"))} tricks bid`;
}

// One draft for the browser, tagged with its pad, hand and step, so that it never reaches another.
function saveDraft() {
  const checked = [...form.querySelectorAll(":checked")].map(({ name, value }) => `${name}=${value}`);
  localStorage.setItem("pad-draft", JSON.stringify({ tag: form.dataset.draft, checked }));
}

function restoreDraft() {
  const draft = JSON.parse(localStorage.getItem("pad-draft"));
  if (draft?.tag !== form.dataset.draft) {
    if (draft?.tag.startsWith(form.dataset.pad)) localStorage.removeItem("pad-draft");
    return;
  }
  for (const input of form.querySelectorAll("[type=radio], [type=checkbox]")) {
    input.checked = draft.checked?.includes(`${input.name}=${input.value}`);
  }
  for (const fold of form.querySelectorAll("details:has(:checked:not([value='']))")) fold.open = true;
}

if (form) {
  form.addEventListener("change", ({ target }) => {
    if (target.closest("[data-part=tricks]")) fillInLastTricks(target);
    showTotal();
    if (form.dataset.draft) saveDraft();
  });
  if (form.dataset.draft && !form.querySelector("[role=alert]")) restoreDraft();
  showTotal();
}
