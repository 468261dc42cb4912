// Text goes in as text, never as markup.

export function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), className && { className });
  made.append(...children.filter(Boolean));
  return made;
}

export function button(label, act, look = "") {
  return Object.assign(element("button", `button ${look}`, label), { type: "button", onclick: act });
}

const drawnFrom = new WeakMap();

// Draws again only for new facts, so that no button is replaced under a finger and nothing is announced twice.
export function redraw(parent, facts, draw) {
  const text = JSON.stringify(facts);
  if (drawnFrom.get(parent) === text) return false;
  drawnFrom.set(parent, text);
  parent.replaceChildren(...draw().filter(Boolean));
  return true;
}
