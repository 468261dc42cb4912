// The page's one way to the speaker, for the chime and the table's sounds.

import { preferences } from "./preferences.js";

let context = null;

/** Null while the browser holds sound back. One started then would come at the next tap, long after its cause. */
export const runningAudio = () => (context?.state === "running" ? context : null);

/** Browsers let sound start only from a tap or a key. */
function wake() {
  const { sound, sound_in_company, table_sounds } = preferences;
  if (!window.AudioContext || !(sound || sound_in_company || table_sounds)) return;
  context ??= new AudioContext();
  // A device with no speaker refuses.
  if (!runningAudio()) context.resume().catch(() => {});
}

// An iPhone stops a page's sound when it sleeps.
document.addEventListener("visibilitychange", () => context && !document.hidden && wake());
for (const type of ["click", "keydown", "change"]) document.addEventListener(type, wake);
