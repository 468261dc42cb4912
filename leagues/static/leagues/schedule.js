// On a touch screen, choosing a team shows its matches. With a keyboard, each arrow key would, so the button stays.

const filter = document.querySelector(".team-filter");

if (filter && matchMedia("(pointer: coarse)").matches) {
  filter.querySelector("button").hidden = true;
  filter.addEventListener("change", () => filter.submit());
  // Back restores the choice that left the page, which is not what the page shows.
  window.addEventListener("pageshow", () => filter.reset());
}
