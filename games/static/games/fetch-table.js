// On a page that leads to a table, puts the table's files in the browser's cache. Safari has no rel=prefetch.

// A browser opens six connections to a site, and a tap must find one free.
const AT_ONCE = 5;

const files = document.getElementById("table-files").content.querySelectorAll("[href], [src]");
const waiting = [...new Set([...files].map((file) => file.getAttribute("href") ?? file.getAttribute("src")))];

async function fetchWaiting() {
  while (waiting.length) await (await fetch(waiting.shift())).blob();
}

// Whatever fails here, the table fetches for itself.
addEventListener("load", () => Promise.allSettled(Array.from({ length: AT_ONCE }, fetchWaiting)));
