// Playing the server's sounds. Each is fetched when it is first needed, so none weighs on the first page.

import { settings } from "./shared.js";

/** A sound that took longer than this to fetch is no longer worth playing. */
const LATEST_MS = 600;

/** @type {AudioContext | null} */
let audio = null;
/** @type {GainNode | null} */
let volume = null;
/** @type {Map<string, Promise<AudioBuffer | null>>} */
const buffers = new Map();

/** A browser allows sound only once something has been pressed. */
export function wakeSound() {
  if (audio === null) {
    audio = new AudioContext();
    volume = new GainNode(audio);
    volume.connect(audio.destination);
  }
  if (audio.state !== "running") audio.resume().catch(() => {});
  setVolume();
}

/** As `Settings.gain` has it. */
export function setVolume() {
  if (volume) volume.gain.value = settings.muted ? 0 : (settings.volume / 100) ** 2;
}

/** Where to connect a sound, or null while there can be none. */
export function output() {
  return volume && volume.gain.value > 0 ? volume : null;
}

/** @param {string} name */
export async function play(name) {
  const [asked, destination] = [performance.now(), output()];
  if (destination === null) return;
  const { context } = destination;
  const buffer = await bufferOf(name, context);
  if (buffer === null || context.state !== "running" || performance.now() - asked > LATEST_MS) return;
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(destination);
  source.start();
}

/** @type {(name: string, context: BaseAudioContext) => Promise<AudioBuffer | null>} */
function bufferOf(name, context) {
  let buffer = buffers.get(name);
  if (buffer === undefined) {
    buffer = fetch(`static/${name}.wav`)
      .then(async (reply) => context.decodeAudioData(await reply.arrayBuffer()))
      .catch(() => {
        buffers.delete(name);
        return null;
      });
    buffers.set(name, buffer);
  }
  return buffer;
}
