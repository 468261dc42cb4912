// <button data-share="Words" hidden> hands this page to the phone's own share sheet, where there is one.

for (const button of document.querySelectorAll("[data-share]")) {
  button.hidden = !navigator.share;
  const page = { title: button.dataset.share, url: location.origin + location.pathname };
  // Closing the sheet rejects the promise.
  button.addEventListener("click", () => navigator.share(page).catch(() => {}));
}
