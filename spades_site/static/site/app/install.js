// Says how to install the site on this device. A part with `data-install="menu"` shows only in that state.

let offer = null;

function stateNow() {
  if (!window.isSecureContext) return "insecure";
  if (navigator.standalone || matchMedia("(display-mode: standalone)").matches) return "installed";
  if (offer) return "offered";
  return navigator.standalone === false && navigator.maxTouchPoints ? "share" : "menu";
}

function draw(state = stateNow()) {
  for (const part of document.querySelectorAll("[data-install]")) {
    part.hidden = !part.dataset.install.split(" ").includes(state);
  }
}

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  offer = event;
  draw();
});
addEventListener("appinstalled", () => draw("installed"));
document.getElementById("install").addEventListener("click", () => {
  offer?.prompt();
  // An offer can be taken up only once.
  offer = null;
  draw();
});
draw();
