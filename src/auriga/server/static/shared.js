// What the server shares with every page, and what this browser remembers.

/** @type {{words: Record<string, Record<string, string>>, teams: [string, string][], board_bytes: number}} */
export const shared = await (await fetch("static/shared.json")).json();

/**
 * A value that was kept. Storage may be switched off, and then nothing is.
 * @param {string} key
 * @param {"localStorage" | "sessionStorage"} where
 */
export function recall(key, where = "localStorage") {
  try {
    return JSON.parse(window[where].getItem(`auriga.${key}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 * @param {"localStorage" | "sessionStorage"} where
 */
export function keep(key, value, where = "localStorage") {
  try {
    window[where].setItem(`auriga.${key}`, JSON.stringify(value));
  } catch {
    // The page works without it.
  }
}

const spoken = navigator.languages.map((tag) => tag.slice(0, 2).toLowerCase()).find((code) => code in shared.words);

/** @type {Settings} */
export const settings = {
  language: spoken ?? "en",
  pace: 1,
  name: "",
  volume: 60,
  muted: false,
  reduced_motion: null,
  ...recall("settings"),
};

export const motionPreference = matchMedia("(prefers-reduced-motion: reduce)");

export function reducesMotion() {
  return settings.reduced_motion ?? motionPreference.matches;
}

/**
 * One of `WORDS` in `browser/assets.py`, in the guest's language.
 * @param {string} key
 */
export function word(key) {
  return (shared.words[settings.language] ?? shared.words.en)[key];
}
