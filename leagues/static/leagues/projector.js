// Nobody is there to scroll or reload a projector, so the page turns its own screens and keeps itself up to date.

import { screensOf } from "./projector-layout.js";

const SECONDS_A_SCREEN = 12;
const SECONDS_BETWEEN_UPDATES = 5;
const SECONDS_TO_ANSWER = 20;
const FAILURES_BEFORE_SAYING = 3;

const part = (id) => document.getElementById(id);
const content = (page) => ["banner", "source"].map((id) => page.getElementById(id).innerHTML).join();

let screens = [];
let position = 0;
let isPaused = false;
let timer;
let failures = 0;

function draw() {
  position = (position + screens.length) % screens.length || 0;
  screens[position]?.();
  part("turning").hidden = screens.length < 2;
  part("position").textContent = `${position + 1} of ${screens.length}`;
}

function layOut() {
  screens = screensOf(part("source"), part("screen"));
  draw();
}

function turn(by) {
  position += by;
  draw();
  clearTimeout(timer);
  if (!isPaused) timer = setTimeout(() => turn(1), SECONDS_A_SCREEN * 1000);
}

async function update() {
  const request = new AbortController();
  const deadline = setTimeout(() => request.abort(), SECONDS_TO_ANSWER * 1000);
  try {
    const answer = await fetch(location.href, { signal: request.signal, cache: "no-store" });
    const page = new DOMParser().parseFromString(await answer.text(), "text/html");
    // An error page, or the one for signing in, has no source. That fails here, and the wall keeps what it has.
    if (content(page) !== content(document)) {
      for (const id of ["banner", "source"]) part(id).replaceWith(page.getElementById(id));
      layOut();
    }
    failures = 0;
  } catch {
    failures += 1;
  }
  clearTimeout(deadline);
  part("trouble").hidden = failures < FAILURES_BEFORE_SAYING;
  setTimeout(update, SECONDS_BETWEEN_UPDATES * 1000);
}

part("previous").addEventListener("click", () => turn(-1));
part("next").addEventListener("click", () => turn(1));
part("pause").addEventListener("click", () => {
  isPaused = !isPaused;
  part("pause").textContent = isPaused ? "Resume" : "Pause";
  turn(0);
});
// A presenter's remote sends the page keys.
document.addEventListener("keydown", ({ key }) => {
  const by = { ArrowLeft: -1, PageUp: -1, ArrowRight: 1, PageDown: 1 }[key];
  if (by) turn(by);
});

part("full-screen").hidden = !document.fullscreenEnabled;
part("full-screen").addEventListener("click", () => document.documentElement.requestFullscreen());
document.addEventListener("fullscreenchange", () => {
  part("full-screen").hidden = Boolean(document.fullscreenElement);
});

document.querySelector(".projector").classList.add("fitted");
document.querySelector(".projector footer").hidden = false;
window.addEventListener("resize", layOut);
layOut();
turn(0);
setTimeout(update, SECONDS_BETWEEN_UPDATES * 1000);
