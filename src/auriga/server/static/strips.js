// Fitting a picture to a narrow screen. A wide tray of cards or dice is cut at its gaps, and wraps like text.

import { around, extent, figures, heightOf, widthOf } from "./shapes.js";

/** As a share of its size in the window. Below this, a card is too small to read or to hit. */
const LEAST_SHARE = 0.68;
/** A picture that is lower than this, in pixels, is a line of small print, and shrinks less. */
const [LOW, LEAST_SHARE_IF_LOW] = [50, 0.85];
const MOST_ROWS = 4;

/** @typedef {[left: number, right: number]} Strip */

/**
 * The strips to show one below another, and their scale. They always fit the width.
 * @param {Blocks["Picture"]} picture
 * @param {number} width  In pixels.
 * @returns {{strips: Strip[], scale: number}}
 */
export function fitted({ scene, height }, width) {
  const usual = height / heightOf(scene.bounds);
  const whole = Math.min(usual, width / widthOf(scene.bounds));
  /** @type {Strip} */
  const all = [scene.bounds[0], scene.bounds[2]];
  if (whole >= 0.9 * usual || width < 100) return { strips: [all], scale: whole };

  const smallest = usual * (height < LOW ? LEAST_SHARE_IF_LOW : LEAST_SHARE);
  const parts = solidParts(scene);
  const gaps = parts.slice(1).map(([left], index) => left - parts[index][1]);
  let best = { strips: [all], scale: whole };
  if (parts.length === 0) return best;
  const isMostlyFull = parts[parts.length - 1][1] - parts[0][0] > 0.6 * widthOf(scene.bounds);
  if (isMostlyFull && whole >= smallest) return best;
  for (let rows = 1; rows <= MOST_ROWS; rows++) {
    for (const least of [Infinity, ...gaps.toSorted((a, b) => b - a)]) {
      const strips = inRows(joined(parts, least - 1e-6), rows);
      const scale = Math.min(usual, width / Math.max(...strips.map(([left, right]) => right - left)));
      if (scale >= smallest) return { strips, scale };
      if (scale > 1.05 * best.scale) best = { strips, scale };
    }
  }
  return best;
}

/**
 * The stretches from left to right that must not be cut.
 * @param {Scene} scene
 */
function solidParts({ shapes, areas }) {
  const [only] = shapes;
  const isOneFigure = shapes.length === 1 && only[0] === "f" && String(only.slice(2, 6)) === "0,0,0,1";
  const drawn = isOneFigure ? (figures.get(only[1]) ?? []) : shapes;
  const extents = [...drawn.map(extent), ...areas.map((area) => around(area.points))];
  /** @type {Strip[]} */
  const spans = extents.filter((bounds) => bounds !== null).map((bounds) => [bounds[0], bounds[2]]);
  return joined(
    spans.toSorted((a, b) => a[0] - b[0]),
    1e-6,
  );
}

/**
 * @param {Strip[]} parts
 * @param {number} gap  Parts that are nearer than this become one.
 */
function joined(parts, gap) {
  /** @type {Strip[]} */
  const strips = [];
  for (const [left, right] of parts) {
    const last = strips.at(-1);
    if (last && left - last[1] < gap) last[1] = Math.max(last[1], right);
    else strips.push([left, right]);
  }
  return strips;
}

/**
 * Parts in at most so many rows, the widest of which is as narrow as it can be.
 * @param {Strip[]} parts
 * @param {number} rows
 */
function inRows(parts, rows) {
  const widths = parts.flatMap(([left], first) => parts.slice(first).map(([, right]) => right - left));
  for (const most of widths.toSorted((a, b) => a - b)) {
    /** @type {Strip[]} */
    const strips = [];
    for (const [left, right] of parts) {
      const last = strips.at(-1);
      if (last && right - last[0] <= most) last[1] = right;
      else strips.push([left, right]);
    }
    if (strips.length <= rows) return strips;
  }
  return parts;
}
