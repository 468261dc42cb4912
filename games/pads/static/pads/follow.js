// Keeps a pad's page as the server would draw it now.

import { element } from "./elements.js";
import { ask } from "./network.js";

const EVERY_MS = 3000;

function replace(part, fresh) {
  const wereOpen = [...part.querySelectorAll("details")].map((fold) => fold.open);
  fresh.querySelectorAll("details").forEach((fold, place) => {
    fold.open ||= wereOpen[place];
  });
  part.replaceWith(fresh);
}

export class Follower {
  isReachable = true;
  isGone = false;
  #drawn = new Map();

  constructor(root) {
    this.root = root;
    for (const part of root.querySelectorAll("[data-live]")) this.#isNew(part);
  }

  // Runs `look` every few seconds while the page is in view or `isNeeded()`, and at once when it is back or the network changes.
  keep(look, isNeeded = () => false) {
    const lookNow = () => !this.isGone && (!document.hidden || isNeeded()) && look();
    const again = async () => {
      try {
        await lookNow();
      } finally {
        setTimeout(again, EVERY_MS);
      }
    };
    setTimeout(again, EVERY_MS);
    for (const change of ["online", "offline"]) addEventListener(change, lookNow);
    document.addEventListener("visibilitychange", lookNow);
  }

  // Gives a function that puts any news on the page.
  async read() {
    const asked = this.root.dataset.version;
    const answer = await ask(`${this.root.dataset.source ?? location.pathname}?unless=${asked}`);
    const page = new DOMParser().parseFromString(answer?.text ?? "", "text/html");
    const fresh = page.querySelector(".pad[data-version]");
    this.isGone = Boolean(page.querySelector("[data-pad-gone]"));
    // A hotel's or a hall's Wi-Fi may answer with a sign-in page of its own.
    this.isReachable = Boolean(answer?.status === 204 || fresh || this.isGone);
    return () => {
      this.root.toggleAttribute("data-offline", !this.isReachable);
      if (this.isGone) this.#sayGone();
      if (this.isReachable) this.root.querySelector(".pad-unreachable")?.remove();
      if (!fresh || this.root.dataset.version !== asked) return;
      this.root.dataset.version = fresh.dataset.version;
      document.title = page.title || document.title;
      for (const part of fresh.querySelectorAll("[data-live]")) {
        if (this.#isNew(part)) replace(document.getElementById(part.id), part);
      }
    };
  }

  #sayGone() {
    if (this.root.hasAttribute("data-gone")) return;
    this.root.toggleAttribute("data-gone");
    const why = " It was deleted, or its match was removed. Below is how it last stood. ";
    const link = Object.assign(element("a", "", "Start a new pad"), { href: this.root.dataset.new });
    const notice = element("p", "notice warning", element("strong", "", "This score pad is gone."), why, link);
    notice.setAttribute("role", "alert");
    this.root.firstElementChild.prepend(notice);
    notice.scrollIntoView({ block: "center" });
  }

  #isNew(part) {
    const [before, now] = [this.#drawn.get(part.id), part.dataset.live || part.innerHTML];
    this.#drawn.set(part.id, now);
    return before !== now;
  }
}
