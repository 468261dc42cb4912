// Tells the stylesheets how much room the felt has. Safari 15 has no container queries.

import { byId } from "./dom.js";

const felt = byId("felt");

function room(width, height) {
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  if (height < 13.6 * rem) return "tight";
  if (height < 22 * rem) return "snug";
  return width < 34 * rem ? "tall" : "wide";
}

new ResizeObserver(([{ contentRect }]) => {
  const { width, height } = contentRect;
  felt.style.setProperty("--felt-width", `${width}px`);
  felt.style.setProperty("--felt-height", `${height}px`);
  felt.dataset.room = room(width, height);
}).observe(felt);
