// Opens and closes the dialogs. On a wide screen the score sheet and the chat stand beside the table instead.

import { byId, setText } from "./dom.js";

const wide = matchMedia("(min-width: 62rem) and (min-height: 32rem)");

let questionIsOpen = () => true;

/** A modal dialog silences everything outside it, so the announcer follows whichever is open. */
function carryAnnouncer() {
  const home = document.querySelector("dialog[open]") ?? byId("table");
  if (byId("announcer").parentElement === home) return;
  byId("announcer").replaceChildren();
  home.append(byId("announcer"));
}

/** The table makes room for the chat, so that the trick stays in view. */
function noteChat() {
  document.body.classList.toggle("chatting", byId("chat-dialog").open);
}

function show(dialog) {
  document.querySelector("dialog[open]")?.close();
  dialog.returnValue = "";
  dialog.showModal();
  dialog.dispatchEvent(new Event("shown"));
  carryAnnouncer();
  noteChat();
}

export function showDetail(title, content) {
  setText(byId("detail-dialog-title"), title);
  byId("detail").replaceChildren(content);
  show(byId("detail-dialog"));
}

/** Resolves to whether the player said yes. The question is withdrawn once `isOpen` turns false. */
export function ask(title, text, yes, isOpen) {
  const dialog = byId("question-dialog");
  setText(byId("question-dialog-title"), title);
  setText(byId("question"), text);
  setText(byId("question-yes"), yes);
  questionIsOpen = isOpen;
  show(dialog);
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}

export function withdrawQuestion() {
  if (!questionIsOpen()) byId("question-dialog").close();
}

function dock() {
  for (const name of ["sheet", "chat"]) {
    byId(`${name}-dialog`).close();
    byId(wide.matches ? `${name}-beside` : `${name}-dialog`).append(byId(name));
  }
}

document.addEventListener("click", ({ target }) => {
  const opener = target.closest("[data-opens]");
  if (opener) show(byId(opener.dataset.opens));
  // A dialog has no padding, so only a click on its backdrop lands on the dialog itself.
  else if (target.closest("[data-closes]") || target.matches("dialog")) target.closest("dialog").close();
});
document.addEventListener("close", carryAnnouncer, true);
document.addEventListener("close", noteChat, true);
wide.addEventListener("change", dock);
dock();
