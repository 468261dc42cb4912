// The list of teams changes length with each choice. The choice that was just made stays under the finger.
let anchor = null;

document.addEventListener("htmx:beforeSwap", (event) => {
  const select = event.detail.requestConfig.triggeringEvent?.target;
  anchor = select?.isConnected ? { id: select.id, top: select.getBoundingClientRect().top } : null;
});

document.addEventListener("htmx:afterSwap", () => {
  const select = anchor && document.getElementById(anchor.id);
  if (select) window.scrollBy({ top: select.getBoundingClientRect().top - anchor.top, behavior: "instant" });
});
