// A scorer's page. Every tap and every save goes into the phone's notebook first, and the page is drawn from that.

import { dropEchoes, isBegun, place, showForm, whyMoved } from "./entry.js";
import { bidFields, bidsOf, readBids, readHand, spelled } from "./hands.js";
import { afterTap, getFields, slip, stepOf } from "./keys.js";
import { entryOf, Notebook, openForCorrection, putEntry } from "./notebook.js";
import { send, settle } from "./outbox.js";
import { Waiting } from "./waiting.js";

// How long Save waits for the engine's word before the game goes on without it.
const SAVE_WAIT_MS = 2500;
const DOUBLE_TAP_MS = 700;

export function keepScore(root, follower) {
  const notebook = new Notebook(location.pathname);
  const waiting = new Waiting(root, notebook, chosen);
  const form = () => root.querySelector("#pad-entry");
  const readPad = () => JSON.parse(root.querySelector("#pad-state").textContent);
  let pad = readPad();
  // Where the form stood when it was last drawn, which is what its taps mean.
  let at = place(pad, notebook.read());
  let isSaving = false;
  let savedAt = 0;
  let sendFailed = false;
  let syncing = Promise.resolve();

  const isOffline = () => !follower.isReachable || sendFailed;

  function draw({ isNews = false } = {}) {
    if (isSaving) return;
    if (!settle(notebook, pad)) sendFailed = false;
    notebook.change((notes) => dropEchoes(pad, Object.assign(notes, { names: pad.names })));
    const was = at;
    at = place(pad, notebook.read());
    if (isNews) at.whyHere = whyMoved(was, at);
    at.isOpen &&= !follower.isGone;
    const isAsking = waiting.show(pad, { isOffline: isOffline(), isGone: follower.isGone });
    showForm(form(), at, pad, giveWay);
    return isAsking;
  }

  // News must not move the keys under a finger. Safari has no scroll anchoring.
  function drawNews(putOnPage) {
    const keysTop = () => form().querySelector("[data-step]:not([hidden])").getBoundingClientRect().top;
    const [before, was] = [keysTop(), at];
    putOnPage();
    pad = readPad();
    const isAsking = draw({ isNews: true });
    if (at.isOpen && isBegun(at.draft) && at.number === was.number && at.step === was.step) {
      scrollBy(0, keysTop() - before);
    } else if (isAsking) waiting.trouble.scrollIntoView();
  }

  // After someone here has acted, show them what came of it.
  function drawOutcome() {
    draw();
    const error = !form().hidden && form().querySelector("[role=alert]");
    if (error) return error.scrollIntoView({ block: "center" });
    if (at.isCorrecting) form().scrollIntoView();
    else if (!waiting.trouble.hidden) waiting.trouble.scrollIntoView();
    else if (at.step === "tricks" && at.isOpen && form().getBoundingClientRect().top < 0) form().scrollIntoView();
    else if (at.step !== "tricks" && root.getBoundingClientRect().top < 0) root.scrollIntoView();
    if (waiting.trouble.hidden) form().querySelector("h2").focus({ preventScroll: true });
  }

  async function exchange() {
    if (isOffline() || !settle(notebook, pad)) drawNews(await follower.read());
    while (follower.isReachable && !follower.isGone) {
      const [entry, { revision }] = [settle(notebook, pad), pad];
      if (!entry) return;
      sendFailed = !(await send(notebook, entry, pad));
      drawNews(await follower.read());
      if (pad.revision === revision) return;
    }
  }

  // One exchange at a time.
  function sync() {
    syncing = syncing.then(exchange, exchange);
    return syncing;
  }

  function chosen() {
    drawOutcome();
    sync();
  }

  function editDraft(edit) {
    notebook.change((notes) => {
      notes.drafts[at.number] ??= { seen: at.known && spelled(bidsOf(at.known)) };
      edit(notes.drafts[at.number], notes);
    });
  }

  function giveWay(part) {
    editDraft((draft, notes) => {
      if (part === "bids" && draft.tricks) {
        notes.drafts[at.number] = { tricks: draft.tricks, seen: at.known && spelled(bidsOf(at.known)) };
      } else delete notes.drafts[at.number];
      notes.correcting = null;
    });
    chosen();
  }

  function noteTaps(step) {
    savedAt = 0;
    editDraft((draft) => {
      draft[step] = getFields(stepOf(form(), step));
    });
    at.draft = notebook.read().drafts[at.number];
  }

  async function save() {
    const { number, step } = at;
    if (isSaving || Date.now() - savedAt < DOUBLE_TAP_MS) return;
    if (at.isCorrecting || step === "bids") noteTaps("bids");
    if (step !== "bids") noteTaps("tricks");
    const error = slip(form(), number, pad.names);
    if (error) {
      editDraft((draft) => Object.assign(draft, { error }));
      return drawOutcome();
    }

    const before = notebook.read();
    const [draft, earlier] = [before.drafts[number], entryOf(before, number)];
    const hand = (step === "bids" ? readBids : readHand)(getFields(form()));
    const seen = [draft.isChanging && draft.seen, earlier && spelled(earlier.hand), ...(earlier?.overrules ?? [])];
    notebook.change((notes) => {
      putEntry(notes, number, { number, hand, overrules: seen.filter(Boolean), isCorrection: earlier?.isCorrection });
      if (step === "bids" && draft.tricks) notes.drafts[number] = { tricks: draft.tricks, seen: spelled(hand) };
      else delete notes.drafts[number];
      notes.correcting = null;
    });

    isSaving = true;
    form().ariaBusy = "true";
    const wait = new Promise((resolve) => setTimeout(resolve, isOffline() ? 0 : SAVE_WAIT_MS));
    try {
      await Promise.race([sync(), wait]);
    } finally {
      isSaving = false;
      form().ariaBusy = null;
    }

    // A prompt refusal puts everything back as it was, with the cause.
    const refusal = entryOf(notebook.read(), number)?.refusal;
    if (refusal) {
      notebook.change((notes) => {
        putEntry(notes, number, earlier);
        notes.drafts[number] = { ...draft, error: refusal.cause };
        notes.correcting = before.correcting;
      });
    } else savedAt = Date.now();
    drawOutcome();
  }

  root.addEventListener("input", ({ target }) => {
    const part = target.closest("#pad-entry [data-step]");
    if (!part || isSaving) return;
    afterTap(form(), target);
    noteTaps(part.dataset.step);
  });

  root.addEventListener("submit", (event) => {
    if (event.target !== form()) return;
    event.preventDefault();
    save();
  });

  root.addEventListener("click", (event) => {
    const action = event.target.closest("[data-do]")?.dataset.do;
    if (!action) return;
    event.preventDefault();
    if (action === "cancel") return giveWay(at.step === "hand" ? "hand" : "bids");
    const seen = spelled(bidsOf(at.known));
    editDraft((draft) => Object.assign(draft, { bids: bidFields(at.known), seen, isChanging: true, error: undefined }));
    drawOutcome();
  });

  // With no connection, a hand that the pad already has is corrected here, and waits like any other.
  root.addEventListener("click", (event) => {
    const number = Number(event.target.closest("[data-edit]")?.dataset.edit);
    if (!number || !isOffline()) return;
    event.preventDefault();
    notebook.change((notes) => {
      const entry = entryOf(notes, number) ?? {
        number,
        hand: pad.hands[number - 1],
        overrules: [],
        isCorrection: true,
      };
      putEntry(notes, number, entry);
      openForCorrection(notes, entry);
    });
    drawOutcome();
  });

  addEventListener("storage", ({ key }) => key === notebook.key && !document.hidden && sync());

  // Taps that were made before this script arrived, or that the server has just refused.
  const { number, step } = form().elements;
  const tapped = [...form().querySelectorAll("[type=radio]")].find((key) => key.checked && !key.defaultChecked);
  const refused = form().querySelector(":scope > .notice.error")?.textContent;
  if ((tapped || refused || form().querySelector("[data-refusal]")) && Number(number.value) === at.number) {
    if (tapped) afterTap(form(), tapped);
    noteTaps(step.value);
    editDraft((draft) => Object.assign(draft, { error: refused }));
  }

  draw();
  if (notebook.read().waiting.length) sync();
  follower.keep(sync, () => notebook.read().waiting.length);
}
