// Calls a player back to the table: the tab's title, and a chime and a buzz.

import { runningAudio } from "./audio.js";
import { byId } from "./dom.js";
import { preferences } from "./preferences.js";
import { isCovered, isMyTurn, state } from "./state.js";

const TITLE = document.title;
const NOTES_HZ = [660, 880];
const BUZZ_MS = [80, 60, 80];

let chimedFor = null;

const hasCompany = () =>
  Object.entries(state.table.seats).some(([seat, sitter]) => seat !== state.view.you && sitter && !sitter.bot);
const wantsChime = () => preferences.sound || (preferences.sound_in_company && hasCompany());

function chime(audio) {
  NOTES_HZ.forEach((frequency, place) => {
    const start = audio.currentTime + 0.12 * place;
    const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    volume.gain.setValueAtTime(0.2, start).exponentialRampToValueAtTime(0.001, start + 0.4);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.4);
  });
}

export function callAttention() {
  const mine = isMyTurn() && !isCovered();
  const call = isCovered() ? "A bot has your seat · " : mine ? "Your turn · " : "";
  document.title = call + TITLE;
  document.body.classList.toggle("my-turn", mine);
  byId("preferences").elements.sound.checked = wantsChime();
  if (!mine || chimedFor === state.view.turn.number) return;
  chimedFor = state.view.turn.number;
  if (!wantsChime()) return;
  if (runningAudio()) chime(runningAudio());
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(BUZZ_MS);
}

// A choice either way ends the default, here as on the server. It is captured, so as to come before the redrawing.
byId("preferences").addEventListener(
  "change",
  ({ target }) => {
    if (target.name === "sound") preferences.sound_in_company = false;
  },
  true,
);
