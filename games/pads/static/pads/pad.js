// Starts whatever a pad's page needs.

import { Follower } from "./follow.js";
import { afterTap, tidy } from "./keys.js";
import { guardLeaving } from "./network.js";
import { keepScore } from "./scorer.js";

const root = document.querySelector(".pad");
const form = document.querySelector(".entry");

if (root) {
  const follower = new Follower(root);
  if (form) keepScore(root, follower);
  else follower.keep(async () => (await follower.read())());
} else if (form) {
  form.addEventListener("input", ({ target }) => afterTap(form, target));
  tidy(form);
}
guardLeaving();
