// Calls a player back to the table: the tab's title, and a chime for those who want one.

import { preferences } from "./preferences.js";
import { isCovered, isMyTurn, state } from "./state.js";

const TITLE = document.title;
const NOTES_HZ = [660, 880];

let audio = null;
let chimedFor = null;

/** Browsers let sound start only from a tap or a key. */
function wakeAudio() {
  if (!preferences.sound) return;
  audio ??= new AudioContext();
  audio.resume();
}

function chime() {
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
  if (!mine || chimedFor === state.view.turn.number) return;
  chimedFor = state.view.turn.number;
  if (preferences.sound && audio) chime();
}

for (const type of ["click", "keydown", "change"]) document.addEventListener(type, wakeAudio);
