// The table's quiet sounds, computed here so that there is nothing to download.

import { runningAudio } from "./audio.js";
import { preferences } from "./preferences.js";

const RATE = 22_050;

/** A card on cloth: a puff of noise, which is duller the higher `softness` is, from 0 to 1. */
function puff(at, seconds, softness, volume) {
  let level = 0;
  const wave = (time) => {
    level = softness * level + (1 - softness) * (2 * Math.random() - 1);
    return volume * level * Math.min(1, time / (0.1 * seconds)) * (1 - time / seconds) ** 3;
  };
  return { at, seconds, wave };
}

/** Notes on a wooden bar, `gap` seconds apart. */
function notes(pitches, gap, volume = 0.09) {
  return pitches.map((hertz, place) => {
    const ring = (time, overtone, decay) => Math.sin(2 * Math.PI * hertz * overtone * time) * Math.exp(-decay * time);
    const wave = (time) => volume * Math.min(1, time / 0.004) * (ring(time, 1, 9) + 0.25 * ring(time, 4, 30));
    return { at: gap * place, seconds: 0.7, wave };
  });
}

const SOUNDS = {
  card: [puff(0, 0.07, 0.6, 0.3)],
  gather: [puff(0, 0.28, 0.85, 0.25)],
  deal: Array.from({ length: 13 }, (_, place) => puff(0.065 * place, 0.05, 0.5, 0.14)),
  bid: notes([440], 0, 0.05),
  reaction: notes([784], 0, 0.04),
  good: notes([523, 659, 784, 1047], 0.09),
  dare: notes([330, 330, 494], 0.11),
  boston: notes([392, 523, 659, 784, 659, 784, 1047, 1319, 1568], 0.12),
  bad: notes([392, 311, 262], 0.14),
};

const buffers = {};

function render(audio, parts) {
  const seconds = Math.max(...parts.map((part) => part.at + part.seconds));
  const buffer = audio.createBuffer(1, Math.ceil(seconds * RATE) + 1, RATE);
  const samples = buffer.getChannelData(0);
  for (const { at, seconds, wave } of parts) {
    for (let place = 0; place < seconds * RATE; place++) samples[Math.floor(at * RATE) + place] += wave(place / RATE);
  }
  return buffer;
}

export function sound(name) {
  const audio = runningAudio();
  if (!preferences.table_sounds || !audio || document.hidden) return;
  buffers[name] ??= render(audio, SOUNDS[name]);
  const source = audio.createBufferSource();
  source.buffer = buffers[name];
  source.connect(audio.destination);
  source.start();
}
