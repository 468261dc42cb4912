// A list of times or dates always has an empty input at its end, and a button to remove each one that is filled.

function removeButton(input) {
  const button = Object.assign(document.createElement("button"), { type: "button", textContent: "×" });
  button.className = "button quiet";
  button.ariaLabel = `Remove this ${input.getAttribute("aria-label").toLowerCase()}`;
  button.addEventListener("click", () => {
    const row = input.parentElement;
    const neighbor = row.nextElementSibling ?? row.previousElementSibling;
    row.remove();
    neighbor.querySelector("input").focus({ preventScroll: true });
  });
  return button;
}

function tidy(list) {
  const inputs = [...list.querySelectorAll("input")];
  if (inputs.every((input) => input.value)) {
    inputs.push(Object.assign(inputs[0].cloneNode(), { value: "" }));
    list.append(inputs.at(-1));
  }
  for (const input of inputs) {
    if (input.parentElement === list) {
      const row = document.createElement("span");
      input.replaceWith(row);
      row.append(input, removeButton(input));
    }
    input.nextElementSibling.style.visibility = input.value ? "" : "hidden";
  }
}

for (const list of document.querySelectorAll("[data-repeated]")) {
  list.addEventListener("input", () => tidy(list));
  tidy(list);
}
