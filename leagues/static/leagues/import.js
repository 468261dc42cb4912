// The list of teams changes length with each choice. The choice that was just made stays under the finger.
let anchor = null;

document.addEventListener("htmx:beforeSwap", (event) => {
  const choice = event.detail.requestConfig.triggeringEvent?.target;
  anchor = choice?.isConnected ? { id: choice.id, top: choice.getBoundingClientRect().top } : null;
});

document.addEventListener("htmx:afterSwap", () => {
  const choice = anchor && document.getElementById(anchor.id);
  if (choice) window.scrollBy({ top: choice.getBoundingClientRect().top - anchor.top, behavior: "instant" });
});
