// The rules form: a preset fills in the fields that were left alone, changes from it are named, and pointless fields are hidden.

for (const root of document.querySelectorAll(".rules-form")) {
  const presets = JSON.parse(root.querySelector("script[type='application/json']").textContent);
  const controls = [...root.querySelectorAll("[data-option]")];
  const filledFrom = root.querySelector("[name$=filled_from]");
  const typedIn = new Set();
  const chosen = () => root.querySelector("[type=radio]:checked")?.value ?? "standard";

  const fieldOf = (option) => controls.find(({ dataset }) => dataset.option === option);

  const isMoot = (control) => {
    const [other, ...values] = control.dataset.mootWhen?.split(",") ?? [];
    const faulty = control.ariaInvalid || !control.validity.valid;
    const decider = fieldOf(other);
    return !faulty && Boolean(decider) && (values.includes(decider.value) || isMoot(decider));
  };

  const show = () => {
    const { summary, values } = presets[chosen()];
    for (const control of controls) control.closest(".field").hidden = isMoot(control);
    callTricks(root, fieldOf("bidding").value === "team" || fieldOf("deck").value !== "standard" ? "book" : "trick");
    const changed = controls.filter((control) => !isMoot(control) && control.value !== values[control.dataset.option]);
    for (const group of root.querySelectorAll(".rules-group")) {
      group.hidden = !group.querySelector(".field:not([hidden])");
      group.querySelector(".badge").hidden = !changed.some((control) => group.contains(control));
    }
    root.querySelector(".rules-summary").textContent = summary;
    root.querySelector(".rules-reset").hidden = !changed.length;
    root.querySelector(".rules-changes").replaceChildren(...changed.map(describeChange));
  };

  const fillFromPreset = (keeps) => {
    const earlier = presets[filledFrom.value]?.values ?? {};
    for (const control of controls) {
      if (!keeps(control, earlier[control.dataset.option])) {
        control.value = presets[chosen()].values[control.dataset.option];
      }
    }
    filledFrom.value = chosen();
  };

  root.addEventListener("input", ({ target }) => {
    if (target.type !== "radio") typedIn.add(target);
    else fillFromPreset((control, earlier) => typedIn.has(control) || control.value !== earlier);
    show();
  });

  root.querySelector(".rules-reset").addEventListener("click", () => {
    typedIn.clear();
    fillFromPreset(() => false);
    show();
  });

  // The browser cannot point out a bad value in a folded field.
  root.addEventListener("invalid", ({ target }) => unfold(target), true);
  window.addEventListener("pageshow", show);
  show();
}

/** The fields use the word that the game will. */
function callTricks(root, word) {
  const reword = (text) => text.replace(/\b(trick|book)(?=s?\b)/g, word);
  for (const field of root.querySelectorAll(".field")) {
    const texts = document.createTreeWalker(field, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const text = texts.currentNode;
      if (reword(text.data) !== text.data) text.data = reword(text.data);
    }
  }
  for (const input of root.querySelectorAll("[placeholder]")) input.placeholder = reword(input.placeholder);
}

function describeChange(control) {
  const item = document.createElement("li");
  const value = control.selectedOptions?.[0]?.text ?? (control.value || control.placeholder);
  item.className = "badge info";
  item.textContent = `${control.labels[0].textContent}: ${value}`;
  return item;
}

function unfold(element) {
  const fold = element.parentElement.closest("details");
  if (!fold) return;
  fold.open = true;
  unfold(fold);
}
