// Starts whatever a pad's page needs.

import { Follower } from "./follow.js";
import { afterTap, tidy } from "./keys.js";
import { guardLeaving } from "./network.js";
import { keepScore } from "./scorer.js";
import { showUnsent } from "./waiting.js";

const root = document.querySelector(".pad");
const correction = document.querySelector(".pad-correction .entry");
const missing = document.querySelector("[data-pad-gone]");

if (root) {
  const follower = new Follower(root);
  if (root.querySelector("#pad-entry")) keepScore(root, follower);
  else follower.keep(async () => (await follower.read())());
}
if (correction) {
  correction.addEventListener("input", ({ target }) => afterTap(correction, target));
  tidy(correction);
}
if (missing) showUnsent(missing);
guardLeaving();
