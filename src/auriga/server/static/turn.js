// Telling of one's turn, by the tab's title and a chime.

import { keep, recall, word } from "./shared.js";

/** Somebody who has just pressed something needs no chime. */
const ATTENTIVE_MS = 5000;
const NOTES = [659.3, 987.8];

/** @type {AudioContext | null} */
let audio = null;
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
  if (!hasChime || audio === null) return;
  for (const [index, frequency] of NOTES.entries()) {
    const start = audio.currentTime + 0.13 * index;
    const [tone, volume] = [
      new OscillatorNode(audio, { frequency, type: "triangle" }),
      new GainNode(audio, { gain: 0 }),
    ];
    volume.gain.setValueAtTime(0.22, start).exponentialRampToValueAtTime(0.001, start + 0.7);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.7);
  }
}

/** A browser allows sound only once something has been pressed. */
export function listenForFirstPress() {
  for (const type of ["pointerup", "keydown"]) {
    addEventListener(type, () => {
      pressedAt = performance.now();
      audio ??= new AudioContext();
      if (audio.state !== "running") audio.resume().catch(() => {});
    });
  }
}
