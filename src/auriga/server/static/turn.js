// Telling of one's turn, by the tab's title and a chime.

import { keep, recall, word } from "./shared.js";
import { output, wakeSound } from "./sound.js";

/** Somebody who has just pressed something needs no chime. */
const ATTENTIVE_MS = 5000;
const NOTES = [659.3, 987.8];

let [wasOwnTurn, pressedAt] = [false, -Infinity];

export let hasChime = recall("chime") ?? true;

export function toggleChime() {
  hasChime = !hasChime;
  keep("chime", hasChime);
  chime();
}

/** @param {Frame} frame */
export function announce({ title, is_own_turn }) {
  const name = title === "AURIGA" ? "Auriga" : title;
  document.title = is_own_turn ? `● ${word("your_turn")} · ${name}` : name;
  if (is_own_turn && !wasOwnTurn && (document.hidden || performance.now() - pressedAt > ATTENTIVE_MS)) chime();
  wasOwnTurn = is_own_turn;
}

function chime() {
  const destination = output();
  if (!hasChime || destination === null) return;
  const audio = destination.context;
  for (const [index, frequency] of NOTES.entries()) {
    const start = audio.currentTime + 0.13 * index;
    const [tone, volume] = [
      new OscillatorNode(audio, { frequency, type: "triangle" }),
      new GainNode(audio, { gain: 0 }),
    ];
    volume.gain.setValueAtTime(0.6, start).exponentialRampToValueAtTime(0.001, start + 0.7);
    tone.connect(volume).connect(destination);
    tone.start(start);
    tone.stop(start + 0.7);
  }
}

export function listenForFirstPress() {
  for (const type of ["pointerup", "keydown"]) {
    addEventListener(type, () => {
      pressedAt = performance.now();
      wakeSound();
    });
  }
}
