// Building the page. Text always goes in as text, never as markup.

export const byId = (id) => document.getElementById(id);

export function el(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter((child) => child || child === 0));
  return node;
}

export function button(label, onclick, style = "") {
  return el("button", { type: "button", className: `button ${style}`, onclick }, label);
}

export function icon(name) {
  const node = byId("icon").content.firstElementChild.cloneNode(true);
  node.firstElementChild.href.baseVal += name;
  return node;
}

export function setText(node, text) {
  if (node.textContent !== String(text)) node.textContent = text;
}

/** Whether a key is meant for the table, and not for a dialog, the chat's field or the browser. */
export function isForTable({ ctrlKey, metaKey, altKey, target }) {
  return !(ctrlKey || metaKey || altKey || target.matches("[type=text]") || document.querySelector("dialog[open]"));
}

const drawn = new WeakMap();

/** Refills `node` only when `key` changes, so that focus and a screen reader's place outlast other updates. */
export function fill(node, key, build) {
  const text = JSON.stringify(key);
  if (drawn.get(node) === text) return;
  drawn.set(node, text);
  node.replaceChildren(...build().filter(Boolean));
}
